"""A paper sheet as the app knows it: objects with no geometry, made from the cards that were tapped."""

from collections.abc import Sequence

import shapely

from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import tr
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.rules import Rules, Span
from cosmos_gui.universe.engine.sheet import QUADRANTS, Offer, Placed, Sheet


def with_card(rules: Rules, sheet: Sheet, offer: Offer, answer: int, round: int) -> Sheet:
    """The answer is an opening star's quadrant, the round in which a planet's star was drawn, or a count."""
    kind, nothing = rules.objects[offer.kind], shapely.Polygon()
    if kind.form == "planet":
        star = next((star for star in sheet.systems if star.round == answer), None)
        if star is None:
            message = tr("The planet of round {round} would have no star to orbit.", round=round)
            raise Refused("not_available", message)
        orbit = len(sheet.systems[star]) + 1
        planet = Placed(
            offer.kind,
            kind.form,
            star.quadrant,
            nothing,
            kind.span,
            star=star,
            orbit=orbit,
            round=round,
            told=0,
        )
        return sheet.adding(planet)
    if offer.quadrant is None:
        if answer not in QUADRANTS:
            raise Refused("not_available", tr("Say which quadrant the star is in, from 1 to 4."))
        return sheet.adding(Placed(offer.kind, kind.form, answer, nothing, kind.span, round=round, told=0))
    question = wording.question(rules, kind)
    if answer > (most := question.most if question else 0):
        raise Refused("not_available", tr("The answer for that card is {most} at most.", most=most))
    # A span is told in whole steps, so its best guess is half a step more.
    span = (answer + 0.5) * kind.scoring.per if isinstance(kind.scoring, Span) else kind.span
    return sheet.adding(
        Placed(offer.kind, kind.form, offer.quadrant, nothing, span, round=round, told=answer)
    )


def answer_for(placed: Placed) -> int:
    if placed.star:
        return placed.star.round
    return placed.told or 0 if placed.round else placed.quadrant


def rewritten(rules: Rules, sheet: Sheet, round: int, card: Sequence[tuple[Offer, int]]) -> Sheet:
    """With another card in one round, or with none. Later planets move to the orbits that are then theirs."""
    cards = {
        p.round: (Offer("", p.kind, p.quadrant if p.round else None), answer_for(p))
        for p in sheet.objects
        if p.round != round
    }
    cards.update((round, taken) for taken in card)
    result = Sheet()
    for number, (offer, answer) in sorted(cards.items()):
        result = with_card(rules, result, offer, answer, number)
    return result


def until(sheet: Sheet, round: int) -> Sheet:
    """Any sheet, as it stood when a round was over."""
    return Sheet(tuple(placed for placed in sheet.objects if placed.round <= round))
