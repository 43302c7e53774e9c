"""A game in progress: its log of moves, its dice, and fair undo."""

import datetime
import random
from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from cosmos_gui.core import dice
from cosmos_gui.core.game import Advice, Level, Move, Player, Refusal, Refused, Throw
from cosmos_gui.core.words import tr
from cosmos_gui.table.games import GAMES, Game
from cosmos_gui.table.record import Record, Setup, Takeback, is_saveable, points_in
from cosmos_gui.table.scanner import MOST_POINTS


def faces_of(move: Move) -> dict[str, int]:
    """What a roll showed. Nothing, for any other move."""
    return getattr(move, "dice", {})


class Table:
    def __init__(self, record: Record) -> None:
        """Replays the record as far as it is legal. `refusal` says why it went no further."""
        self.game = GAMES[record.game]
        self.players, self.rules, self.setup = record.players, record.rules, record.table
        if self.setup.deal_number is None:
            self.setup = replace(self.setup, deal_number=dice.fresh_deal())
        self.moves: list[Move] = []
        self.states: list[Any] = [self.game.start(record.rules, record.players)]
        self.refusal: Refusal | None = None
        self.listeners: list[Callable[[], None]] = []
        self._undone: list[list[Move]] = []
        try:
            for move in record.moves:
                self._append(move)
        except Refused as refused:
            self.refusal = refused.refusal
        self._seen = len(self.moves)

    @classmethod
    def new(cls, game: Game, rules: Any, players: Iterable[Player], setup: Setup, **options: Any) -> "Table":
        setup = replace(setup, date=setup.date or datetime.date.today().isoformat())
        table = cls(Record(game.name, tuple(players), rules, table=setup))
        table.deal(**options)
        return table

    @property
    def state(self) -> Any:
        return self.states[-1]

    @property
    def record(self) -> Record:
        return Record(self.game.name, self.players, self.rules, tuple(self.moves), self.setup)

    @property
    def deal_number(self) -> int:
        return self.setup.deal_number or 0

    def deal(self, **options: Any) -> None:
        self.play(self.game.deal(self.rules, len(self.players), self.deal_number, **options))

    def play(self, choice: Move | Throw) -> None:
        move = self.game.roll(self.faces(choice.dice)) if isinstance(choice, Throw) else choice
        if points_in(move) > MOST_POINTS:
            raise Refused("too_large", tr("That is more ink than one drawing can hold. Undo a few strokes."))
        if not is_saveable(move):
            raise Refused("not_available", tr("That move holds a value that a saved game cannot."))
        self._append(move)
        self._undone.clear()
        self._changed()

    def restyle(self, seat: int, **changes: Any) -> None:
        """Change what is no move, such as the name and shape of a constellation."""
        self.players = tuple(replace(p, **changes) if s == seat else p for s, p in enumerate(self.players))
        self._changed()

    def seen_faces(self, names: Iterable[str]) -> dict[str, int]:
        """What these dice showed at this throw, before it was taken back."""
        seen = {die: self.setup.seen_faces.get(f"{self.state.throw}/{die}", 0) for die in names}
        return {die: face for die, face in seen.items() if 1 <= face <= dice.sides_of(die)}

    def faces(self, names: tuple[str, ...]) -> dict[str, int]:
        return {die: dice.face(self.deal_number, self.state.throw, die) for die in names} | self.seen_faces(
            names
        )

    def thinker(self, seat: int, level: Level) -> Callable[[], Advice]:
        """A bot's work, safe to run on any thread: it holds one seat's view and nothing of the table."""
        view, advise = self.state.seen_by(seat), self.game.advise
        chance = random.Random(f"{self.deal_number}/{view.throw}/{seat}")
        return lambda: advise(view, seat, level, chance)

    def mover(self, index: int) -> int | None:
        """The seat that made a move, if one did."""
        move, waiting = self.moves[index], self.states[index].waiting
        return getattr(move, "player", waiting[0] if waiting and not self.game.common_dice else None)

    def mark_seen(self) -> None:
        """Something new has been shown, so undoing what came before needs the table's consent."""
        self._seen = len(self.moves)

    def _last_choice(self) -> int | None:
        for index in reversed(range(len(self.moves))):
            seat = self.mover(index)
            by_bot = seat is not None and self.players[seat].bot
            if not by_bot and not isinstance(self.moves[index], self.game.unchosen):
                return index
        return None

    @property
    def can_undo(self) -> bool:
        return self._last_choice() is not None

    @property
    def undo_is_free(self) -> bool:
        return (self._last_choice() or 0) >= self._seen

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> list[Move]:
        """Drop a person's last choice and all that followed it. Past what was seen, the history notes it."""
        index = self._last_choice()
        if index is None:
            return []
        dropped = self.moves[index:]
        if not self.undo_is_free:
            faces = {
                f"{state.throw}/{die}": face
                for state, move in zip(self.states[index:], dropped)
                for die, face in faces_of(move).items()
            }
            takebacks = (*self.setup.takebacks, Takeback(index, len(dropped)))
            self.setup = replace(self.setup, takebacks=takebacks, seen_faces=self.setup.seen_faces | faces)
        self._truncate(index)
        self._undone.append(dropped)
        self._changed()
        return dropped

    def redo(self) -> None:
        if self._undone:
            for move in self._undone.pop():
                self._append(move)
            self._changed()

    @property
    def can_correct_roll(self) -> bool:
        """A slip in entering real dice can be put right until somebody has moved. The app's dice stand."""
        shown = faces_of(self.moves[-1]) if self.moves else {}
        thrown = {die: dice.face(self.deal_number, self.states[-2].throw, die) for die in shown}
        return bool(shown) and (self.setup.real_dice or shown != thrown)

    def correct_roll(self, faces: dict[str, int]) -> None:
        if not self.can_correct_roll:
            raise Refused("out_of_turn", tr("Only real dice can be corrected, before anyone moves."))
        move = self.game.roll(faces)
        self.states[-1], self.moves[-1] = self.states[-2].play(move), move
        self._undone.clear()
        self._changed()

    def _append(self, move: Move) -> None:
        self.states.append(self.state.play(move))
        self.moves.append(move)
        if faces_of(move):
            self.mark_seen()

    def _truncate(self, moves: int) -> None:
        del self.moves[moves:], self.states[moves + 1 :]
        self._seen = min(self._seen, moves)

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()
