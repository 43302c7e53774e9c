"""All that a widget or a phone ever gets."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Literal, Protocol

from cosmos_gui.core.definition import AnyTurn, Game, S, S_co
from cosmos_gui.core.game import Move, Player
from cosmos_gui.host.game.pace import Nudged
from cosmos_gui.table.record import Pictured, Setup

# Whether a move can be taken back: not at all, just so, or if the table agrees.
TakeBackRight = Literal["no", "free", "consent"]


class Shown(Pictured, Protocol):
    """What a score sheet or a poster needs, of a game or of a pad."""

    @property
    def boards(self) -> tuple[int, ...]: ...
    @property
    def scores(self) -> tuple[int, ...]: ...


@dataclass(frozen=True)
class Step(Generic[S_co]):
    """A move that is no longer secret, and the state after it."""

    move: Move
    mover: int | None
    state: S_co = field(repr=False)


@dataclass(frozen=True)
class Skipped:
    """What became of what a seat had in hand, when the table went on without it."""

    outcome: Literal["played", "kept", "empty"]
    by_clock: bool


@dataclass(frozen=True)
class Snapshot(Generic[S]):
    game: Game[S] = field(repr=False)
    seat: int | None  # None for the laptop.
    prompt: str
    state: S
    # The seats whose pictures, and whose totals, may be shown to this viewer.
    boards: tuple[int, ...]
    scores: tuple[int, ...]
    players: tuple[Player, ...]  # Unlike the state's, these have today's titles, shapes and photos.
    setup: Setup  # Without the deal number until the end, since it predicts every roll.
    steps: tuple[Step[S], ...]
    held: str
    taken_back: Move | None
    take_back: TakeBackRight
    can_redo: bool
    can_roll: bool
    can_peek: bool
    bots_to_move: bool
    asking: tuple[int, ...]  # Seats that wait for the table's consent to take a move back.
    dice_to_enter: tuple[str, ...]  # Real dice that are waiting for the laptop to be told their faces.
    refused_back: bool = False  # The table said no to this seat, about the decision that is due.
    overtaken_back: bool = False  # The game went on before the table answered this seat.
    skipped: Skipped | None = None  # Until this seat's next move, or a roll that it is there for.
    last_to_move: int | None = None  # The one other person for whom the table waits.
    can_nudge: bool = False
    nudged: Nudged | None = None  # For that seat, and for the laptop.
    rolling: bool = False  # The dice were thrown, and wait for everybody to have had a look.
    can_touch_up: bool = False  # The vote may still wait for finishing touches.
    touching_up: tuple[int, ...] = ()  # The seats for whose finishing touches it waits.
    thrown_at: int = 0  # The length of the log at the app's last throw. Real dice or an undo make it 0.
    # For the laptop alone.
    can_undo: bool = False
    last_chooser: int | None = None
    correctable: dict[str, int] = field(default_factory=dict)  # A roll that was typed in, and may be a slip.
    known_faces: dict[str, int] = field(default_factory=dict)  # Seen before this throw was taken back.

    @cached_property
    def turn(self) -> AnyTurn | None:
        """This seat's turn, with what it has in hand, if it has one to take."""
        if self.seat is None or self.seat not in self.state.waiting:
            return None
        return self.game.turn(self.state, self.seat, self.held, self.taken_back)
