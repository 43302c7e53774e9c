"""What the hard bot thinks a candidate is worth beyond its points now."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cosmos_gui.universe.bots.space_value import SpaceValue
from cosmos_gui.universe.bots.temperaments import Temperament
from cosmos_gui.universe.engine import counting, scoring
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.objectives import towards
from cosmos_gui.universe.engine.rules import (
    Company,
    Condition,
    Counted,
    Majority,
    Near,
    Neighbour,
    Objective,
    Series,
    Sets,
)
from cosmos_gui.universe.engine.sheet import Placed, Sheet
from cosmos_gui.universe.space.candidates import Candidate

_USUAL_ROUNDS = 16
# Points for all of a quadrant's room, and for room for one good orbit.
_QUADRANT = 3.5
_ORBIT = 1.2
# Under 1, since the steps still to take cost turns too.
_RACE = 0.8
# For the orbits that a planet opens, and the share of a series' next rise that counts already.
_PLANET = 1.0
_SERIES = 1.3
# The share of offers of the right kind that bring each goal nearer.
_USEFUL = {
    "in_one_quadrant": 0.3,
    "in_every_quadrant": 0.4,
    "quadrants": 0.55,
    "stars_with": 0.7,
    "kinds": 0.3,
}
_BELT_SPAN = 50
# The share of rounds that can go to one objective, and of the lesser waits that adds to the longest.
_DEVOTION = 0.85
_OVERLAP = 0.3
# The chance of never needing what an objective forbids, and of finding a set's missing part.
_ABSTAIN = 0.6
_COMPLETE = 0.55
# The share of a kind's offers that a player takes, and the share of those that land in each place.
_TAKEN = 0.27
_LANDS = {"quadrant": 0.25, "neighbour_quadrant": 0.25, "other_quadrants": 0.75, "system": 0.4}


class Outlook(NamedTuple):
    """Points to come, or to be lost."""

    races: float
    later: float
    orbits: float
    room: float
    objective: str  # The one that is helped most.

    @property
    def points(self) -> float:
        return self.races + self.later + self.orbits + self.room

    def reason(self) -> str:
        """The field with the largest gain, if it is worth a mention."""
        gains = {"races": self.races, "later": self.later, "orbits": self.orbits}
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] > 0.4 else ""


class _Race(NamedTuple):
    card: Objective
    kinds: tuple[str, ...]
    prize: int
    stake: float
    deadline: float
    chance: float


class Foresight:
    def __init__(self, view: Universe, seat: int, temperament: Temperament) -> None:
        self._view, self._seat, self._rules, self._sheet = view, seat, view.rules, view.sheets[seat]
        self._temperament = temperament
        left = view.last_round - view.round
        if view.objectives_to_end is not None:
            left = min(left, max(_USUAL_ROUNDS - view.round, 2 * view.objectives_to_end))
        self._left = left
        self._ahead = min(left / 10, 1)
        # An objective that is won is also kept from the rivals, which counts for most in a duel.
        rivals = len(view.players) - 1
        self._stake = 1 + 1 / min(rivals, 3) if rivals else 1
        self._races_on = [self._race(name, prize) for name, prize in view.on_offer(seat).items()]
        cards = (self._rules.objectives[name] for name in view.face_up)
        self._bans = [card for card in cards if card.at_the_end and not self._wait(card, self._sheet)[0]]

    def _race(self, name: str, prize: int) -> _Race:
        card, first = self._rules.objectives[name], name not in self._view.achieved
        deadline = self._deadline(card) if first else self._left
        chance, kinds = self._chance(card, deadline, self._sheet), self._rules.counted_by(card)
        return _Race(card, kinds, prize, self._stake if first else 1, deadline, chance)

    def outlooks(self, candidates: Sequence[Candidate]) -> list[Outlook]:
        if not candidates:
            return []
        space_value = SpaceValue(self._rules, self._sheet, candidates)
        lost = space_value.quadrants_lost() * _QUADRANT * self._ahead
        # Orbits beyond those that the rounds left can fill are worth little.
        now, after = space_value.orbits()
        wanted = max(0.4 * self._left * self._temperament.systems, 0.01)
        orbits = (
            _ORBIT * self._temperament.systems * wanted * (math.exp(-now / wanted) - np.exp(-after / wanted))
        )
        known: dict[object, tuple[float, float, str]] = {}
        outlooks = []
        for candidate, room, orbit in zip(candidates, lost.tolist(), orbits.tolist()):
            placed = candidate.rough
            alike = (placed.kind, placed.quadrant, placed.star, placed.span // 5)
            if alike not in known:
                races, objective = self._races(placed)
                known[alike] = races, self._later(placed), objective
            races, later, objective = known[alike]
            outlooks.append(Outlook(races, later, orbit, -room, objective))
        return outlooks

    def _offered(self, kinds: Sequence[str]) -> float:
        """How many cards of these kinds a roll brings."""
        dice = self._rules.dice
        return (dice.white in kinds) + sum(face in kinds for face in dice.green + dice.blue + dice.red) / 6

    def _steps(self, condition: Condition, sheet: Sheet) -> tuple[float, float]:
        """The cards that a condition still needs, and the chance that a roll offers one."""
        have, need, _ = towards(self._rules, condition, sheet)
        if condition.goal == "none":
            return 0 if have else math.inf, 1
        useful = self._offered(self._rules.kinds(condition.of)) * _USEFUL.get(condition.goal, 1)
        return (need - have) / (_BELT_SPAN if condition.goal == "span" else 1), min(max(useful, 0.02), 0.75)

    def _wait(self, card: Objective, sheet: Sheet) -> tuple[float, float]:
        """The rounds that a sheet still needs for an objective, and their variance."""
        parts = [self._steps(condition, sheet) for condition in card.conditions]
        *lesser, longest = sorted(steps / rate for steps, rate in parts)
        if longest == math.inf:
            return longest, 0
        wait = max(longest + _OVERLAP * sum(lesser), sum(steps for steps, _ in parts) / _DEVOTION)
        return wait, max(steps * (1 - rate) / rate**2 for steps, rate in parts)

    def _deadline(self, card: Objective) -> float:
        """The rounds until the game ends, or a rival who has other things on its mind gets there."""
        rivals = (
            sheet for seat, sheet in enumerate(self._view.sheets) if seat != self._seat and sheet.objects
        )
        return min([self._left, *(1.3 * self._wait(card, sheet)[0] for sheet in rivals)])

    def _chance(self, card: Objective, deadline: float, sheet: Sheet) -> float:
        """Of winning an objective."""
        wait, variance = self._wait(card, sheet)
        if not wait or not self._left or wait == math.inf:
            return float(not wait)
        return _RACE * (1 + math.erf((deadline - wait) / math.sqrt(2 * (variance + 1 + deadline)))) / 2

    def _races(self, placed: Placed) -> tuple[float, str]:
        sheet, gains = self._sheet.adding(placed), {}
        for card, kinds, prize, stake, deadline, now in self._races_on:
            if placed.kind in kinds:
                after = self._chance(card, deadline, sheet)
                keen = self._temperament.races if after < 1 else 1
                # A completed objective's own points are already among the points now.
                gains[card.name] = prize * (stake * keen * (after - now) - (after == 1))
        for card in self._bans:
            if placed.kind in self._rules.counted_by(card):
                gains[card.name] = -card.points * (1 - (1 - _ABSTAIN) * self._ahead)
        return sum(gains.values()), max(gains, key=gains.__getitem__, default="")

    def _later(self, placed: Placed) -> float:
        temperament = self._temperament
        count = len(self._sheet.all(placed.kind))
        composed = self._composed(placed)
        if placed.form == "planet":
            return composed + _PLANET * (placed.orbit < 4) * temperament.systems * self._ahead
        if placed.form == "star":
            return composed
        return composed + self._growth(placed, count) + temperament.sets * min(count, 2) / 2 * self._ahead

    def _composed(self, placed: Placed) -> float:
        """What later objects will add to a count or a set, or take from it."""
        rules, rule = self._rules, self._rules.objects[placed.kind].scoring
        sheet, sheets, seat = self._sheet.adding(placed), self._view.sheets, self._seat
        if isinstance(rule, Sets):
            before, after = (counting.sets(rules, s, placed.kind, rule)[0] for s in (self._sheet, sheet))
            missing = sum(1 / max(self._offered(rules.kinds([name])), 0.02) for name in rule.partners)
            chance = _COMPLETE * (1 - math.exp(-self._left / missing))
            return rule.bonus * chance * (after == before)
        if not isinstance(rule, Counted) or rule.when_drawn:
            return 0
        sheets = (*sheets[:seat], sheet, *sheets[seat + 1 :])
        now = counting.amount(rule, counting.counted(rules, sheets, seat, placed, rule))
        more = self._offered(rules.kinds(rule.of)) * _TAKEN * _LANDS.get(rule.where, 1) * self._left
        whole, part = divmod(more if rule.counts == "objects" else more / 2, 1)
        then = rule.paid(now + int(whole)) * (1 - part) + rule.paid(now + int(whole) + 1) * part
        shared = len(sheet.all(placed.kind)) if rule.scores == "together" else 1
        return (then - rule.paid(now)) / shared

    def _growth(self, placed: Placed, count: int) -> float:
        """What a body's own rule will add as the game goes on."""
        rule = self._rules.objects[placed.kind].scoring
        if isinstance(rule, Series):
            third, second, first = (scoring.series_total(rule, count + more) for more in (2, 1, 0))
            return _SERIES * ((third - second) - (second - first)) * self._ahead
        if isinstance(rule, Majority):
            lead = (
                count + 1 - scoring.most_among_rivals(self._rules, self._view.sheets, self._seat, placed.kind)
            )
            lasting = {-1: 0.25, 0: 0.45, 1: 0.5, 2: 0.25}.get(lead, 0.05)
            won_now = lead == 0 or (lead == 1 and count == 0)
            # Whoever loses the lead usually keeps second place.
            at_stake = max(rule.bonus - rule.second, 0)
            return at_stake * ((lasting - won_now) * self._ahead + (lead == 1) * 0.6 * (1 - self._ahead))
        return 0.7 * rule.bonus * self._ahead if isinstance(rule, Neighbour | Near | Company) else 0
