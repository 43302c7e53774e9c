"""The drawing in hand, before it is a move."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from cosmos_gui.ink import bodies
from cosmos_gui.ink.strokes import (
    Point,
    Stroke,
    as_stroke,
    enclosing,
    joined,
    line,
    rounded,
    span_of,
    transformed,
    winding,
    xy,
)
from cosmos_gui.universe import room, shapes
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.moves import Doodle, Draw, Stamp
from cosmos_gui.universe.rules import Kind, Rules
from cosmos_gui.universe.sheet import Offer, Sheet, bounds_of, quadrant_at

# A stroke that starts this near a path's end carries it on.
_JOIN = 3.0
_SCALES = (0.2, 4.0)


@dataclass(frozen=True, eq=False)
class Draft:
    view: Universe
    seat: int
    offer: Offer
    strokes: tuple[Stroke, ...] = ()
    stamp: Stamp | None = None
    path: Stroke = ()
    doodles: tuple[Doodle, ...] = ()
    ink: str = ""
    dragged: bool = False  # Pulled from the key, so it is moved and not drawn over.

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def sheet(self) -> Sheet:
        return self.view.sheets[self.seat]

    @property
    def kind(self) -> Kind:
        return self.rules.objects[self.offer.kind]

    @cached_property
    def move(self) -> Draw:
        return Draw(self.seat, self.offer.option, self.strokes, self.stamp, self.path, self.ink, self.doodles)

    @cached_property
    def outline(self) -> tuple[Stroke, ...]:
        """The strokes that make the body."""
        return shapes.strokes_of(self.rules, self.kind, self.move)

    @property
    def empty(self) -> bool:
        return not (self.strokes or self.stamp or self.path)

    @cached_property
    def disc(self) -> tuple[Point, float]:
        """The centre and radius of the body's ink."""
        centre, radius = enclosing(joined(self.outline or (self.path,)))
        return self.stamp.at if self.stamp else centre, radius + shapes.pen_of(self.rules, self.kind) / 2

    @property
    def offers_ring(self) -> bool:
        return self.kind.form == "planet" and bool(self.outline) and not self.path

    def holding(self, move: Draw) -> "Draft":
        return replace(self, strokes=move.strokes, stamp=move.stamp, path=move.path)

    def cleared(self) -> "Draft":
        return replace(self, strokes=(), stamp=None, path=(), dragged=False)

    def with_ring(self) -> "Draft":
        return replace(self, path=room.ring_through(self.rules, self.sheet, self.disc[0]))

    def completed(self) -> "Draft":
        """With the ring on offer, if the player has drawn none."""
        return self.with_ring() if self.offers_ring else self

    def is_path(self, stroke: Stroke) -> bool:
        """Whether a stroke is a ring, trail or belt, and no part of the body. So nobody presses 'next'."""
        form, points = self.kind.form, xy(stroke)
        if form not in ("planet", "comet"):
            return form == "belt"
        if form == "planet" and any(
            np.abs(winding(points, s.centre)).max() > 0.55 for s in self.sheet.systems
        ):
            return True
        oversize = span_of(line(points)) / (self.kind.span * self.rules.sizes.largest)
        if oversize > 0.4 and self._carries_on(stroke):
            return True
        return oversize > (1.3 if self.outline else 3.5 if form == "comet" else math.inf)

    def _carries_on(self, stroke: Stroke) -> bool:
        if not self.path or math.dist(self.path[-1][:2], stroke[0][:2]) > _JOIN:
            return False
        if self.kind.form != "planet":
            return True
        return not any(
            np.abs(winding(xy(self.path), star.centre)).max() > 0.85 for star in self.sheet.systems
        )

    def sketched(self, stroke: Stroke) -> "Draft":
        if not self.is_path(stroke):
            return (
                replace(self, strokes=(*self.outline, stroke), stamp=None, dragged=False)
                ._trail_outwards()
                ._rounded()
            )
        if self._carries_on(stroke):
            stroke = self.path + stroke
        elif self.kind.form == "belt" and self.path and math.dist(self.path[0][:2], stroke[0][:2]) <= _JOIN:
            stroke = self.path[::-1] + stroke
        return replace(self, path=stroke, dragged=bool(self.stamp))._trail_outwards()

    def _trail_outwards(self) -> "Draft":
        if self.kind.form != "comet" or not (self.path and self.outline):
            return self
        start, end = (math.dist(self.disc[0], self.path[index][:2]) for index in (0, -1))
        return replace(self, path=self.path[::-1]) if end < start else self

    def erased(self, start: Point, end: Point, reach: float) -> "Draft":
        """Without the strokes that an eraser touches on its way."""
        sweep = (
            shapely.linestrings([start[:2], end[:2]]) if start[:2] != end[:2] else shapely.Point(start[:2])
        )

        def spared(stroke: Stroke) -> bool:
            return not stroke or line(xy(stroke)).distance(sweep) > reach

        kept = replace(
            self,
            strokes=tuple(filter(spared, self.strokes)),
            stamp=self.stamp if self.stamp and all(map(spared, self.outline)) else None,
            path=self.path if spared(self.path) else (),
            doodles=tuple(doodle for doodle in self.doodles if spared(doodle.points)),
        )
        return self if kept.move == self.move else kept

    def stamped(self, at: Point) -> "Draft":
        """The key's picture at a place, with the ring, trail or path that it needs."""
        x, y = round(at[0], 3), round(at[1], 3)
        if self.kind.form == "belt":
            half = (self.kind.span - self.rules.paths.belt_width) / 2 + 0.25
            return replace(self, path=rounded(((x - half, y), (x + half, y))), dragged=True)
        turn, scale = (self.stamp.turn, self.stamp.scale) if self.stamp else (0, 1)
        draft = replace(self, strokes=(), stamp=Stamp((x, y), turn, scale), path=(), dragged=True)
        return draft.with_trail() if self.kind.form == "comet" else draft.completed()

    def with_trail(self, end: Point | None = None) -> "Draft":
        """A straight trail: to `end`, or across to the side opposite the head's nearest."""
        head, radius = self.disc
        if end is None:
            quadrant = self.offer.quadrant or quadrant_at(self.rules, head)
            box = bodies.grown(bounds_of(self.rules, quadrant), -self.rules.paths.end_zone / 2)
            gaps = (head[0] - box[0], head[1] - box[1], box[2] - head[0], box[3] - head[1])
            far = (gaps.index(min(gaps)) + 2) % 4
            end = (head[0], box[far]) if far % 2 else (box[far], head[1])
        share = min(radius * 0.9 / max(math.dist(head, end[:2]), 1e-6), 1)
        start = tuple(h + (e - h) * share for h, e in zip(head, end))
        return replace(self, path=rounded((start, end[:2])))

    def with_end(self, index: int, at: Point) -> "Draft":
        """With the first (0) or last (-1) point of the path pulled to a new place."""
        if self.kind.form == "comet" and len(self.path) == 2 and self.outline:
            return self.with_trail(at)
        pivot, held = self.path[-1 - index], self.path[index]
        was, now = (complex(p[0] - pivot[0], p[1] - pivot[1]) for p in (held, at))
        if abs(was) < 0.5 or abs(now) < 0.5:
            return self
        change = now / was
        turn = math.degrees(math.atan2(change.imag, change.real))
        return replace(self, path=rounded(transformed(self.path, pivot, pivot, min(abs(change), 10), turn)))

    def bent(self, at: Point) -> "Draft":
        """With a dragged trail or belt curved through a point."""
        start, end = np.array(self.path[0][:2]), np.array(self.path[-1][:2])
        t = np.linspace(0, 1, 17)[:, None]
        bulge = np.array(at[:2]) - (start + end) / 2
        return replace(self, path=as_stroke(start + t * (end - start) + 4 * t * (1 - t) * bulge))

    def adjusted(
        self, dx: float = 0, dy: float = 0, scale: float = 1, turn: float = 0, whole: bool = True
    ) -> "Draft":
        """Moved, and scaled and turned about its middle. Unless `whole`, a ring or trail stays put."""
        (centre, radius), size = self.disc, self.rules.sheet.size
        to = tuple(min(max(old + change, 0), size) for old, change in zip(centre, (dx, dy)))
        if scale != 1:
            least, most = (limit * self.kind.span / 2 / radius for limit in _SCALES)
            scale = min(max(scale, min(least, 1)), max(most, 1))
        if self.kind.form == "belt":
            return replace(self, path=transformed(self.path, centre, to, scale, turn))._rounded()
        if self.stamp:
            stamp = Stamp(
                self.stamp.at, round((self.stamp.turn + turn) % 360, 2), round(self.stamp.scale * scale, 4)
            )
            draft = replace(self, stamp=stamp).stamped(to)
            if not whole:
                return replace(draft, path=self.path)
            aimed = self.kind.form == "comet" and self.path and self.path != self.with_trail().path
            return draft.with_trail(self.path[-1]) if aimed else draft
        strokes = tuple(transformed(stroke, centre, to, scale, turn) for stroke in self.strokes)
        path = transformed(self.path, centre, to) if whole else self.path
        return replace(self, strokes=strokes, path=path)._rounded()

    def _rounded(self) -> "Draft":
        return replace(self, strokes=tuple(map(rounded, self.strokes)), path=rounded(self.path))
