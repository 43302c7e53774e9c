"""What paint is put on, in each game. Both are measured in millimetres, so a brush is alike on either."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import shapely

from cosmos_gui.core.painting import Brush, GivenName, PaintStroke, Pins, PlayerPaint
from cosmos_gui.ink.strokes import Array, Geometry, Point, line, xy
from cosmos_gui.paint import points as stored
from cosmos_gui.paint.fill import enclosed
from cosmos_gui.twinkle.engine.layout import NODE, Position
from cosmos_gui.universe.engine.sheet import Placed, Sheet

BRANCH = 30  # The usual length of a Twinkle branch.
_NEAR = 1.0


class Ground(ABC):
    """Turns what a hand did into strokes and names, and finds them again when things have moved."""

    @abstractmethod
    def thing_at(self, at: Point) -> str:
        """The id of the object or star at a point, or nothing."""

    @abstractmethod
    def middle(self, thing: str) -> Point | None:
        """None if there is no such thing now."""

    @abstractmethod
    def points(self, stroke: PaintStroke) -> Array | None:
        """Where a stroke lies now. None while its object is taken back."""

    @abstractmethod
    def _anchored(self, id: str, brush: Brush, table: Array, on: str) -> PaintStroke: ...

    def body(self, thing: str) -> Geometry:
        """What paint on a thing stays inside. None if paint does not go on it."""
        return None

    def _lines(self, thing: str) -> list[Array]:
        return []

    def stroke(
        self, id: str, brush: Brush, points: Sequence[Sequence[float]] | Array, on: str | None = None
    ) -> PaintStroke:
        """On the object where it starts, unless `on` names one, or is empty for the sky."""
        table = stored.thinned(stored.rows(points))
        on = self.thing_at(tuple(table[0, :2])) if on is None else on
        return self._anchored(id, brush, table, "" if self.body(on) is None else on)

    def fill(self, id: str, colour: str, at: Point, paint: PlayerPaint) -> PaintStroke | None:
        """The part about a point that drawn lines, pen and pencil enclose. None if it is open sky."""
        on = self.thing_at(at)
        on = "" if self.body(on) is None else on
        own = (self.points(s) for s in paint.strokes if s.on == on and s.brush.tool in ("pen", "pencil"))
        lines = [*self._lines(on), *(points for points in own if points is not None)]
        outline = enclosed(lines, at, self.body(on))
        return None if outline is None else self.stroke(id, Brush("fill", colour), outline, on)

    def name(self, id: str, name: str, at: Point) -> GivenName:
        on = self.thing_at(at)
        return GivenName(id, " ".join(name.split()), on, (0, 0) if on else (round(at[0], 1), round(at[1], 1)))

    def named(self, paint: PlayerPaint) -> list[tuple[GivenName, Point]]:
        """Each name whose thing is there, with its place."""
        places = ((name, self.middle(name.on) if name.on else name.at) for name in paint.names)
        return [(name, at) for name, at in places if at is not None]

    def pen_lines(self, paint: PlayerPaint) -> list[Geometry]:
        """Of the loose strokes."""
        drawn = (self.points(s) for s in paint.strokes if s.brush.tool == "pen" and not s.on)
        return [line(points[:, :2]) for points in drawn if points is not None]

    def touched(self, paint: PlayerPaint, path: Sequence[Point], reach: float) -> list[PaintStroke]:
        """What an eraser meets, the uppermost first."""
        rubbed, found = line(xy(path)), []
        for stroke in reversed(paint.strokes):
            if (points := self.points(stroke)) is None:
                continue
            filled = stroke.brush.tool == "fill" and len(points) > 3
            shape = shapely.polygons(points[:, :2]) if filled else line(points[:, :2])
            if shapely.dwithin(shape, rubbed, reach + stroke.brush.width / 2) and (
                not stroke.on or shapely.dwithin(self.body(stroke.on), rubbed, reach)
            ):
                found.append(stroke)
        return found


def object_ids(objects: Iterable[Placed]) -> dict[str, Placed]:
    """Round and kind. So an object that is taken back, moved and played again keeps its paint."""
    ids: dict[str, Placed] = {}
    for placed in objects:
        name = f"{placed.round} {placed.kind}"
        while name in ids:
            name += "+"
        ids[name] = placed
    return ids


def middle_of(placed: Placed) -> Point:
    left, top, right, bottom = placed.body.bounds
    return (left + right) / 2, (top + bottom) / 2


class SheetGround(Ground):
    def __init__(self, sheet: Sheet) -> None:
        self.objects = object_ids(placed for placed in sheet.objects if placed.strokes)
        self._middles = {name: middle_of(placed) for name, placed in self.objects.items()}

    def thing_at(self, at: Point) -> str:
        gaps = {name: placed.body.distance(shapely.Point(at[:2])) for name, placed in self.objects.items()}
        return min((name for name, gap in gaps.items() if gap <= _NEAR), key=gaps.__getitem__, default="")

    def middle(self, thing: str) -> Point | None:
        return self._middles.get(thing)

    def body(self, thing: str) -> Geometry:
        return self.objects[thing].body if thing in self.objects else None

    def points(self, stroke: PaintStroke) -> Array | None:
        middle = self.middle(stroke.on) if stroke.on else (0, 0)
        return None if middle is None else stored.unpacked(stroke.points) + (*middle, 0, 0)

    def _anchored(self, id: str, brush: Brush, table: Array, on: str) -> PaintStroke:
        return PaintStroke(id, brush, stored.packed(table - (*(self.middle(on) or (0, 0)), 0, 0)), on)

    def _lines(self, thing: str) -> list[Array]:
        if not thing:
            return [xy(placed.path) for placed in self.objects.values() if placed.form == "planet"]
        placed = self.objects[thing]
        return [xy(s) for s in (placed.path_ink if placed.form == "belt" else placed.strokes) if s]


class SkyGround(Ground):
    """A figure is pinned to the stars near it, and stretches as they move."""

    def __init__(self, places: Mapping[str, Position]) -> None:
        """From `layout.arrange`."""
        self.stars = {name: (x * BRANCH, y * BRANCH) for name, (x, y) in places.items()}

    def thing_at(self, at: Point) -> str:
        gaps = {name: np.hypot(x - at[0], y - at[1]) for name, (x, y) in self.stars.items()}
        return min(
            (name for name in gaps if gaps[name] <= NODE * BRANCH / 2), key=gaps.__getitem__, default=""
        )

    def middle(self, thing: str) -> Point | None:
        return self.stars.get(thing)

    def points(self, stroke: PaintStroke) -> Array | None:
        table, pins = stored.unpacked(stroke.points), [pin for pin in stroke.pins if pin[0] in self.stars]
        if pins:
            then, now = np.array([pin[1:] for pin in pins]), np.array([self.stars[pin[0]] for pin in pins])
            pull = 1 / (_squared(table, then) + 1e-6) ** 1.5
            table[:, :2] += pull @ (now - then) / pull.sum(axis=1, keepdims=True)
        return table

    def _anchored(self, id: str, brush: Brush, table: Array, on: str) -> PaintStroke:
        names, places = list(self.stars), np.array(list(self.stars.values()))
        near = np.unique(np.argsort(_squared(table, places), axis=1)[:, :3])
        pins: Pins = tuple((names[at], *places[at].round(2).tolist()) for at in near)
        return PaintStroke(id, brush, stored.packed(table), pins=pins)


def _squared(table: Array, places: Array) -> Array:
    """Distances from each point to each place."""
    return ((table[:, None, :2] - places) ** 2).sum(axis=2)
