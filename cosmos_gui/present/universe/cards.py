"""The dice of a round, and the cards that they offer."""

import shapely

from cosmos_gui.core.phrases import die_showing
from cosmos_gui.core.words import tr
from cosmos_gui.present.screen import KeyLine, Picture, ScreenPart
from cosmos_gui.universe import race
from cosmos_gui.universe.engine import rules as scorings
from cosmos_gui.universe.engine import scoring, wording
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.rules import Kind
from cosmos_gui.universe.engine.sheet import Offer, Placed, bounds_of


class Card(ScreenPart, frozen=True):
    option: str
    kind: str
    name: str
    where: str
    quadrant: int | None
    scoring: str
    points: str  # For a small card: what it can score, from the least to the most.
    about: str
    picture: Picture
    now: str = ""  # What it would score now, where that depends on a sheet which is out of sight.
    note: str = ""
    full: bool = False
    label: str = ""  # All of it, for a screen reader.


def dice(state: Universe) -> tuple[KeyLine, ...]:
    faces = state.roll.dice if state.roll else {}
    return tuple(
        KeyLine(die_showing(die, face), picture=Picture("die", die, face)) for die, face in faces.items()
    )


def whose_roll(state: Universe) -> str:
    name = state.players[state.roller].name
    return tr("{name}'s roll", name=name) if state.roll else tr("{name} rolls first", name=name)


def about_die(die: str) -> str:
    return wording.about_die(die)


def cards(state: Universe, seat: int | None) -> tuple[Card, ...]:
    return tuple(card(state, seat, offer) for offer in state.offers.values())


def card(state: Universe, seat: int | None, offer: Offer, note: str = "", full: bool = False) -> Card:
    rules, kind = state.rules, state.rules.objects[offer.kind]
    name, where, line = kind.title, race.where(rules, offer), race.card_line(state, seat, kind)
    about = [wording.about_kind(rules, kind), *[wording.variety(rules)] * (kind.form == "planet")]
    worth = None if seat is None else _worth_now(state, seat, offer)
    now = "" if worth is None else tr("{points} now", points=worth)
    return Card(
        offer.option,
        offer.kind,
        name,
        where,
        offer.quadrant,
        line,
        _points(kind) if worth is None else now,
        " ".join(about),
        Picture("object", offer.kind),
        now,
        note,
        full,
        ". ".join(filter(None, (name, where, line, now, note))),
    )


def _worth_now(state: Universe, seat: int, offer: Offer) -> int | None:
    """By the sheets as they stood at the roll, so that it tells nothing of this round's drawings."""
    kind = state.rules.objects[offer.kind]
    if not scoring.follows_neighbour(kind) or offer.quadrant is None:
        return None
    body = shapely.box(*bounds_of(state.rules, offer.quadrant)).centroid.buffer(1, quad_segs=1)
    drawn, sheets = Placed(offer.kind, kind.form, offer.quadrant, body), list(state.at_roll)
    sheets[seat] = sheets[seat].adding(drawn)
    return sum(a.points for a in scoring.awards(state.rules, tuple(sheets), seat) if drawn in a.earners)


def _points(kind: Kind) -> str:
    match rule := kind.scoring:
        case scorings.Each():
            return str(rule.points)
        case scorings.Orbit():
            least, most = min(rule.by_orbit), max(rule.by_orbit)
        case scorings.Zone() | scorings.Between() | scorings.Sets():
            least, most = rule.points, rule.points + rule.bonus
        case scorings.Counted():
            paid = [rule.paid(int(rule.scores == "together")), *(points for _, points in rule.table)]
            least, most = min(paid), max(paid)
        case scorings.Series():
            return f"{rule.totals[0]}+"
        case scorings.Majority() | scorings.Span():
            return f"{rule.points}+"
        case _:
            least, most = rule.points, rule.most
    return f"{least}\N{EN DASH}{most}" if least < most else str(least)
