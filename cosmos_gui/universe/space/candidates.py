"""Places where an object might go, with rough shapes that are quick to score."""

import itertools
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely

from cosmos_gui.core.checkpoint import Checkpoint, never_wait
from cosmos_gui.ink import bodies
from cosmos_gui.ink.strokes import (
    Array,
    Geometry,
    Point,
    Stroke,
    as_stroke,
    circle,
    line,
    resampled,
    span_of,
    xy,
)
from cosmos_gui.universe.engine import curves, scoring
from cosmos_gui.universe.engine.moves import Draw, Stamp
from cosmos_gui.universe.engine.referee import sides_reached
from cosmos_gui.universe.engine.rules import Between, Rules, Span
from cosmos_gui.universe.engine.sheet import Offer, Placed, Sheet, bounds_of, quadrant_at
from cosmos_gui.universe.space import free_space, orbits

_DISC = circle((0, 0), 1, 16)
_BELT_BOWS = (0.04, 0.09, 0.14, 0.2, 0.27, 0.36)


@dataclass(frozen=True, eq=False)
class Candidate:
    offer: Offer
    rough: Placed
    at: Point = (0, 0)
    scale: float = 1
    path: Stroke = ()

    def stamped(self, seat: int) -> Draw:
        stamp = None if self.rough.form == "belt" else Stamp((self.at[0], self.at[1]), 0, self.scale)
        return Draw(seat, self.offer.option, stamp=stamp, path=self.path)


