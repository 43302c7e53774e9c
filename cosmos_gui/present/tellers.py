"""What only a game can say about itself. A third game needs no entry in `TELLERS` to be told plainly."""

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple

from cosmos_gui.core.definition import S
from cosmos_gui.core.game import Move, Scored
from cosmos_gui.core.words import listed, tr
from cosmos_gui.table.games import TWINKLE, UNIVERSE
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.engine import missions, outlook
from cosmos_gui.twinkle.engine import moves as twinkle
from cosmos_gui.twinkle.engine import wording as twinkle_words
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.universe import race
from cosmos_gui.universe.engine import moves as universe
from cosmos_gui.universe.engine import paper_sheet
from cosmos_gui.universe.engine import wording as universe_words
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.objectives import progress


class ScoreLine(NamedTuple):
    """One line of the score sheet. `points` and `pieces` are by seat."""

    key: str
    category: str
    name: str
    points: tuple[int, ...]
    pieces: tuple[frozenset[object], ...]
    about: str = ""


class Outcome(NamedTuple):
    """What a move would bring its maker at once."""

    points: int
    words: str
    pieces: frozenset[object]  # What it adds to the picture.


class Teller(Generic[S]):
    # How many more points at once make the coach's own choice clearly the better one.
    clearly = 2

    def prizes(self, state: Any) -> Iterator[ScoreLine]:
        """Parts of a category that have names of their own, in a game or on a pad."""
        return iter(())

    def ending(self, state: S) -> str:
        return ""

    def told(self, before: S, move: Move, after: S) -> str:
        return ""

    def outcome(self, view: S, seat: int, move: Move, after: S) -> Outcome | None:
        """None for a move that is not worth reviewing."""
        return None


class _OfUniverse(Teller[Universe]):
    clearly = 3

    def prizes(self, state: Universe) -> Iterator[ScoreLine]:
        for name, done in state.achieved.items():
            card = state.rules.objectives[name]
            rounds = dict.fromkeys(done.seats, done.round) | done.later
            points = tuple(
                card.later if seat in done.later else card.points * (seat in done.seats)
                for seat in state.seats
            )
            pieces = tuple(
                frozenset[object](
                    progress(state.rules, card, paper_sheet.until(sheet, rounds[seat])).objects
                    if seat in rounds
                    else ()
                )
                for seat, sheet in enumerate(state.sheets)
            )
            yield ScoreLine(
                name, "objectives", tr(card.name), points, pieces, universe_words.goal(state.rules, card)
            )

    def ending(self, state: Universe) -> str:
        return race.ending(state)

    def told(self, before: Universe, move: Move, after: Universe) -> str:
        match move:
            case universe.Deal():
                return tr("The objectives are dealt.")
            case universe.Roll():
                return tr(
                    "{name} rolls for round {round}.",
                    name=after.players[after.roller].name,
                    round=after.round,
                )
            case universe.LastRound():
                return tr("The table agrees to stop after round {round}.", round=move.round)
            case universe.Amend():
                text = tr("{name} corrects round {round}.")
                return text.format(name=after.players[move.player].name, round=move.round)
            case universe.Tally():
                return tr("{name} adds up their sheet.", name=after.players[move.player].name)
        if move.seat is None:
            return ""
        new, name = (
            after.sheets[move.seat].objects[len(before.sheets[move.seat].objects) :],
            after.players[move.seat].name,
        )
        if new:
            return tr(
                "{name} draws: {thing}.", name=name, thing=tr(after.rules.objects[new[0].kind].name).lower()
            )
        return (
            tr("{name} passes.", name=name)
            if isinstance(move, universe.Pass)
            else tr("{name} draws on paper.", name=name)
        )

    def outcome(self, view: Universe, seat: int, move: Move, after: Universe) -> Outcome | None:
        if not view.round:
            return None
        if isinstance(move, universe.Draw):
            placed = after.sheets[seat].objects[-1]
            return Outcome(
                view.worth(seat, placed), tr(view.rules.objects[placed.kind].name), frozenset([placed])
            )
        return Outcome(0, tr("A pass"), frozenset()) if isinstance(move, universe.Pass) else None


def _die(die: str, face: int) -> str:
    return f"{twinkle_words.die_name(die).lower()} ({face})"


class _OfTwinkle(Teller[Twinkle]):
    def prizes(self, state: Twinkle | ScorePad) -> Iterator[ScoreLine]:
        skies = state.skies
        for name in state.missions:
            mission, standing = state.rules.missions[name], missions.standing(state.rules, name, skies)
            points = tuple(map(standing.points, range(len(skies))))
            dice = [frozenset[object](star.id for star in missions.counted(mission, sky)) for sky in skies]
            pieces = tuple(own if won else frozenset[object]() for own, won in zip(dice, points))
            yield ScoreLine(name, "missions", tr(mission.name), points, pieces, twinkle_words.goal(mission))
        for number, own in enumerate(state.layout.own_missions if isinstance(state, ScorePad) else ()):
            points = tuple(own.points * (seat in own.winners) for seat in range(len(skies)))
            yield ScoreLine(f"own {number}", "missions", own.name, points, (frozenset(),) * len(skies))

    def ending(self, state: Twinkle) -> str:
        full = all(len(sky) >= state.rules.play.rounds for sky in state.skies)
        return tr("Every sky is full, so the game is over.") if full else tr("Nobody has a turn left.")

    def told(self, before: Twinkle, move: Move, after: Twinkle) -> str:
        name = before.players[before.seat].name
        match move:
            case twinkle.Roll():
                return tr(
                    "{name} rolls {dice}.", name=name, dice=listed(map(_die, move.dice, move.dice.values()))
                )
            case twinkle.Place():
                text = (
                    tr("{name} keeps the {die}.")
                    if before.rolled
                    else tr("{name} takes the {die} from the board.")
                )
                return text.format(name=name, die=_die(move.die, before.in_hand[move.die]))
            case twinkle.Pass():
                return tr("None fits, so {name} passes.", name=name)
        return tr("The d8s are rolled onto the board.")

    def outcome(self, view: Twinkle, seat: int, move: Move, after: Twinkle) -> Outcome | None:
        if not isinstance(move, twinkle.Place):
            return None
        words = _die(move.die, view.in_hand[move.die]).capitalize()
        return Outcome(outlook.preview(view, move).total, words, frozenset([move.die]))


TELLERS: dict[str, Teller[Any]] = {UNIVERSE.name: _OfUniverse(), TWINKLE.name: _OfTwinkle()}


def teller_of(state: Scored) -> Teller[Any]:
    return TELLERS.get(state.rules.game) or Teller()
