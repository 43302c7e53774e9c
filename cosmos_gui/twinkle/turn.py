"""One player's turn, from the first pick to the move. Events go in, and a new turn comes out."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cosmos_gui.core.game import Advice, Throw
from cosmos_gui.core.words import tr, tr_count
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.moves import Pass, Place
from cosmos_gui.twinkle.engine.outlook import preview
from cosmos_gui.twinkle.engine.sky import PICKED


class BranchVerdict(Struct, frozen=True):
    """What the die in hand would do on one star's free branch."""

    legal: bool
    words: str  # The whole change, or why it may not go there.
    label: str = ""  # Short enough for a branch.
    points: int = 0  # From the sky itself.
    missions: int = 0  # The change in missions led, which rivals may yet undo.

    @property
    def refusal(self) -> str:
        return "" if self.legal else self.words

    @property
    def total(self) -> int:
        return self.points + self.missions


class _HeldDice(Struct, frozen=True, array_like=True):
    turn: int
    picks: tuple[str, ...]
    die: str | None


class Turn(Struct, frozen=True):
    """What one seat has in hand. Each event returns the next turn, and `move` is what there is to send.

    >>> from cosmos_gui.core.game import Player
    >>> from cosmos_gui.table import rulebook
    >>> from cosmos_gui.twinkle.engine.moves import Deal
    >>> game = Twinkle.start(rulebook.standard("twinkle"), (Player("Red"),))
    >>> turn = Turn.begin(game.play(Deal({"black": 7, "blue": 2, "red": 5})), seat=0)
    >>> turn.tap("red d4").tap("red d6").tap("blue d12").move
    Throw(dice=('red d4', 'red d6', 'blue d12'))
    >>> turn = turn.tap("black d8")
    >>> turn.verdicts["left"].words
    '+3 in your sky.'
    >>> turn.put("left").move
    Place(die='black d8', on='left')
    """

    state: Twinkle
    seat: int
    picks: tuple[str, ...] = ()
    die: str | None = None  # In hand: a rolled die, or a d8 as it lies.
    suggested: str | None = None  # The star that the coach would hang it from.
    note: str = ""  # The answer to the last event, if it needs one.
    placed: Place | None = None

    @classmethod
    def begin(cls, state: Twinkle, seat: int, held: str = "", taken_back: object = None) -> "Turn":
        """`held` is an earlier turn's. What no longer makes sense in it is left out."""
        turn = cls(state, seat)
        if not turn.mine:
            return turn
        try:
            kept = msgspec.json.decode(held, type=_HeldDice)
        except (msgspec.DecodeError, UnicodeError):
            kept = None
        if kept and kept.turn == state.turn:
            picks = () if state.rolled else tuple(die for die in kept.picks if die in state.supply)
            turn = replace(turn, picks=tuple(dict.fromkeys(picks))[:PICKED])
            if kept.die in state.rolled or (turn.picks == (kept.die,) and kept.die in state.board):
                return replace(turn, die=kept.die)
        elif isinstance(taken_back, Place) and taken_back.die in state.in_hand:
            return turn.lift(taken_back.die)
        if state.rolled and len(fitting := turn.fitting) == 1:
            return replace(turn, die=fitting[0])
        return turn

    @property
    def held(self) -> str:
        if not self.picks and not self.die:
            return ""
        return msgspec.json.encode(_HeldDice(self.state.turn, self.picks, self.die)).decode()

    @property
    def mine(self) -> bool:
        return self.seat in self.state.waiting

    @property
    def tray(self) -> tuple[str, ...]:
        """The three dice that were rolled, or those picked so far."""
        return tuple(self.state.rolled) or self.picks

    @property
    def fitting(self) -> tuple[str, ...]:
        """The dice that could be placed now."""
        return tuple(dict.fromkeys(move.die for move in self.state.placements()))

    @property
    def verdicts(self) -> dict[str, BranchVerdict]:
        """For the die in hand, by the star that it would hang from."""
        if self.die is None:
            return {}
        return {star: self._verdict(Place(self.die, star)) for star in self.state.skies[self.seat].lines}

    @property
    def best(self) -> str | None:
        """The star where the die in hand brings most."""
        legal = {star: verdict.total for star, verdict in self.verdicts.items() if verdict.legal}
        return max(legal, key=legal.__getitem__, default=None)

    @property
    def move(self) -> Place | Pass | Throw | None:
        """What there is to send: a placement at once, a throw or a pass when its button is pressed."""
        if not self.mine:
            return None
        if self.placed:
            return self.placed
        if self.state.rolled:
            return None if self.fitting else Pass()
        return Throw(self.picks) if len(self.picks) == PICKED else None

    @property
    def prompt(self) -> str:
        state, name = self.state, self.state.players[self.state.seat].name
        if self.note:
            return self.note
        if not self.mine:
            return tr("The game is over.") if state.over else tr("{name} is choosing…", name=name)
        if state.rolled and not self.fitting:
            return tr("None of these fits, so {name} passes.", name=name)
        if self.die and self.die not in self.fitting:
            return tr("That die is too high for every free branch.")
        if self.die and state.rolled:
            return tr("Choose a glowing branch.")
        if self.die:
            return tr("Choose a glowing branch, or pick two more dice to roll.")
        if state.rolled:
            return tr("{name}: keep one die, and place it.", name=name)
        if len(self.picks) == PICKED:
            return tr("Roll them, or tap another die to swap.")
        if self.picks:
            return tr_count("Pick 1 more to roll.", "Pick {count} more to roll.", PICKED - len(self.picks))
        return skipped(state) or tr("{name}: take a d8, or pick three dice to roll.", name=name)

    def tap(self, die: str) -> "Turn":
        """A die in the supply or the tray is picked, put back, or taken in hand."""
        state, turn = self.state, self._calm()
        if not self.mine:
            return turn
        if die in state.rolled:
            return replace(turn, die=die)
        if state.rolled:
            return replace(turn, note=tr("Keep one of the three dice that you rolled."))
        if die not in state.supply:
            return replace(turn, note=tr("That die is not in the supply."))
        others = tuple(pick for pick in self.picks if pick != die)
        picks = others if die in self.picks else (*others, die)[-PICKED:]
        return replace(
            turn, picks=picks, die=picks[0] if len(picks) == 1 and picks[0] in state.board else None
        )

    def lift(self, die: str) -> "Turn":
        """A die is dragged towards the sky."""
        state, turn = self.state, self._calm()
        if self.mine and die in state.in_hand:
            return replace(turn, die=die, picks=() if state.rolled else (die,))
        if self.mine and not state.rolled and die in state.supply:
            words = tr("Only a d8 can be taken as it lies. The others are rolled, three at a time.")
            return replace(turn, note=words)
        return self.tap(die)

    def put(self, star: str) -> "Turn":
        """The die in hand goes to a star's free branch. If it may, `move` is the placement."""
        turn = self._calm()
        if self.die is None:
            return turn
        move = Place(self.die, star)
        refusal = self.state.check(move)
        return replace(turn, note=refusal.message) if refusal else replace(turn, placed=move)

    def cleared(self) -> "Turn":
        """With nothing picked, and nothing in hand."""
        return Turn(self.state, self.seat)

    def advised(self, advice: Advice) -> "Turn":
        turn, choice = self.cleared(), advice.choice
        if isinstance(choice, Throw):
            turn = replace(turn, picks=choice.dice)
        elif isinstance(choice, Place):
            turn = replace(turn.lift(choice.die), suggested=choice.on)
        return replace(turn, note=advice.reason)

    def _calm(self) -> "Turn":
        return replace(self, note="", suggested=None, placed=None)

    def _verdict(self, move: Place) -> BranchVerdict:
        if refusal := self.state.check(move):
            return BranchVerdict(False, refusal.message)
        change = preview(self.state, move)
        return BranchVerdict(True, change.words, change.badge, change.sky, change.missions)


def skipped(state: Twinkle) -> str:
    """Why the player before this one had no turn, if that is so."""
    seat = (state.seat - 1) % len(state.players)
    sky, play = state.skies[seat], state.rules.play
    turns_had = (state.turn - 1) // len(state.players) + 1
    if seat == state.seat or len(sky) >= min(turns_had, play.rounds) or sky.openings(play.branches):
        return ""
    names = {"skipped": state.players[seat].name, "name": state.players[state.seat].name}
    return tr("{skipped} has no usable branch, so {name} is next.", **names)
