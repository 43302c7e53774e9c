"""What the app has written down for a paper player. Any round of it can be put right."""

from cosmos_gui.core.words import tr
from cosmos_gui.present.screen import ScreenPart
from cosmos_gui.present.universe.paper import cards
from cosmos_gui.present.universe.paper.cards import PaperCards
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.rules import Between, Counted, Crossing, Rules, Span
from cosmos_gui.universe.engine.sheet import Placed, Sheet


class ToldRound(ScreenPart, frozen=True):
    round: int
    name: str
    kind: str  # Empty for a pass.
    text: str
    # With these at hand, a phone that is cut off can still make its correction.
    instead: PaperCards


class Ledger(ScreenPart, frozen=True):
    title: str
    rounds: tuple[ToldRound, ...]  # Oldest first.
    question: str
    empty: str
    corrected: str
    chart: str


def ledger(state: Universe, seat: int, in_public: bool = False) -> Ledger:
    """In public, this round's card stays a secret until the reveal."""
    told = state.rounds_told(seat) if seat in state.tapping else 0
    if in_public and state.phase == "draw":
        told = min(told, state.round)
    drawn = {placed.round: placed.kind for placed in state.sheets[seat].objects}
    rounds = (
        ToldRound(
            round,
            tr("Round {round}", round=round) if round else tr("Opening star"),
            drawn.get(round, ""),
            in_round(state, seat, round),
            cards.cards(state, seat, round),
        )
        for round in range(told)
    )
    return Ledger(
        tr("Correct a slip"),
        tuple(rounds),
        tr("What was really drawn?"),
        tr("No card has been told yet."),
        tr("Corrected. Scores and objectives have followed."),
        tr("Each quadrant should hold what the paper does. The places within it are made up."),
    )


def in_round(state: Universe, seat: int, round: int) -> str:
    sheet = state.sheets[seat]
    placed = next((placed for placed in sheet.objects if placed.round == round), None)
    return _described(state.rules, sheet, placed) if placed else tr("Passed")


def _described(rules: Rules, sheet: Sheet, placed: Placed) -> str:
    kind = rules.objects[placed.kind]
    if placed.star:
        return tr("{name} around star {number}", name=kind.title, number=cards.star_name(sheet, placed.star))
    text = cards.in_quadrant(kind, placed.quadrant)
    if wording.question(rules, kind) is None or not placed.told:
        return text
    match rule := kind.scoring:
        case Between():
            return tr("{object}, between two", object=text)
        case Crossing() | Counted(where="trail"):
            return tr("{object}, crossing {count}", object=text, count=placed.told)
        case Span():
            return tr("{object}, {span:g} mm or more", object=text, span=placed.told * rule.per)
    return tr("{object}, near {count}", object=text, count=placed.told)
