"""All that shared code may ask of a game. Each game answers in its own `definition` module."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

from cosmos_gui.core.game import Advice, Level, Move, Player, State, Throw
from cosmos_gui.core.schema import Problem, RuleSet

S = TypeVar("S", bound=State)
S_co = TypeVar("S_co", bound=State, covariant=True)


class Options(Struct, frozen=True):
    """What a table chooses before the deal."""


@dataclass(frozen=True)
class Onlooker:
    """A seat, or with None the laptop."""

    seat: int | None = None
    # Has moved in this stage, and asked to see what the others did.
    peeked: bool = False
    open_table: bool = False


@dataclass(frozen=True)
class View(Generic[S_co]):
    """A state with the secrets taken out, and the seats whose pictures and totals may be shown."""

    state: S_co
    boards: tuple[int, ...]
    scores: tuple[int, ...]
    # Whether rivals' pictures are as they stood before this round, and so their paint must be too.
    round_hidden: bool = False


@dataclass(frozen=True)
class Forced:
    """A move that is nobody's to choose, and how long the table gets to see it coming."""

    choice: Move | Throw
    seconds: float = 0


class AnyTurn(Protocol):
    """One player's turn, as a state machine: events in, values out."""

    @property
    def held(self) -> str:
        """What is in hand, as text from which the turn can begin again."""


class Game(ABC, Generic[S]):
    name: ClassVar[str]
    title: ClassVar[str]
    rules: ClassVar[type[RuleSet]]
    moves: ClassVar[Any]  # The union of its moves, for reading them.
    options: ClassVar[type[Options]] = Options
    # The dice that are thrown whenever no seat is waiting.
    common_dice: ClassVar[tuple[str, ...]] = ()
    # Moves that nobody chose, which undo passes over.
    unchosen: ClassVar[tuple[type[Move], ...]] = ()
    # Moves that the table agrees on, and the laptop makes.
    agreed: ClassVar[tuple[type[Move], ...]] = ()
    # Moves that put an earlier one right. They are never too late, and are taken back only with that move.
    corrections: ClassVar[tuple[type[Move], ...]] = ()
    # Moves that stay out of the history.
    secret: ClassVar[tuple[type[Move], ...]] = ()
    # Whether the seats that are waiting all move at once, each in secret.
    simultaneous: ClassVar[bool] = False
    on_paper: ClassVar[bool] = False
    # Seconds for which a bot's move is held back, so that it can be followed.
    bot_pace: ClassVar[float] = 0

    @abstractmethod
    def start(self, rules: Any, players: tuple[Player, ...]) -> S: ...

    def rules_for(self, rules: Any, deal_number: int, options: Any) -> Any:
        """The rule set that a new game is played and saved with, where part of it is dealt."""
        return rules

    @abstractmethod
    def deal(self, state: S, deal_number: int, options: Any) -> Move:
        """The first move. `options` is of this game's own type."""

    @abstractmethod
    def roll(self, faces: dict[str, int]) -> Move: ...

    @abstractmethod
    def advise(self, state: S, seat: int, level: Level, chance: random.Random) -> Advice: ...

    @abstractmethod
    def stage(self, state: S) -> str:
        """Names the decision that is due. A rival's simultaneous move leaves it as it is."""

    def view(self, state: S, onlooker: Onlooker) -> View[S]:
        """The one answer to what an onlooker may see. Unless a game says otherwise, everything."""
        seats = tuple(range(len(state.players)))
        return View(state, seats, seats)

    def turn(self, state: S, seat: int, held: str, taken_back: Move | None) -> AnyTurn | None:
        """For a seat that is waiting."""
        return None

    def mover(self, state: S, move: Move) -> int | None:
        """Whose move this would be. One that names no seat belongs to the seat whose turn it is."""
        if move.seat is None and state.waiting and not self.simultaneous:
            return state.waiting[0]
        return move.seat

    def roller(self, state: S) -> int | None:
        """Whose dice are thrown next."""
        return state.waiting[0] if state.waiting else None

    def forced(self, state: S) -> Forced | None:
        return None

    def timed(self, state: S) -> tuple[int, ...]:
        """The waiting seats that the table's clock hurries."""
        return ()

    def judges_looks(self, state: S) -> bool:
        """Whether the decision that is due is about how the pictures look."""
        return False

    def ready_move(self, turn: AnyTurn | None) -> Move | None:
        """What a player who is skipped has in hand, if it could be played as it is."""
        return None

    def skipping(self, state: S, seat: int) -> Move | None:
        """The move of a player who is not there. With None, a bot stands in."""
        return None

    def hint(self, move: Move, after: S) -> str:
        """What `cosmos replay` remarks on a legal move."""
        return ""

    def flaws(self, rules: Any) -> Iterable[Problem]:
        """What spoils a rule set that can still be played. `rules check` refuses it; a table is warned."""
        return ()

    def cautions(self, rules: Any) -> Iterable[Problem]:
        """What a rule set has to do without. `rules check` names it, and passes the file."""
        return ()

    def same_options(self, state: S) -> Options:
        """For a rematch."""
        return self.options()

    def solo_options(self, rules: Any) -> Options:
        return self.options()
