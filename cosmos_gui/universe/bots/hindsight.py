"""The placements that cost a player a later card, and how else they could have been drawn."""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from cosmos_gui.core.game import Refused
from cosmos_gui.ink.strokes import transformed
from cosmos_gui.universe.engine import referee, scoring
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Draw
from cosmos_gui.universe.engine.sheet import Offer, Placed, Sheet
from cosmos_gui.universe.space import free_space
from cosmos_gui.universe.space.candidates import Candidate, CandidateSearch

_EFFORT = 12
_MOST_CARDS = 8  # That had no room, and are looked into.
_MOST_WAYS = 2  # Of drawing one placement again, that are followed through.


class PlayedTurn(NamedTuple):
    """What a seat saw at a roll, and its sheet once it had moved."""

    view: Universe
    after: Sheet


class Regret(NamedTuple):
    """`sheet` is as it might have been after `turn`: with `instead` for `culprit`, and the `lost` card."""

    turn: PlayedTurn
    culprit: Placed
    instead: Placed
    lost: Placed
    sheet: Sheet
    worth: int  # Of the lost card.
    gain: int  # Over the sheet as it was, with all that the change would also have cost.


def regrets(turns: Sequence[PlayedTurn], seat: int, least_gain: int) -> list[Regret]:
    """The costliest first. No two blame a ring, one system or one kind, or miss the same kind."""
    found: list[Regret] = []
    for turn, offer in _crowded_out(turns, seat, least_gain)[:_MOST_CARDS]:
        if all(offer.kind != regret.lost.kind for regret in found):
            blamed = set[object]().union(*(_faults(regret.culprit) for regret in found))
            ways = (way for way in _Retrial(turn, seat, offer).ways(blamed) if way.gain >= least_gain)
            best = max(ways, key=_lesson, default=None)
            found += [best] if best else []
    return sorted(found, key=lambda regret: -regret.gain)


def _faults(placed: Placed) -> set[object]:
    """What blaming it would be about. A ring is the same mistake whatever planet is on it."""
    return {placed.star, "ring"} if placed.star else {placed, placed.kind}


def _lesson(regret: Regret) -> tuple[bool, bool, int, int]:
    """The same card in a better spot teaches most, and one ring more than a whole system moved."""
    whole_system = bool(regret.turn.after.systems.get(regret.culprit))
    return regret.instead.kind == regret.culprit.kind, not whole_system, regret.gain, regret.culprit.round


def _points(view: Universe, seat: int, sheet: Sheet) -> int:
    sheets = (*view.sheets[:seat], sheet, *view.sheets[seat + 1 :])
    return sum(award.points for award in scoring.awards(view.rules, sheets, seat))


def _crowded_out(turns: Sequence[PlayedTurn], seat: int, least_gain: int) -> list[tuple[PlayedTurn, Offer]]:
    """The cards that had no room, by how much more than the turn's own card they might have brought."""
    missed = []
    for turn in turns:
        rules, sheet = turn.view.rules, turn.view.sheets[seat]
        taken = [(placed.kind, placed.quadrant) for placed in turn.after.objects[len(sheet.objects) :]]
        for offer in turn.view.offers.values():
            if (offer.kind, offer.quadrant) not in taken and not free_space.has_room(rules, sheet, offer):
                most = _points(turn.view, seat, sheet.adding(*_imagined(turn.view, sheet, offer)))
                missed.append((most - _points(turn.view, seat, turn.after), turn, offer))
    missed.sort(key=lambda entry: -entry[0])
    return [(turn, offer) for gain, turn, offer in missed if gain >= least_gain]


def _imagined(view: Universe, sheet: Sheet, offer: Offer) -> list[Placed]:
    """A card as if it had fitted and had won one bonus. A planet needs a star."""
    form, nowhere = view.rules.objects[offer.kind].form, shapely.Polygon()
    if form != "planet":
        return [Placed(offer.kind, form, offer.quadrant or 1, nowhere, told=1)]
    stars = sorted(sheet.systems, key=lambda star: -len(sheet.systems[star]))[:1]
    return [
        Placed(offer.kind, form, s.quadrant, nowhere, star=s, orbit=len(sheet.systems[s]) + 1) for s in stars
    ]


