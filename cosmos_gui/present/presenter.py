"""What every game's presenter does alike, and the questions that each answers in its own way."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic

from msgspec.structs import replace

from cosmos_gui.core.definition import S
from cosmos_gui.core.game import Advice, Move, Throw
from cosmos_gui.core.words import label, tr
from cosmos_gui.host.game.requests import Request
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import finale, offers, results
from cosmos_gui.present.commands import Command, SeatCommand, not_now
from cosmos_gui.present.how_to_play import how_to_play
from cosmos_gui.present.moments import cues
from cosmos_gui.present.moments.tumble import tumble
from cosmos_gui.present.screen import (
    Action,
    BoardCaption,
    Cue,
    Goals,
    KeyLine,
    Prefs,
    Screen,
    Tumble,
)
from cosmos_gui.present.studio.occasions import ways_in

# What a command asks of the host. A move or a throw is played.
Wanted = Request | Move | Throw | None


class Presenter(Generic[S]):
    """It keeps nothing. A `turn` is what one viewer has in hand, of a type of the game's own, or None."""

    commands: ClassVar[Any] = SeatCommand  # The union of those that a phone may send.
    kinds: ClassVar[tuple[str, ...]] = ("turn", "results")  # Of screen. The tests keep a snapshot of each.

    def begin(self, snapshot: Snapshot[S], prefs: Prefs) -> Any:
        """The turn, from what the host holds."""
        return snapshot.turn

    def scene(self, screen: Screen, snapshot: Snapshot[S], turn: Any, prefs: Prefs) -> Screen:
        """Adds to `standing` the kind, the line, the actions and the body. It runs after every touch."""
        return screen

    def act(self, snapshot: Snapshot[S], turn: Any, command: Command, prefs: Prefs) -> tuple[Any, Wanted]:
        """One of the game's own commands. Raises `Refused`."""
        raise not_now()

    def advised(self, turn: Any, advice: Advice) -> Any:
        """The turn, with the coach's suggestion on show."""
        return turn

    def status(self, snapshot: Snapshot[S]) -> str:
        return tr("Round {round}", round=snapshot.state.round)

    def total(self, snapshot: Snapshot[S], seat: int) -> str:
        return str(snapshot.state.score(seat).total)

    def caption(self, snapshot: Snapshot[S], seat: int) -> BoardCaption:
        player = snapshot.players[seat]
        total = self.total(snapshot, seat) if seat in snapshot.scores else ""
        return BoardCaption(seat, player.name, player.title, total, face=finale.face(player, seat))

    def goals(self, snapshot: Snapshot[S]) -> Goals | None:
        return None

    def key(self, snapshot: Snapshot[S]) -> tuple[KeyLine, ...]:
        return ()

    def cues(self, screen: Screen, snapshot: Snapshot[S]) -> tuple[Cue, ...]:
        """The sounds that are for the whole table."""
        return tuple(cues.of_the_table(screen, snapshot))

    def tumble(self, snapshot: Snapshot[S]) -> Tumble | None:
        return tumble(snapshot, {})

    def news(self, snapshot: Snapshot[S]) -> tuple[str, ...]:
        return ()

    def menu(self, snapshot: Snapshot[S], prefs: Prefs) -> tuple[Action, ...]:
        return offers.menu(snapshot, prefs)

    def ranks(self, state: S) -> Mapping[str, int]:
        """The least total for each rank, if this is a solo game that earns one."""
        return {}

    def contest(self, state: S) -> str:
        """Solo games with the same rules and the same answer here can fairly be compared."""
        return ""

    def standing(self, snapshot: Snapshot[S], prefs: Prefs) -> Screen:
        """All that changes only when the game does."""
        state, seat = snapshot.state, snapshot.seat
        screen = Screen(
            kind="turn",
            status=self.status(snapshot),
            mine=seat in state.waiting,
            menu=self.menu(snapshot, prefs),
            studio=ways_in(snapshot, prefs),
            notices=offers.notices(snapshot, prefs),
            news=self.news(snapshot),
            tumble=self.tumble(snapshot),
            goals=self.goals(snapshot),
            key=self.key(snapshot),
            rules=how_to_play(state.rules, state),
            captions=tuple(self.caption(snapshot, shown) for shown in snapshot.boards),
        )
        if seat is not None and seat in snapshot.scores:
            total, points = self.total(snapshot, seat), state.score(seat).points
            earned = tuple(KeyLine(label(name), points=str(value)) for name, value in points.items() if value)
            screen = replace(
                screen, score=total, earned=earned, earned_title=tr("Your score: {score}", score=total)
            )
        return results.at_the_end(screen, state, self.ranks(state)) if state.over else screen
