"""A player's sheet, and the objects on it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

import shapely

from cosmos_gui.ink.bodies import Bounds, largest_part
from cosmos_gui.ink.strokes import Array, Geometry, Point, Stroke, enclosing
from cosmos_gui.universe.engine.moves import Doodle
from cosmos_gui.universe.engine.rules import Form, Rules

QUADRANTS = (1, 2, 3, 4)


def bounds_of(rules: Rules, quadrant: int | None) -> Bounds:
    """One quadrant, or with None the whole sheet."""
    size = rules.sheet.size
    if quadrant is None:
        return 0, 0, size, size
    left, top = (quadrant - 1) % 2 * size / 2, (quadrant - 1) // 2 * size / 2
    return left, top, left + size / 2, top + size / 2


def quadrant_at(rules: Rules, point: Point) -> int:
    half = rules.sheet.size / 2
    return 1 + int(point[0] >= half) + 2 * int(point[1] >= half)


@dataclass(frozen=True)
class Offer:
    """One of a roll's options. A planet and the opening star have no set quadrant."""

    option: str
    kind: str
    quadrant: int | None


@dataclass(frozen=True, eq=False)
class Placed:
    kind: str
    form: Form
    quadrant: int
    body: Geometry
    span: float = 0
    strokes: tuple[Stroke, ...] = ()
    path: Stroke = ()
    ring: Geometry = None
    system: Geometry = None  # The ring and all inside it.
    trail: Geometry = None
    star: "Placed | None" = None
    orbit: int = 0
    ink: str = ""
    round: int = 0
    declared: bool = False  # Counted for a neighbour's sake; its own points are in `Sheet.declared`.
    path_ink: tuple[Stroke, ...] = ()  # The player's own rocks, dashes or fan, shown in place of the path.
    told: int | None = None  # A paper player's answer to `wording.question`, which stands in for geometry.
    core: Geometry = None  # The disc that it holds, whatever its shape.
    halos: dict[float, Geometry] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def solid(self) -> Geometry:
        """The body with its core."""
        return self.body if self.core is None else shapely.union(self.body, self.core)

    @cached_property
    def core_arcs(self) -> list[Array]:
        """The parts of the core's rim that lie outside the body."""
        if self.core is None or self.star:
            return []
        arcs = shapely.get_parts(self.core.exterior.difference(self.body))
        return [shapely.get_coordinates(arc) for arc in arcs if not arc.is_empty]

    @cached_property
    def footprint(self) -> Geometry:
        """All that no later body may enter."""
        return self.solid if self.system is None else shapely.union(self.solid, self.system)

    @property
    def home(self) -> int:
        """The quadrant that it is counted in, which for a planet is its star's."""
        return (self.star or self).quadrant

    @cached_property
    def bounds(self) -> Bounds:
        """Of the body, and of the ring if there is one."""
        return self.footprint.bounds

    @cached_property
    def trail_bounds(self) -> Bounds:
        return self.trail.bounds

    @cached_property
    def centre(self) -> Point:
        return enclosing(self.body)[0]

    @cached_property
    def main(self) -> Geometry:
        """The body without any detached dots."""
        return largest_part(self.body)

    @cached_property
    def heart(self) -> Point:
        return tuple(self.main.centroid.coords[0])

    @cached_property
    def edge(self) -> Array:
        """Points along the footprint's outline, close enough together to stand in for it."""
        return shapely.get_coordinates(self.footprint.simplify(0.06).segmentize(1.8))


@dataclass(frozen=True, eq=False)
class Sheet:
    objects: tuple[Placed, ...] = ()
    doodles: tuple[Doodle, ...] = ()
    # Points that a paper seat added up by itself.
    declared: tuple[tuple[str, int], ...] = ()

    @cached_property
    def by_kind(self) -> dict[str, tuple[Placed, ...]]:
        kinds: dict[str, tuple[Placed, ...]] = {}
        for placed in self.objects:
            kinds[placed.kind] = (*kinds.get(placed.kind, ()), placed)
        return kinds

    @cached_property
    def systems(self) -> dict[Placed, tuple[Placed, ...]]:
        """Each star's planets, from the inside out."""
        systems: dict[Placed, tuple[Placed, ...]] = {star: () for star in self.objects if star.form == "star"}
        for planet in self.objects:
            if planet.star:
                systems[planet.star] += (planet,)
        return systems

    @cached_property
    def outermost_objects(self) -> tuple[Placed, ...]:
        """Those that no ring encloses. Their footprints are all the room that is taken."""
        return tuple(self.outermost(p) if p.form == "star" else p for p in self.objects if p.form != "planet")

    def outermost(self, star: Placed) -> Placed:
        return (star, *self.systems[star])[-1]

    def all(self, kind: str) -> tuple[Placed, ...]:
        return self.by_kind.get(kind, ())

    def among(self, kinds: Iterable[str]) -> list[Placed]:
        return [placed for kind in kinds for placed in self.all(kind)]

    def adding(self, *objects: Placed, doodles: tuple[Doodle, ...] = ()) -> "Sheet":
        return Sheet(self.objects + objects, self.doodles + doodles, self.declared)
