"""What a paper player is offered and asked, and what the app has written down for them."""

import string
from collections.abc import Sequence
from typing import NamedTuple

from cosmos_gui.core.words import listed, tr
from cosmos_gui.universe.engine import paper_sheet, wording
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Amend, Pass, Took
from cosmos_gui.universe.engine.rules import Between, Crossing, Kind, Rules, Span
from cosmos_gui.universe.engine.sheet import QUADRANTS, Offer, Placed, Sheet


class Answer(NamedTuple):
    value: int
    text: str  # Short enough for a small button.
    about: str = ""
    # A star's place and its planets' kinds, for a picture of it.
    quadrant: int | None = None
    planets: tuple[str, ...] = ()


class PaperCard(NamedTuple):
    """With one answer it is taken at a tap. With several, `question` is asked. With none, it is barred."""

    offer: Offer
    name: str
    question: str  # For a card with no answers, why it is not to be had.
    answers: tuple[Answer, ...]


class RoundEntry(NamedTuple):
    """One round of a player's sheet. For a pass, `option` and `kind` are empty."""

    round: int
    option: str
    kind: str
    answer: int
    text: str


def cards(state: Universe, seat: int, round: int | None = None) -> list[PaperCard]:
    """This round's, or to correct a slip those of an earlier one."""
    round = state.round if round is None else round
    before = paper_sheet.until(state.sheets[seat], round - 1)
    return [_card(state.rules, before, offer) for offer in state.offers_in(round).values()]


def tap(seat: int, option: str, answer: int = 0) -> Took | Pass:
    """This round's move. An empty option is a pass."""
    return Took(seat, option, answer) if option else Pass(seat)


def correction(seat: int, round: int, option: str, answer: int = 0) -> Amend:
    return Amend(seat, round, option, answer)


def ledger(state: Universe, seat: int) -> list[RoundEntry]:
    """Every round that a seat has told, oldest first. Each can be corrected."""
    if seat not in state.tapping:
        return []
    sheet, entries = state.sheets[seat], []
    drawn = {placed.round: placed for placed in sheet.objects}
    for round in range(state.rounds_told(seat)):
        if (placed := drawn.get(round)) is None:
            entries.append(RoundEntry(round, "", "", 0, tr("Passed")))
            continue
        offers = state.offers_in(round).values()
        offer = next(o for o in offers if o.kind == placed.kind and o.quadrant in (None, placed.quadrant))
        answer = paper_sheet.answer_for(placed)
        entries.append(
            RoundEntry(round, offer.option, placed.kind, answer, described(state.rules, sheet, placed))
        )
    return entries


def round_name(round: int) -> str:
    return tr("Round {round}", round=round) if round else tr("Opening star")


def star_name(sheet: Sheet, star: Placed) -> str:
    """Its quadrant, and where that has several stars a letter for the order in which they were drawn."""
    there = [other for other in sheet.systems if other.quadrant == star.quadrant]
    return f"{star.quadrant}{string.ascii_lowercase[there.index(star) % 26] * (len(there) > 1)}"


def described(rules: Rules, sheet: Sheet, placed: Placed) -> str:
    kind = rules.objects[placed.kind]
    name, question = tr(kind.name), wording.question(rules, kind)
    if placed.star:
        return tr("{name} around star {star}", name=name, star=star_name(sheet, placed.star))
    text = tr("{name} in quadrant {quadrant}", name=name, quadrant=placed.quadrant)
    if question is None or not placed.told:
        return text
    match rule := kind.scoring:
        case Between():
            return tr("{object}, between two", object=text)
        case Crossing():
            return tr("{object}, crossing {count}", object=text, count=placed.told)
        case Span():
            return tr("{object}, {span:g} mm or more", object=text, span=placed.told * rule.per)
    return tr("{object}, near {count}", object=text, count=placed.told)


def _card(rules: Rules, sheet: Sheet, offer: Offer) -> PaperCard:
    kind = rules.objects[offer.kind]
    name, question = tr(kind.name), wording.question(rules, kind)
    if kind.form != "planet" and offer.quadrant is None:
        places = (Answer(q, str(q), tr("Quadrant {number}", number=q), q) for q in QUADRANTS)
        return PaperCard(offer, name, tr("In which quadrant?"), tuple(places))
    if question is None:
        return PaperCard(offer, name, "", (Answer(0, ""),))
    if question.answer == "star":
        stars = sorted(sheet.systems, key=lambda star: star.quadrant)
        answers = tuple(_system(rules, sheet, star) for star in stars)
        return PaperCard(offer, name, question.text if stars else tr("A planet needs a star."), answers)
    counts = _possible(kind, sheet, offer, question.most)
    if question.answer == "yes":
        return PaperCard(
            offer, name, question.text, tuple(Answer(n, tr("Yes") if n else tr("No")) for n in counts)
        )
    more = "+" * (len(counts) > 1 and not isinstance(kind.scoring, Span))
    return PaperCard(
        offer, name, question.text, tuple(Answer(n, f"{n}{more * (n == question.most)}") for n in counts)
    )


def _possible(kind: Kind, sheet: Sheet, offer: Offer, most: int) -> Sequence[int]:
    """What the app can rule out, it does not ask."""
    here = [p for p in sheet.objects if p.quadrant == offer.quadrant and p.form != "planet"]
    match rule := kind.scoring:
        case Between():
            return (1, 0) if sum(placed.form != "belt" for placed in here) >= 2 else (0,)
        case Crossing(when_drawn=True):
            # A planet may lie in any quadrant that its ring reaches.
            most = min(most, len(here) + sum(placed.form == "planet" for placed in sheet.objects))
        case Span() if kind.form == "belt":
            return range(min(int(kind.span // rule.per), most), most + 1)
    return range(most + 1)


def _system(rules: Rules, sheet: Sheet, star: Placed) -> Answer:
    kinds = tuple(planet.kind for planet in sheet.systems[star])
    planets = [tr(rules.objects[kind].name).lower() for kind in kinds]
    text = (
        tr("Quadrant {quadrant}, drawn in round {round}")
        if star.round
        else tr("Quadrant {quadrant}, your opening star")
    )
    text = text.format(quadrant=star.quadrant, round=star.round)
    about = tr("{star}, with {planets}", star=text, planets=listed(planets)) if planets else text
    return Answer(star.round, star_name(sheet, star), about, star.quadrant, kinds)
