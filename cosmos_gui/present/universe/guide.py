"""The guided first game: four rounds against a rival, with dice chosen to teach."""

from msgspec.structs import replace

from cosmos_gui.core.characters import usual_for
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.table import rulebook
from cosmos_gui.table.record import Record, Setup
from cosmos_gui.table.table import Table
from cosmos_gui.universe.definition import UNIVERSE
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import DICE, Deal, Draw, Stamp

# The star is twice in quadrant 1, where the learner begins and the rival does not, so the race can be won.
_ROLLS = ((1, 1, 5, 3, 2, 4), (3, 1, 3, 2, 1, 4), (4, 3, 6, 2, 3, 2), (1, 5, 1, 3, 4, 3))
_RACE = "stellar_nursery"
_DEALT = (_RACE, "expanse", "full_catalogue", "grand_system")
_DEAL_NUMBER = 1
_HOME, _CROWDED, _STARS_TO_WIN = 1, 2, 3


def table(player: Player) -> Table[Universe]:
    rules = rulebook.standard(UNIVERSE.name)
    rules = replace(
        rules, objectives=rules.objectives | {_RACE: replace(rules.objectives[_RACE], count=_STARS_TO_WIN)}
    )
    faces = {f"{n}/{die}": face for n, roll in enumerate(_ROLLS, 1) for die, face in zip(DICE, roll)}
    rivals_star = Draw(1, "star", stamp=Stamp((rules.sheet.size * 0.75, rules.sheet.size * 0.72)))
    moves = (Deal(_DEALT, rounds=len(_ROLLS), fixed_length=True), rivals_star)
    players = (player, Player(usual_for(1).name, "easy"))
    return Table(Record(UNIVERSE.name, players, rules, moves, Setup(_DEAL_NUMBER, seen_faces=faces)))


def lesson(state: Universe, turn: object) -> str:
    """It promises only what the learner can still do, whatever they have drawn so far."""
    rival = state.players[1].name
    if state.phase != "draw":
        return _between_rounds(state, rival)
    if not isinstance(turn, Turn):
        return tr("{rival} is still drawing.", rival=rival)
    if turn.ready:
        return tr("The dashed line is the shape that the referee sees. It overlaps nothing, so press Done.")
    if not state.round:
        return tr(
            "Welcome! Sketch a star in quadrant 1, at the top left. A wobbly star is as good as a neat one."
        )
    if not turn.picked:
        return _choosing(state, rival)
    one_more = state.round == 1 and _stars_at_home(state) == 1
    return {
        "star": tr("Sketch it in the lit quadrant, and leave room for one more.")
        if one_more
        else tr("Sketch it in the lit quadrant."),
        "planet": tr(
            "Draw a small circle a little way from a star, and a ring is offered. Nothing can go inside a "
            "ring later, so orbits cost room too."
        ),
        "comet": tr("Draw a small head in a lit strip, then a trail to the opposite strip."),
        "belt": tr("Draw a row of rocks, or one long line, inside the lit quadrant."),
    }.get(
        turn.draft.kind.form,
        tr("Sketch it or drag it, inside the lit quadrant. See how much of the quadrant it takes."),
    )


def _stars_at_home(state: Universe) -> int:
    return sum(star.quadrant == _HOME for star in state.sheets[0].all(state.rules.dice.white))


def _choosing(state: Universe, rival: str) -> str:
    if state.round == 1:
        return tr(
            "Dice become cards. White says where a star goes, green which planet. Blue and red are pairs: "
            "the d6 says what, the d4 where. Pick the star: white shows 1."
        )
    if state.round == 2:
        return tr(
            "Blue shows 3 and 2: a nebula, in quadrant 2. It scores well, but it is large. Pull its card "
            "onto the sheet."
        )
    if state.round == 3:
        if any(placed.quadrant == _CROWDED for placed in state.sheets[0].objects):
            return tr(
                "Room runs out. Both large cards want quadrant 2, and nothing may overlap. What you put "
                "there now stands in their way. Try the planet."
            )
        return tr("Both large cards want quadrant 2. Take one, and see how little room it leaves there.")
    if _stars_at_home(state) == _STARS_TO_WIN - 1:
        return tr(
            "White shows 1 again. A third star in quadrant 1 wins Stellar Nursery before {rival}.",
            rival=rival,
        )
    return tr(
        "This is the last round, and one more star will not make three in a quadrant. "
        "Take whichever card scores most."
    )


def _between_rounds(state: Universe, rival: str) -> str:
    if state.over:
        won = _RACE in state.achieved and 0 in state.achieved[_RACE].seats
        outcome = (
            tr("You won Stellar Nursery before {rival}.", rival=rival)
            if won
            else tr("Stellar Nursery got away this time.")
        )
        return f"{outcome} {tr('A full game goes on until enough objectives have been won.')}"
    return (
        tr(
            "{rival} drew at the same time, in secret. One roll now offers you both the same four cards.",
            rival=rival,
        ),
        tr(
            "Objectives are a race: the first to meet one takes its points. The bars show how near you and "
            "{rival} are. Stellar Nursery needs three stars in one quadrant.",
            rival=rival,
        ),
        tr("Every object scores in its own way. Point at one, and the bottom line explains it. Roll again."),
        tr("You may look at the other sheet only now, between rounds. One more roll."),
    )[state.round]