@dataclass(frozen=True)
class CandidateSearch:
    """Looks for up to about `effort` candidates for an option.

    `snug` ones waste the least room, and aim their trails and belts. `anywhere` ones are spread evenly.
    """

    rules: Rules
    sheet: Sheet
    chance: random.Random
    effort: int
    snug: bool = False
    anywhere: bool = False
    checkpoint: Checkpoint = never_wait

    def candidates(self, offer: Offer, scale: float) -> list[Candidate]:
        self.checkpoint()
        kind = self.rules.objects[offer.kind]
        radius = free_space.radius_of(self.rules, kind, scale)
        if kind.form == "planet":
            return list(self._planets(offer, scale, radius))
        free = free_space.places(self.rules, self.sheet, offer, scale)
        if free.is_empty:
            return []
        if kind.form == "belt":
            return list(self._belts(offer, free, radius))
        spots = self._spots(free, self.effort)
        if kind.form == "comet":
            return list(self._comets(offer, scale, radius, spots))
        discs = shapely.polygons(_DISC * radius + spots[:, None])
        return [
            Candidate(
                offer, Placed(offer.kind, kind.form, self._quadrant(offer, at), disc, 2 * radius), at, scale
            )
            for at, disc in zip(as_stroke(spots), discs)
        ]

    def _quadrant(self, offer: Offer, at: Point) -> int:
        return offer.quadrant or quadrant_at(self.rules, at)

    def _dice(self) -> np.random.Generator:
        return np.random.default_rng(self.chance.getrandbits(32))

    def _some(self, points: Array, count: int) -> Array:
        return points[self.chance.sample(range(len(points)), min(count, len(points)))]

    def _spots(self, free: Geometry, count: int) -> Array:
        """Places inside the free space, and on its corners, where an object touches its neighbours."""
        left, top, right, bottom = free.bounds
        thrown = self._dice().uniform((left, top), (right, bottom), (count * 3 + 40 * self.anywhere, 2))
        inside = thrown[shapely.contains_xy(free, *thrown.T)][: count // 2 if self.snug else count]
        if self.anywhere and len(inside):
            return inside
        outline = shapely.simplify(free, 1.0, preserve_topology=False)
        corners = np.array(list(dict.fromkeys(as_stroke(shapely.get_coordinates(outline or free)))))
        return np.vstack([inside, self._some(corners, count - len(inside))])

    def _planets(self, offer: Offer, scale: float, radius: float) -> Iterator[Candidate]:
        rings = self._hugging_rings if free_space.rings_may_hug(self.rules) else self._round_rings
        for star, planets in self.sheet.systems.items():
            for at, inside, path in rings(star, radius):
                self.checkpoint()
                rough = Placed(
                    offer.kind,
                    "planet",
                    star.quadrant,
                    _disc(at, radius),
                    2 * radius,
                    system=inside,
                    star=star,
                    orbit=len(planets) + 1,
                )
                yield Candidate(offer, rough, at, scale, path)

    def _round_rings(self, star: Placed, radius: float) -> Iterator[tuple[Point, Geometry, Stroke]]:
        # A hand seldom draws a true circle. Later rings follow the first.
        slant = self.chance.random() if not self.sheet.systems[star] and self.chance.random() < 0.5 else None
        rings = orbits.leeway(self.rules, self.sheet, star).rings(radius, slant=slant)
        for ring, spots in itertools.islice(rings, 1):
            inside, path = shapely.polygons(ring), as_stroke(ring)
            yield from ((at, inside, path) for at in as_stroke(self._some(spots, 1 + self.effort // 5)))

    def _hugging_rings(self, star: Placed, radius: float) -> Iterator[tuple[Point, Geometry, Stroke]]:
        spots = self._some(
            free_space.planet_spots(self.rules, self.sheet, star, radius, 12), 2 + self.effort // 4
        )
        rings = (
            (at, free_space.clear_orbit(self.rules, self.sheet, star, at, self.snug))
            for at in as_stroke(spots)
        )
        found = ((at, inside, free_space.outline(inside)) for at, inside in rings if inside is not None)
        return itertools.islice(found, 1 + self.effort // 8)

    def _belts(self, offer: Offer, free: Geometry, radius: float) -> Iterator[Candidate]:
        kind, quadrant = self.rules.objects[offer.kind], offer.quadrant
        assert quadrant
        least, roomy = kind.span - 2 * radius + 0.1, free.buffer(0.01, quad_segs=1)
        shapely.prepare(roomy)
        long_pays = isinstance(kind.scoring, Span)
        paths = self._curved_belts(roomy, least, math.inf if long_pays else least + 9)
        if (
            self.snug
            and isinstance(kind.scoring, Between)
            and paths
            and (
                joins := list(scoring.open_pairs(self.sheet.objects, quadrant, kind.scoring.blocks).values())
            )
        ):
            parting = shapely.intersects(shapely.linestrings(paths), shapely.multilinestrings(joins))
            paths = [*itertools.compress(paths, parting)][: self.effort // 2] + paths
        paths = paths[: self.effort]
        if long_pays or not paths:
            paths += self._bent_belts(free, roomy, least)
        for path in paths:
            self.checkpoint()
            stroke, middle = as_stroke(path), line(path)
            body, span = middle.buffer(radius, quad_segs=2), span_of(middle) + 2 * radius
            yield Candidate(offer, Placed(offer.kind, "belt", quadrant, body, span, path=stroke), path=stroke)

    def _curved_belts(self, roomy: Geometry, least: float, most: float) -> list[Array]:
        dice, spots = (
            self._dice(),
            self._spots(roomy.buffer(-0.05, quad_segs=1) or roomy, 14 + 2 * self.effort),
        )
        apart = np.hypot(*(spots[:, None] - spots).T)
        first, second = np.nonzero((apart >= least) & (apart <= most))
        if not len(first):
            return []
        picks = dice.integers(len(first), size=20 + 12 * self.effort)
        bows = dice.choice(_BELT_BOWS, len(picks))
        paths = curves.arcs(spots[first[picks]], spots[second[picks]], bows, 13)
        return list(paths[shapely.covers(roomy, shapely.linestrings(paths))])

    def _bent_belts(self, free: Geometry, roomy: Geometry, least: float) -> list[Array]:
        """Straight paths, and paths with one bend, between corners of the free space."""
        corners = self._some(shapely.get_coordinates(free.simplify(1.0)), 10 + self.effort)
        first, second = np.triu_indices(len(corners), 1)
        chords = shapely.linestrings(np.stack([corners[first], corners[second]], axis=1))
        sees = np.eye(len(corners), dtype=bool)
        sees[first, second] = sees[second, first] = shapely.covers(roomy, chords)
        long = np.hypot(*(corners[first] - corners[second]).T) >= least
        pairs = np.column_stack([first, second])[long & (sees[first] & sees[second]).any(axis=1)]
        return [
            corners[[a, b] if sees[a, b] else [a, self.chance.choice(np.flatnonzero(sees[a] & sees[b])), b]]
            for a, b in self._some(pairs, self.effort)
        ]

    def _comets(self, offer: Offer, scale: float, radius: float, heads: Array) -> Iterator[Candidate]:
        """Each head with an even curve to the far side. A `snug` search keeps those that cross the most."""
        assert offer.quadrant
        limits, dice = self.rules.paths, self._dice()
        box = np.array(bodies.grown(bounds_of(self.rules, offer.quadrant), -min(limits.end_zone / 2, 3)))
        reach = (bodies.grown((x, y, x, y), radius * 0.85) for x, y in heads.tolist())
        sides = np.array(
            [self.chance.choice(sides_reached(self.rules, offer.quadrant, r) or [0]) for r in reach]
        )
        tries = 16 if self.snug else 1
        heads, sides = np.repeat(heads, tries, axis=0), np.repeat(sides, tries)
        ends = dice.uniform(box[:2], box[2:], (len(heads), 2))
        ends[np.arange(len(ends)), sides % 2] = box[(sides + 2) % 4]
        bows = dice.uniform(-0.85, 0.85, len(heads)) * min(self.rules.curves.trail_bow, 0.25)
        trails = curves.arcs(heads, ends, bows)
        astray = ((trails < box[:2] - 0.1) | (trails > box[2:] + 0.1))[:, 1:].any(axis=(1, 2))
        astray |= np.hypot(*np.diff(trails, axis=1).T).sum(axis=0) > limits.trail_length
        trails[astray] = curves.arcs(heads, ends, bows * 0)[astray]
        best = np.arange(len(heads))
        if self.snug:
            crossed = self._crossed(trails).reshape(-1, tries)
            best = crossed.argmax(axis=1) + np.arange(len(crossed)) * tries
            best = best[np.argsort(-crossed.max(axis=1), kind="stable")][: 2 + self.effort // 3]
        for at, trail in zip(as_stroke(heads[best]), trails[best]):
            path = trail[max(int((np.hypot(*(trail - at).T) < radius).sum()) - 1, 0) :].copy()
            path[0] = at + (path[1] - at) * min(radius / max(math.dist(at, path[1]), 1e-6), 0.95)
            band = line(path).buffer(limits.trail_width / 2, quad_segs=2)
            rough = Placed(offer.kind, "comet", offer.quadrant, _disc(at, radius), 2 * radius, trail=band)
            yield Candidate(offer, rough, at, scale, as_stroke(path))

    def _crossed(self, trails: Array) -> Array:
        """Roughly: a body counts as the disc of its area, and a belt as discs along its path."""
        points, counts = trails @ np.array([1, 1j]), np.zeros(len(trails), dtype=int)
        (left, top), (right, bottom) = trails.min(axis=(0, 1)), trails.max(axis=(0, 1))
        for placed in self.sheet.objects:
            if bodies.apart(placed.bounds, (left, top, right, bottom)):
                continue
            if placed.form == "belt":
                centres, radius = resampled(xy(placed.path), 8), self.rules.paths.belt_width / 2
            else:
                centres, radius = np.array([placed.heart]), math.sqrt(placed.main.area / math.pi) + 0.5
            counts += (np.abs(points[..., None] - centres @ np.array([1, 1j])) < radius).any(axis=(1, 2))
        return counts


def _disc(at: Point, radius: float) -> Geometry:
    return shapely.polygons(_DISC * radius + at)
