"""The log of one game, and its dice. Who may add to it or go back in it is the host's business."""

import datetime
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, cast

from msgspec.structs import replace

from cosmos_gui.core import dice
from cosmos_gui.core.definition import Game, Onlooker, Options, S
from cosmos_gui.core.game import Advice, Level, Move, Player, Refusal, Refused, Throw
from cosmos_gui.core.words import tr
from cosmos_gui.paint.changes import PaintChange, changed
from cosmos_gui.table.games import GAMES
from cosmos_gui.table.record import Record, Setup, Takeback, is_saveable
from cosmos_gui.table.saved_paint import unpainted
from cosmos_gui.table.scanner import MOST_MOVES, MOST_POINTS

# Told the share that is done. It may raise, to give up.
Progress = Callable[[float], None]


class Table(Generic[S]):
    def __init__(self, record: Record, progress: Progress | None = None) -> None:
        """Replays the record as far as it is legal. `refusal` says why it went no further."""
        self.game: Game[S] = GAMES[record.game]
        self.players, self.rules, self.setup = record.players, record.rules, record.table
        if self.setup.deal_number is None:
            self.setup = replace(self.setup, deal_number=dice.fresh_deal())
        self.moves: list[Move] = []
        self.states = [self.game.start(record.rules, unpainted(record.players))]
        self.refusal: Refusal | None = None
        self.listeners: list[Callable[[], None]] = []
        try:
            for move in record.moves:
                self._append(move)
                if progress:
                    progress(len(self.moves) / len(record.moves))
        except Refused as refused:
            self.refusal = refused.refusal

    @classmethod
    def new(
        cls,
        game: Game[S],
        rules: Any,
        players: Iterable[Player],
        setup: Setup,
        options: Options | None = None,
    ) -> "Table[S]":
        setup = replace(setup, date=setup.date or datetime.date.today().isoformat())
        number = dice.fresh_deal() if setup.deal_number is None else setup.deal_number
        rules = game.rules_for(rules, number, options or game.options())
        table = cls(Record(game.name, tuple(players), rules, table=replace(setup, deal_number=number)))
        table.deal(options)
        return table

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def record(self) -> Record:
        return Record(self.game.name, self.players, self.rules, tuple(self.moves), self.setup)

    @property
    def deal_number(self) -> int:
        return self.setup.deal_number or 0

    def deal(self, options: Options | None = None) -> None:
        self.play(self.game.deal(self.state, self.deal_number, options or self.game.options()))

    def play(self, *choices: Move | Throw) -> None:
        for choice in choices:
            move = self.game.roll(self.faces(choice.dice)) if isinstance(choice, Throw) else choice
            if move.ink_points > MOST_POINTS:
                message = tr("That is more ink than one drawing can hold. Undo a few strokes.")
                raise Refused("too_large", message)
            if not is_saveable(move):
                raise Refused("not_available", tr("That move holds a value that a saved game cannot."))
            if len(self.moves) >= MOST_MOVES:
                raise Refused("not_available", tr("A game holds {most} moves at most.", most=MOST_MOVES))
            self._append(move)
        self._changed()

    def restyle(self, seat: int, **changes: object) -> None:
        """Change what is no move, such as the name and shape of a constellation."""
        player = replace(self.players[seat], **changes)
        if not is_saveable(unpainted([player])[0]):
            raise Refused("not_available", tr("That is more than a saved game can hold."))
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])
        self._changed()

    def paint(self, seat: int, change: PaintChange) -> None:
        self.restyle(seat, paint=changed(self.players[seat].paint, change, self.state.round))

    def rename(self, seat: int, name: str) -> None:
        self.restyle(seat, name=name)
        self.states = [replace(cast(Any, state), players=unpainted(self.players)) for state in self.states]

    def seen_faces(self) -> dict[str, int]:
        """What dice showed at this throw, before it was taken back."""
        throw = f"{self.state.throw}/"
        seen = self.setup.seen_faces
        return {key.removeprefix(throw): face for key, face in seen.items() if key.startswith(throw)}

    def faces(self, names: Sequence[str], real: dict[str, int] | None = None) -> dict[str, int]:
        """The app's faces or those of real dice, but for any that were seen before."""
        dice.check_names(names)
        seen, throw = self.seen_faces(), self.state.throw
        return {
            die: seen[die]
            if 1 <= seen.get(die, 0) <= dice.sides_of(die)
            else real[die]
            if real
            else dice.face(self.deal_number, throw, die)
            for die in names
        }

    def thinker(self, seat: int, level: Level) -> Callable[[], Advice]:
        """A bot's work, safe to run on any thread: it holds one seat's view and nothing of the table."""
        view, advise = self.game.view(self.state, Onlooker(seat)).state, self.game.advise
        chance = random.Random(f"{self.deal_number}/{view.throw}/{seat}")
        return lambda: advise(view, seat, level, chance)

    def mover(self, index: int) -> int | None:
        """The seat that made a move, if one did."""
        return self.game.mover(self.states[index], self.moves[index])

    def choices(self) -> Iterator[int]:
        """The places in the log of the moves that a person, or the table, chose, the latest first."""
        for index in reversed(range(len(self.moves))):
            seat = self.mover(index)
            if not isinstance(self.moves[index], self.game.unchosen) and not (
                seat is not None and self.players[seat].bot
            ):
                yield index

    def go_back(self, index: int, noted: bool) -> list[Move]:
        """Drop a move and all that followed it. If that is noted, the same dice will come again."""
        dropped = self.moves[index:]
        if noted:
            self._note(index, dropped)
        del self.moves[index:], self.states[index + 1 :]
        self._changed()
        return dropped

    def withdraw(self, index: int, noted: bool) -> list[Move]:
        """Drop one move with its corrections. Raises `Refused` if any other cannot stand without it."""
        states, kept, dropped = self.states[: index + 1], self.moves[:index], [self.moves[index]]
        for later in self.moves[index + 1 :]:
            try:
                states.append(states[-1].play(later))
                kept.append(later)
            except Refused:
                if not isinstance(later, self.game.corrections) or later.seat != dropped[0].seat:
                    raise
                dropped.append(later)
        if noted:
            self._note(index, dropped)
        self.states, self.moves = states, kept
        self._changed()
        return dropped

    def _note(self, index: int, dropped: list[Move]) -> None:
        faces = {
            f"{state.throw}/{die}": face
            for state, move in zip(self.states[index:], dropped)
            for die, face in move.faces.items()
        }
        takebacks = (*self.setup.takebacks, Takeback(index, len(dropped)))
        self.setup = replace(self.setup, takebacks=takebacks, seen_faces=self.setup.seen_faces | faces)

    @property
    def can_correct_roll(self) -> bool:
        """A slip in entering real dice can be put right until somebody has moved. The app's dice stand."""
        shown = self.moves[-1].faces if self.moves else {}
        thrown = {die: dice.face(self.deal_number, self.states[-2].throw, die) for die in shown}
        return bool(shown) and (self.setup.real_dice or shown != thrown)

    def correct_roll(self, faces: dict[str, int]) -> None:
        if not self.can_correct_roll:
            raise Refused("out_of_turn", tr("Only real dice can be corrected, before anyone moves."))
        if set(faces) != set(self.moves[-1].faces):
            raise Refused("bad_roll", tr("A correction names the same dice as the roll."))
        move = self.game.roll(faces)
        self.states[-1], self.moves[-1] = self.states[-2].play(move), move
        self._changed()

    def _append(self, move: Move) -> None:
        self.states.append(self.state.play(move))
        self.moves.append(move)

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()
