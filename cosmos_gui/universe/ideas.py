"""Places where an object might go, with rough shapes that are quick to score."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely

from cosmos_gui.ink import bodies
from cosmos_gui.ink.strokes import Array, Geometry, Point, Stroke, as_stroke, circle, length, line, span_of
from cosmos_gui.universe import orbits, room
from cosmos_gui.universe.moves import Draw, Stamp
from cosmos_gui.universe.referee import sides_reached
from cosmos_gui.universe.rules import Rules
from cosmos_gui.universe.sheet import Offer, Placed, Sheet, bounds_of, quadrant_at

_DISC = circle((0, 0), 1, 16)


@dataclass(frozen=True)
class Idea:
    offer: Offer
    rough: Placed
    at: Point = (0, 0)
    scale: float = 1
    path: Stroke = ()

    def stamped(self, seat: int) -> Draw:
        stamp = None if self.rough.form == "belt" else Stamp((self.at[0], self.at[1]), 0, self.scale)
        return Draw(seat, self.offer.option, stamp=stamp, path=self.path)


@dataclass(frozen=True)
class Search:
    """Looks for up to about `effort` ideas for an option. `snug` ones waste the least room."""

    rules: Rules
    sheet: Sheet
    chance: random.Random
    effort: int
    snug: bool = False

    def ideas(self, offer: Offer, scale: float) -> list[Idea]:
        kind = self.rules.objects[offer.kind]
        radius = room.radius_of(self.rules, kind, scale)
        if kind.form == "planet":
            return list(self._planets(offer, scale, radius))
        free = room.places(self.rules, self.sheet, offer, scale)
        if free.is_empty:
            return []
        if kind.form == "belt":
            return list(self._belts(offer, free, radius))
        ideas = []
        for at in self._spots(free):
            quadrant = offer.quadrant or quadrant_at(self.rules, at)
            path = self._trail(quadrant, at, radius) if kind.form == "comet" else None
            trail = None if path is None else line(path).buffer(self.rules.paths.trail_width / 2, quad_segs=2)
            rough = Placed(offer.kind, kind.form, quadrant, _disc(at, radius), 2 * radius, trail=trail)
            ideas.append(Idea(offer, rough, at, scale, () if path is None else as_stroke(path)))
        return ideas

    def _some(self, points: Array, count: int) -> Array:
        return points[self.chance.sample(range(len(points)), min(count, len(points)))]

    def _spots(self, free: Geometry) -> list[Point]:
        """Places inside the free space, and on its corners, where an object touches its neighbours."""
        left, top, right, bottom = free.bounds
        uniform = self.chance.uniform
        thrown = np.array([(uniform(left, right), uniform(top, bottom)) for _ in range(self.effort * 3)])
        inside = thrown[shapely.contains_xy(free, *thrown.T)][
            : self.effort // 2 if self.snug else self.effort
        ]
        corners = self._some(shapely.get_coordinates(free.simplify(1.0)), self.effort - len(inside))
        return list(as_stroke(np.vstack([inside, corners])))

    def _planets(self, offer: Offer, scale: float, radius: float) -> Iterator[Idea]:
        for star, planets in self.sheet.systems.items():
            if not room.rings_may_hug(self.rules):
                for ring, spots in orbits.leeway(self.rules, self.sheet, star).rings(radius):
                    at = as_stroke(self._some(spots, 1))[0]
                    rough = Placed(offer.kind, "planet", star.quadrant, _disc(at, radius), system=shapely.polygons(ring), star=star, orbit=len(planets) + 1)
                    yield Idea(offer, rough, at, scale, as_stroke(ring))
                    break
                continue
            spots = room.planet_spots(self.rules, self.sheet, star, radius, 12)
            found = 0
            for at in as_stroke(self._some(spots, 2 + self.effort // 4)):
                inside = room.clear_orbit(self.rules, self.sheet, star, at, self.snug)
                if inside is not None:
                    body, orbit = _disc(at, radius), len(planets) + 1
                    rough = Placed(
                        offer.kind, "planet", star.quadrant, body, system=inside, star=star, orbit=orbit
                    )
                    yield Idea(offer, rough, at, scale, room.outline(inside))
                    found += 1
                    if found > self.effort // 8:
                        break

    def _belts(self, offer: Offer, free: Geometry, radius: float) -> Iterator[Idea]:
        """Straight paths, and paths with one bend, between corners of the free space."""
        assert offer.quadrant
        corners = self._some(shapely.get_coordinates(free.simplify(1.0)), 6 + self.effort)
        count, roomy = len(corners), free.buffer(0.01, quad_segs=1)
        first, second = np.triu_indices(count, 1)
        shapely.prepare(roomy)
        clear = shapely.covers(
            roomy, shapely.linestrings(np.stack([corners[first], corners[second]], axis=1))
        )
        sees = np.eye(count, dtype=bool)
        sees[first, second] = sees[second, first] = clear
        least = self.rules.objects[offer.kind].span - 2 * radius + 0.05
        long = np.hypot(*(corners[first] - corners[second]).T) >= least
        pairs = np.column_stack([first, second])[long & (sees[first] & sees[second]).any(axis=1)]
        for start, end in self._some(pairs, self.effort * 2):
            bends = np.flatnonzero(sees[start] & sees[end])
            path = corners[[start, end] if sees[start, end] else [start, self.chance.choice(bends), end]]
            body = line(path).buffer(radius, quad_segs=2)
            rough = Placed(offer.kind, "belt", offer.quadrant, body, span_of(line(path)) + 2 * radius)
            yield Idea(offer, rough, path=as_stroke(path))

    def _trail(self, quadrant: int, head: Point, radius: float) -> Array:
        """To the far side: straight, or when `snug` by way of as many bodies as its length allows."""
        box = bodies.grown(bounds_of(self.rules, quadrant), -self.rules.paths.end_zone / 2)
        sides = sides_reached(
            self.rules, quadrant, bodies.grown((head[0], head[1], head[0], head[1]), radius * 0.85)
        )
        side = self.chance.choice(sides or [0])
        axis = side % 2

        def through(stops: list[Point]) -> Array:
            end = list((head, *stops)[-1])
            end[axis] = box[(side + 2) % 4]
            end[1 - axis] = end[1 - axis] if stops else self.chance.uniform(box[1 - axis], box[3 - axis])
            path = np.array([head, *sorted(stops, key=lambda stop: abs(stop[axis] - head[axis])), end])
            path[0] += (path[1] - path[0]) * radius / max(math.dist(path[0], path[1]), radius)
            return path

        stops: list[Point] = []
        path = through(stops)
        centres = [placed.centre for placed in self.sheet.objects] if self.snug and not self.rules.curves.gentle_trails else []
        targets = [(x, y) for x, y in centres if bodies.within((x, y, x, y), box)]
        for target in self.chance.sample(targets, len(targets)):
            longer = through(sorted([*stops, target], key=lambda stop: abs(stop[axis] - head[axis])))
            if length(longer) < self.rules.paths.trail_length - 1:
                stops, path = [*stops, target], longer
        return path


def _disc(at: Point, radius: float) -> Geometry:
    return shapely.polygons(_DISC * radius + at)