class _Retrial:
    """Looks for one earlier placement that, drawn another way, leaves room for a card."""

    def __init__(self, turn: PlayedTurn, seat: int, offer: Offer) -> None:
        self._turn, self._seat, self._offer, self._view = turn, seat, offer, turn.view
        self._rules, self._sheet = turn.view.rules, turn.view.sheets[seat]
        self._chance = random.Random(turn.view.round)

    def ways(self, spared: set[object]) -> Iterator[Regret]:
        for culprit in self._sheet.objects:
            # A star carries its planets, and a ring those outside it.
            system = self._sheet.systems.get(culprit.star or culprit, ())
            carried = [planet for planet in system if planet.round > culprit.round]
            rest = Sheet(tuple(p for p in self._sheet.objects if p is not culprit and p not in carried))
            if spared.isdisjoint(_faults(culprit)) and self._has_room(rest):
                yield from self._redrawn(culprit, carried, rest)

    def _has_room(self, sheet: Sheet) -> bool:
        return free_space.has_room(self._rules, sheet, self._offer)

    def _redrawn(self, culprit: Placed, carried: list[Placed], rest: Sheet) -> Iterator[Regret]:
        offers = self._view.offers_in(culprit.round).values()
        same = [o for o in offers if o.kind == culprit.kind and o.quadrant in (None, culprit.quadrant)][:1]
        # Where a ring has no better place, the mistake was to take the planet.
        others = [o for o in offers if culprit.star and not carried and o.kind != culprit.kind]
        for offer in (*same, *others):
            fitting = (
                candidate
                for candidate in self._candidates(rest, offer)
                if _was_open(rest, candidate.rough, culprit) and self._has_room(rest.adding(candidate.rough))
            )
            for candidate in itertools.islice(fitting, _MOST_WAYS):
                if regret := self._followed(culprit, candidate, carried, rest):
                    yield regret

    def _followed(
        self, culprit: Placed, spot: Candidate, carried: list[Placed], rest: Sheet
    ) -> Regret | None:
        """The game from there on: the same drawings, the carried planets tucked in, and then the card."""
        if (instead := self._drawn(rest, spot, culprit.round, culprit)) is None:
            return None
        sheet, star = _in_order(rest, instead), culprit.star or instead
        for planet in carried:
            rings = self._candidates(sheet, Offer("planet", planet.kind, None))
            drawn = (
                self._drawn(sheet, ring, planet.round, planet) for ring in rings if ring.rough.star is star
            )
            if (again := next(filter(None, drawn), None)) is None:
                return None
            sheet = _in_order(sheet, again)
        view, seat, places = self._view, self._seat, self._candidates(sheet, self._offer)
        places.sort(key=lambda place: -_points(view, seat, sheet.adding(place.rough)))
        if (lost := next(filter(None, (self._drawn(sheet, p, view.round) for p in places)), None)) is None:
            return None
        total = _points(view, seat, sheet.adding(lost))
        worth, gain = total - _points(view, seat, sheet), total - _points(view, seat, self._turn.after)
        return Regret(self._turn, culprit, instead, lost, sheet.adding(lost), worth, gain)

    def _candidates(self, sheet: Sheet, offer: Offer) -> list[Candidate]:
        search = CandidateSearch(self._rules, sheet, self._chance, _EFFORT, snug=True)
        # A search gives the corners last, and they are the likeliest to help.
        return search.candidates(offer, self._rules.sizes.smallest + 0.02)[::-1]

    def _drawn(
        self, sheet: Sheet, candidate: Candidate, round: int, like: Placed | None = None
    ) -> Placed | None:
        """In the player's own line, where they drew such an object."""
        moves: list[Draw] = [candidate.stamped(self._seat)]
        if like and like.kind == candidate.offer.kind and like.form != "belt":
            scale = candidate.rough.span / like.span
            strokes = tuple(transformed(stroke, like.centre, candidate.at, scale) for stroke in like.strokes)
            moves.insert(0, replace(moves[0], stamp=None, strokes=strokes, ink=like.ink))
        for move in moves:
            try:
                return referee.judge(self._rules, sheet, candidate.offer, move, round)
            except Refused:
                continue
        return None


def _was_open(sheet: Sheet, new: Placed, then: Placed) -> bool:
    """A planet can go back in time only to a system that was already as it is."""
    return new.star is None or sheet.outermost(new.star).round < then.round


def _in_order(sheet: Sheet, placed: Placed) -> Sheet:
    return Sheet(tuple(sorted((*sheet.objects, placed), key=lambda each: each.round)))
