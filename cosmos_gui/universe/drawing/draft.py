"""The drawing in hand, before it is a move."""

import cmath
import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from cosmos_gui.ink import bodies
from cosmos_gui.ink.runs import unlooped
from cosmos_gui.ink.strokes import Point, Stroke, as_stroke, enclosing, joined, line, rounded, transformed, xy
from cosmos_gui.universe.drawing.reading.lines import PATHS, ROLES, Line, Role, is_plain, read
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Doodle, Draw, Stamp
from cosmos_gui.universe.engine.rules import Kind, Rules
from cosmos_gui.universe.engine.sheet import Offer, Sheet, bounds_of, quadrant_at
from cosmos_gui.universe.space import free_space

_SCALES = (0.2, 4.0)
_SHADING = 0.8  # A doodle with this share inside the player's objects is cut to them.


@dataclass(frozen=True, eq=False)
class Draft:
    view: Universe
    seat: int
    offer: Offer
    lines: tuple[Line, ...] = ()
    stamp: Stamp | None = None
    path: Stroke = ()  # Read from the lines, or given with a stamp.
    doodles: tuple[Doodle, ...] = ()
    ink: str = ""
    dragged: bool = False  # Pulled from the key or drawn big, so it is moved and not drawn over.
    big_strokes: tuple[Stroke, ...] = ()  # Once it has a place, its first lines are these, shrunk.

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def sheet(self) -> Sheet:
        return self.view.sheets[self.seat]

    @property
    def kind(self) -> Kind:
        return self.rules.objects[self.offer.kind]

    @property
    def roles(self) -> tuple[Role, ...]:
        """What a stroke of this object can be."""
        return ROLES[self.kind.form]

    def _read_as(self, *roles: Role) -> tuple[Stroke, ...]:
        return tuple(drawn.points for drawn in self.lines if drawn.role in roles)

    @cached_property
    def strokes(self) -> tuple[Stroke, ...]:
        return self._read_as("body")

    @cached_property
    def path_ink(self) -> tuple[Stroke, ...]:
        """The player's own rocks, dashes or fan. A plain line needs none, since it is the path."""
        own = self._read_as(*PATHS)
        return () if is_plain(own, self.path) else own

    @cached_property
    def decoration(self) -> tuple[Doodle, ...]:
        return self.doodles + tuple(Doodle(stroke, self.ink, True) for stroke in self._read_as("aside"))

    @cached_property
    def move(self) -> Draw:
        option, ink = self.offer.option, self.ink
        return Draw(
            self.seat, option, self.strokes, self.stamp, self.path, ink, self.decoration, self.path_ink
        )

    @cached_property
    def outline(self) -> tuple[Stroke, ...]:
        """The strokes that make the body."""
        return shapes.strokes_of(self.rules, self.kind, self.move)

    @property
    def empty(self) -> bool:
        """Whether nothing of the object is on the sheet. There may be decoration."""
        return not (self.strokes or self.stamp or self.path)

    @property
    def unplaced(self) -> bool:
        """Whether it is drawn big, and the player has yet to say where it goes."""
        return bool(self.big_strokes) and self.empty

    @property
    def begun(self) -> bool:
        """Whether there is any of the object, with a place or without."""
        return not self.empty or self.unplaced

    @property
    def blank(self) -> bool:
        return not (self.begun or self.lines or self.doodles)

    @cached_property
    def points(self) -> int:
        inked = (*(drawn.points for drawn in self.lines), *(doodle.points for doodle in self.doodles))
        return len(self.path) + sum(map(len, inked))

    @cached_property
    def disc(self) -> tuple[Point, float]:
        """The centre and radius of the body's ink."""
        centre, radius = enclosing(joined(self.outline or (self.path,)))
        return self.stamp.at if self.stamp else centre, radius + shapes.pen_of(self.rules, self.kind) / 2

    @property
    def offers_ring(self) -> bool:
        return self.kind.form == "planet" and bool(self.outline) and not self.path

    def holding(self, move: Draw) -> "Draft":
        """With a move's object in place of this one."""
        lines = [Line(stroke) for stroke in move.strokes if stroke and self.kind.form != "belt"]
        path = move.path if self.roles[-2] in PATHS else ()
        if path:
            own = move.path_ink or (() if self.dragged else (path,))
            lines += [Line(stroke, self.roles[-2]) for stroke in own if stroke]
        return replace(self, lines=tuple(lines), stamp=move.stamp, path=path, big_strokes=())

    def _without(self, *roles: Role) -> tuple[Line, ...]:
        return tuple(drawn for drawn in self.lines if drawn.role not in roles)

    def cleared(self) -> "Draft":
        return replace(self, lines=(), stamp=None, path=(), dragged=False, big_strokes=())

    def with_path(self, path: Stroke) -> "Draft":
        """With a ready-made ring, trail or belt in place of any that was drawn."""
        lines = self._without(*PATHS)
        return replace(
            self, lines=lines, path=path, big_strokes=self.big_strokes if lines == self.lines else ()
        )

    def with_asides_of(self, other: "Draft") -> "Draft":
        """Decoration belongs to the sheet, so it follows the player from card to card."""
        if self._read_as("aside") == other._read_as("aside"):
            return self
        asides = tuple(Line(stroke, "aside", True) for stroke in other._read_as("aside"))
        lines = self._without("aside")
        big_strokes = self.big_strokes if lines == self.lines or self.unplaced else ()
        return replace(self, lines=lines + asides, big_strokes=big_strokes)

    def with_ring(self) -> "Draft":
        return self.with_path(free_space.ring_through(self.rules, self.sheet, *self.disc))

    def completed(self) -> "Draft":
        """With the ring on offer, if the player has drawn none."""
        return self.with_ring() if self.offers_ring else self

    def read(self, lines: tuple[Line, ...]) -> "Draft":
        """With these lines, all read afresh. A stamp that is drawn on becomes part of the sketch."""
        stamped = tuple(Line(rounded(stroke), told=True) for stroke in self.outline) if self.stamp else ()
        lines, path = read(self.rules, self.sheet, self.offer, stamped + lines)
        given = () if self._read_as(*PATHS) else self.path
        own = lines[len(stamped) :]
        if self.stamp and all(drawn.role != "body" for drawn in own):
            return replace(self, lines=own, path=path or given)
        draft = replace(self, lines=lines, stamp=None, path=path or given)
        same = draft.outline == self.outline and (draft.empty or not self.unplaced)
        return draft if same else replace(draft, dragged=False, big_strokes=())

    def sketched(self, stroke: Stroke) -> "Draft":
        parts = unlooped(stroke, 1.7 * self.kind.span) if len(self.roles) > 2 else (stroke,)
        return self.read((*self.lines, *(Line(rounded(part)) for part in parts)))

    def retagged(self, indices: Collection[int], role: Role) -> "Draft":
        return self.read(
            tuple(
                Line(drawn.points, role, True) if n in indices else drawn
                for n, drawn in enumerate(self.lines)
            )
        )

    def doodled(self, stroke: Stroke, ink: str) -> "Draft":
        """Shading is cut to the object that it is in. Anything else is kept whole."""
        owned = [placed.body for placed in self.sheet.objects]
        owned += [joined(self.outline).convex_hull] if self.outline else []
        inside = np.zeros(len(stroke), dtype=bool)
        for body in owned:
            inside |= shapely.contains_xy(body, *xy(stroke).T)
        doodle = Doodle(rounded(stroke), ink, bool(inside.mean() < _SHADING))
        return replace(self, doodles=(*self.doodles, doodle))

    def erased(self, start: Point, end: Point, reach: float) -> "Draft":
        """Without the strokes that an eraser touches on its way."""
        spared = sparing(start, end, reach)
        lines = tuple(drawn for drawn in self.lines if spared(drawn.points))
        kept = replace(
            self,
            stamp=self.stamp if self.stamp and all(map(spared, self.outline)) else None,
            path=self.path if self._read_as(*PATHS) or spared(self.path) else (),
            doodles=tuple(doodle for doodle in self.doodles if spared(doodle.points)),
        )
        if self.unplaced:
            kept = replace(kept, lines=lines)
        elif lines != self.lines:
            kept = replace(kept.read(lines), big_strokes=())
        return self if kept.move == self.move else kept

    def stamped(self, at: Point) -> "Draft":
        """The key's picture at a place, with the ring, trail or path that it needs."""
        x, y = round(at[0], 3), round(at[1], 3)
        draft = replace(self, lines=self._without("body", *PATHS), path=(), dragged=True, big_strokes=())
        if self.kind.form == "belt":
            half = (self.kind.span - self.rules.paths.belt_width) / 2 + 0.25
            return replace(draft, path=rounded(((x - half, y), (x + half, y))))
        turn, scale = (self.stamp.turn, self.stamp.scale) if self.stamp else (0, 1)
        draft = replace(draft, stamp=Stamp((x, y), turn, scale))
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
        return self.with_path(rounded((start, end[:2])))

    def aimed(self, end: Point | None = None) -> "Draft":
        """As `with_trail`, but a tail of the player's own is kept, and turned that way."""
        straight = self.with_trail(end)
        return self.laid(straight.path) if self._read_as(*PATHS) else straight

    def laid(self, path: Stroke) -> "Draft":
        """With the ends of its belt or trail where this path's are."""
        was, wanted = (complex(*ends[-1][:2]) - complex(*ends[0][:2]) for ends in (self.path, path))
        if abs(was) < 1 or abs(wanted) < 1:
            return self
        change = wanted / was
        return self.carried(PATHS, self.path[0], path[0], abs(change), math.degrees(cmath.phase(change)))

    def with_end(self, index: int, at: Point) -> "Draft":
        """With the first (0) or last (-1) point of the path pulled to a new place."""
        if self.kind.form == "comet" and len(self.path) == 2 and self.outline and not self.path_ink:
            return self.with_trail(at)
        pivot, held = self.path[-1 - index], self.path[index]
        was, now = (complex(p[0] - pivot[0], p[1] - pivot[1]) for p in (held, at))
        if abs(was) < 0.5 or abs(now) < 0.5:
            return self
        change = now / was
        turn = math.degrees(math.atan2(change.imag, change.real))
        return self.carried(PATHS, pivot, pivot, min(abs(change), 10), turn)

    def bent(self, at: Point) -> "Draft":
        """With a dragged trail or belt curved through a point."""
        start, end = np.array(self.path[0][:2]), np.array(self.path[-1][:2])
        t = np.linspace(0, 1, 17)[:, None]
        bulge = np.array(at[:2]) - (start + end) / 2
        return self.with_path(as_stroke(start + t * (end - start) + 4 * t * (1 - t) * bulge))

    def adjusted(
        self, dx: float = 0, dy: float = 0, scale: float = 1, turn: float = 0, whole: bool = True
    ) -> "Draft":
        """Moved, and scaled and turned about its middle. Unless `whole`, a ring or trail stays put."""
        (centre, radius), size = self.disc, self.rules.sheet.size
        to = tuple(min(max(old + change, 0), size) for old, change in zip(centre, (dx, dy)))
        if scale != 1:
            least, most = (limit * self.kind.span / 2 / radius for limit in self._scales)
            scale = min(max(scale, min(least, 1)), max(most, 1))
        if self.kind.form == "belt":
            return self.carried(PATHS, centre, to, scale, turn)
        if self.stamp:
            turn, scale = round((self.stamp.turn + turn) % 360, 2), round(self.stamp.scale * scale, 4)
            draft = replace(self, stamp=Stamp((round(to[0], 3), round(to[1], 3)), turn, scale))
        else:
            draft = self.carried(("body",), centre, to, scale, turn)
        if not whole or not self.path:
            return draft
        if self._read_as(*PATHS) and not (self.dragged and self.kind.form == "comet"):
            return draft.carried(PATHS, centre, to)
        if self.kind.form == "planet":
            return draft.with_ring()
        aimed = math.dist(self.path[-1][:2], self.with_trail().path[-1]) > 0.01
        return draft.aimed(self.path[-1] if aimed else None)

    @property
    def _scales(self) -> tuple[float, float]:
        """How small and how large a handle may make it, as shares of the key."""
        sizes = self.rules.sizes
        return (sizes.smallest + 0.005, sizes.largest - 0.005) if self.stamp else _SCALES

    def carried(
        self, roles: tuple[Role, ...], about: Point, to: Point, scale: float = 1, turn: float = 0
    ) -> "Draft":
        def carry(stroke: Stroke) -> Stroke:
            return rounded(transformed(stroke, about, to, scale, turn))

        # What was drawn big beside the object stays beside it.
        beside = len(self.big_strokes) if self.roles[0] in roles else 0
        lines = (
            Line(carry(d.points), d.role, d.told)
            if d.role in roles or (d.role == "aside" and n < beside)
            else d
            for n, d in enumerate(self.lines)
        )
        return replace(self, lines=tuple(lines), path=self.path if "body" in roles else carry(self.path))


def sparing(start: Point, end: Point, reach: float) -> Callable[[Stroke], bool]:
    """Tells whether an eraser on its way from `start` to `end` misses a stroke."""
    sweep = shapely.linestrings([start[:2], end[:2]]) if start[:2] != end[:2] else shapely.Point(start[:2])
    return lambda stroke: not stroke or line(xy(stroke)).distance(sweep) > reach
