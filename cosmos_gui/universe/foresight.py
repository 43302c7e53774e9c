"""What the hard bot thinks an idea is worth beyond its points now."""

import shapely

from cosmos_gui.core.words import tr
from cosmos_gui.universe import room, scoring
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.ideas import Idea
from cosmos_gui.universe.objectives import progress
from cosmos_gui.universe.rules import Majority, Near, Neighbour, Series
from cosmos_gui.universe.sheet import QUADRANTS, Placed, Sheet, bounds_of

_USUAL_ROUNDS = 15
# Points for all of a quadrant's room for a large object, and for a star's room for orbits.
_QUADRANT = 2.0
_ORBITS = 2.0
# Under 1, or being one step short of an objective would seem better than achieving it.
_RACE = 0.9
_ORBIT_REACH = 9.0


class Foresight:
    def __init__(self, view: Universe, seat: int) -> None:
        self._view, self._seat, self._rules, self._sheet = view, seat, view.rules, view.sheets[seat]
        left = view.last_round - view.round
        if view.objectives_to_end is not None:
            left = min(left, max(_USUAL_ROUNDS - view.round, 2 * view.objectives_to_end))
        self._left = left
        self._ahead = min(left / 10, 1)
        large = max(kind.span for kind in self._rules.objects.values() if kind.form != "belt")
        self._radius = large * self._rules.sizes.smallest * 0.45
        self._free = {q: room.centres(self._rules, self._sheet, q, self._radius) for q in QUADRANTS}
        self._whole = max(self._rules.sheet.size / 2 - 2 * self._radius, 1) ** 2
        self._reserves = {star: room.system_of(self._sheet, star).convex_hull for star in self._sheet.systems}
        self._races = self._race_worth(self._sheet)

    def reasons(self, idea: Idea) -> dict[str, float]:
        """Points to come (or to be lost), under the words that would explain them."""
        placed = idea.rough
        races = self._race_worth(self._sheet.adding(placed))
        helped = max(races, key=lambda name: races[name] - self._races[name], default=None)
        name = tr(self._rules.objectives[helped].name) if helped else ""
        return {
            tr("works towards {objective}", objective=name): sum(races.values()) - sum(self._races.values()),
            tr("builds for later rounds"): self._later(placed),
            tr("leaves room for orbits"): self._orbits(idea),
            "": -self._room_lost(placed),
        }

    def _race_worth(self, sheet: Sheet) -> dict[str, float]:
        worth = {}
        for name in self._view.face_up:
            objective = self._rules.objectives[name]
            have, need, _ = progress(objective, sheet)
            steps = (need - have) / (50 if objective.goal == "span" else 1)
            in_time = min(self._left / (1.6 * steps), 1) if steps else 1
            # A completed objective is already in the points now.
            worth[name] = objective.points * (_RACE * (have / need) ** 1.6 * in_time - (have == need) * _RACE)
        return worth

    def _later(self, placed: Placed) -> float:
        rules, sheets = self._rules, self._view.sheets
        rule, count = rules.objects[placed.kind].scoring, len(self._sheet.all(placed.kind))
        if isinstance(rule, Series):
            third, second, first = (scoring.series_total(rule, count + more) for more in (2, 1, 0))
            return 1.2 * ((third - second) - (second - first)) * self._ahead
        if isinstance(rule, Majority):
            lead = count + 1 - scoring.most_among_rivals(rules, sheets, self._seat, placed.kind)
            lasting = {-1: 0.25, 0: 0.55, 1: 0.6, 2: 0.25}.get(lead, 0.05)
            won_now = lead == 0 or (lead == 1 and count == 0)
            return rule.bonus * ((lasting - won_now) * self._ahead + (lead == 1) * 0.8 * (1 - self._ahead))
        if isinstance(rule, Neighbour | Near):
            return 0.6 * rule.bonus * self._ahead
        if placed.form == "planet":
            return 0.7 * self._ahead * (placed.orbit < 3)
        return 0

    def _orbits(self, idea: Idea) -> float:
        """A star gains by clear space around it, and anything loses by crowding a star."""
        placed, worth = idea.rough, 0.0
        if placed.form == "star":
            clear = room.clearance(self._rules, self._sheet, idea.at) - placed.span / 2
            worth = min(max(clear, 0) / _ORBIT_REACH, 1) ** 0.5 * 2 / (1 + len(self._reserves))
        for star, system in self._reserves.items():
            if star is not placed.star:
                crowding = max(1 - system.distance(placed.footprint) / (_ORBIT_REACH * 0.7), 0)
                worth -= (
                    0.5 * crowding**2 * (len(self._sheet.systems[star]) < 4) * 2 / (1 + len(self._reserves))
                )
        return worth * _ORBITS * self._ahead

    def _room_lost(self, placed: Placed) -> float:
        halo, lost = placed.footprint.buffer(self._radius, quad_segs=3), 0.0
        for quadrant, free in self._free.items():
            if free.area and shapely.intersects(
                placed.footprint, shapely.box(*bounds_of(self._rules, quadrant))
            ):
                lost += (free.area / self._whole) ** 0.5 - (free.difference(halo).area / self._whole) ** 0.5
        return lost * _QUADRANT * self._ahead
