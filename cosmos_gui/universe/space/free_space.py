"""Where an object still fits on a sheet. Advice only: the referee has the last word."""

import functools
import math
from collections.abc import Iterator

import numpy as np
import shapely

from cosmos_gui.ink import bodies
from cosmos_gui.ink.strokes import Array, Geometry, Point, as_stroke, circle, enclosing, span_of
from cosmos_gui.universe.engine.rules import Kind, Rules, Zone
from cosmos_gui.universe.engine.sheet import QUADRANTS, Offer, Placed, Sheet, bounds_of
from cosmos_gui.universe.space import orbits

# Covers what simplifying an outline and drawing its arcs with few points can cut off.
_SLACK = 0.12
_COARSE_ARC = 1 / math.cos(math.pi / 16)
_MOST_GUIDES = 4


def _halo(placed: Placed, radius: float) -> Geometry:
    """Where the centre of a disc may not go."""
    if radius not in placed.halos:
        if 0 not in placed.halos:
            placed.halos[0] = placed.footprint.simplify(_SLACK)
        placed.halos[radius] = placed.halos[0].buffer(radius * _COARSE_ARC + _SLACK, quad_segs=4)
    return placed.halos[radius]


def centres(rules: Rules, sheet: Sheet, quadrant: int | None, radius: float) -> Geometry:
    """Every place for the centre of a clear disc."""
    area = bounds_of(rules, quadrant)
    inner = bodies.grown(area, -radius)
    if inner[0] >= inner[2]:
        return shapely.Polygon()
    free = shapely.box(*inner)
    for placed in sheet.outermost_objects:
        if not bodies.apart(placed.bounds, area):
            free = shapely.difference(free, _halo(placed, radius))
    return free


def end_zones(rules: Rules, quadrant: int, depth: float) -> list[Geometry]:
    """Strips along the left, top, right and bottom of a quadrant."""
    left, top, right, bottom = bounds_of(rules, quadrant)
    return [
        shapely.box(left, top, left + depth, bottom),
        shapely.box(left, top, right, top + depth),
        shapely.box(right - depth, top, right, bottom),
        shapely.box(left, bottom - depth, right, bottom),
    ]


def system_of(sheet: Sheet, star: Placed) -> Geometry:
    """A star with its rings and planets, as one shape."""
    return sheet.outermost(star).footprint


def rings_may_hug(rules: Rules) -> bool:
    return not (rules.curves.round_rings or rules.curves.ring_clearance)


# A system keeps its shape for many rounds, and every search for an orbit starts from it.
@functools.lru_cache(maxsize=1024)
def _rounded(outermost: Placed, margin: float = 0) -> Geometry:
    """A system made convex, and for a bare star a disc, so that rings around it look like orbits."""
    if margin:
        return _rounded(outermost).buffer(margin, quad_segs=5)
    if outermost.star:
        return outermost.footprint.convex_hull.simplify(0.03)
    return shapely.polygons(circle(outermost.centre, outermost.span / 2, 40))


@functools.lru_cache(maxsize=256)
def _disc_around(outermost: Placed) -> tuple[Point, float]:
    return enclosing(_rounded(outermost))


@functools.lru_cache(maxsize=256)
def _hugged(outermost: Placed, margin: float) -> Geometry:
    return outermost.footprint.buffer(margin, quad_segs=4)


def _is_clear(rules: Rules, sheet: Sheet, star: Placed, inside: Geometry) -> bool:
    margin, bounds = rules.sheet.pen / 2, inside.bounds
    if not bodies.within(bounds, bodies.grown(bounds_of(rules, None), -margin)):
        return False
    others = (
        p for p in sheet.objects if star not in (p, p.star) and not bodies.apart(p.bounds, bounds, margin)
    )
    return not any(shapely.dwithin(inside, other.footprint, margin) for other in others)


def _orbits(rules: Rules, sheet: Sheet, star: Placed, planet: Point, snug: bool) -> Iterator[Geometry]:
    """The insides of rings through a planet, from the roundest to the tightest."""
    outermost, pen = sheet.outermost(star), rules.sheet.pen
    hull, (centre, reach) = _rounded(outermost), _disc_around(outermost)
    if not snug:
        for middle in (star.centre, centre):
            ring = shapely.polygons(circle(middle, math.dist(middle, planet)))
            if ring.contains(hull) and ring.exterior.distance(hull) > pen * 1.5:
                yield ring
    away = max(math.dist(centre, planet), 1e-6)
    for margin, bulge in ((pen * 2.5, reach * 0.8), (pen * 1.4, reach * 0.4))[snug:]:
        middle = tuple(p + (c - p) * bulge / away for p, c in zip(planet, centre))
        points = [shapely.get_coordinates(_rounded(outermost, margin)), circle(middle, bulge, 40)]
        yield shapely.linestrings(np.vstack(points)).convex_hull
    arm = shapely.linestrings([star.centre, planet[:2]]).buffer(pen * 1.5, quad_segs=4)
    yield shapely.Polygon(bodies.largest_part(_hugged(outermost, pen).union(arm)).exterior)


def clear_orbit(
    rules: Rules, sheet: Sheet, star: Placed, planet: Point, snug: bool = False
) -> Geometry | None:
    rings = _orbits(rules, sheet, star, planet, snug)
    return next((inside for inside in rings if _is_clear(rules, sheet, star, inside)), None)


def outline(inside: Geometry) -> tuple[Point, ...]:
    return as_stroke(shapely.get_coordinates(inside.exterior.simplify(0.02)))


def ring_through(rules: Rules, sheet: Sheet, planet: Point, radius: float = 0) -> tuple[Point, ...]:
    """A ring for a planet at this place, around the nearest star that can have one.

    With the planet's `radius`, a ring that only touches it will do where none goes through its middle.
    """
    spot = shapely.Point(planet[:2])
    stars = sorted(sheet.systems, key=lambda star: system_of(sheet, star).distance(spot))
    if stars and not rings_may_hug(rules):
        touch = max(radius, _smallest_planet(rules) * rules.sizes.smallest / 2) * 0.7
        found = (orbits.leeway(rules, sheet, star).through(planet, touch) for star in stars[:3])
        plain = circle(stars[0].centre, math.dist(stars[0].centre, planet[:2]), 72)
        return as_stroke(next((ring for ring in found if ring is not None), plain))
    for star in stars[:2]:
        if (inside := clear_orbit(rules, sheet, star, planet)) is not None:
            return outline(inside)
    return outline(next(_orbits(rules, sheet, stars[0], planet, False))) if stars else ()


def planet_spots(rules: Rules, sheet: Sheet, star: Placed, radius: float, count: int) -> Array:
    """Clear places for a planet, close around a star's system."""
    around = _rounded(sheet.outermost(star), radius + rules.sheet.pen).exterior
    spots = shapely.line_interpolate_point(around, np.arange(count) / count, normalized=True)
    clear = shapely.within(spots, shapely.box(*bodies.grown(bounds_of(rules, None), -radius)))
    bounds = around.bounds
    for other in sheet.objects:
        if star not in (other, other.star) and not bodies.apart(other.bounds, bounds, radius):
            clear &= ~shapely.intersects(spots, _halo(other, radius))
    return shapely.get_coordinates(spots[clear])


def stars_with_room(rules: Rules, sheet: Sheet, radius: float) -> list[Placed]:
    if not rings_may_hug(rules):
        return [s for s in sheet.systems if next(orbits.leeway(rules, sheet, s).rings(radius, True), None)]
    return [
        star
        for star in sheet.systems
        if any(
            clear_orbit(rules, sheet, star, tuple(at), True)
            for at in planet_spots(rules, sheet, star, radius, 16)
        )
    ]


def radius_of(rules: Rules, kind: Kind, scale: float) -> float:
    return rules.paths.belt_width / 2 if kind.form == "belt" else kind.span * scale / 2


def places(rules: Rules, sheet: Sheet, offer: Offer, scale: float) -> Geometry:
    """Where the centre of the key's picture, or a belt's path, can go."""
    kind = rules.objects[offer.kind]
    radius = radius_of(rules, kind, scale)
    if kind.form == "planet" and not rings_may_hug(rules):
        bands = [orbits.leeway(rules, sheet, s).band() for s in stars_with_room(rules, sheet, radius)]
        return (
            centres(rules, sheet, None, radius).intersection(shapely.union_all(bands))
            if bands
            else shapely.Polygon()
        )
    if kind.form == "planet":
        near = [system_of(sheet, star).buffer(radius * 3) for star in stars_with_room(rules, sheet, radius)]
        return (
            centres(rules, sheet, None, radius).intersection(shapely.union_all(near))
            if near
            else shapely.Polygon()
        )
    if offer.quadrant is None:
        return shapely.union_all([centres(rules, sheet, quadrant, radius) for quadrant in QUADRANTS])
    free = centres(rules, sheet, offer.quadrant, radius)
    if kind.form == "comet":
        middle = bodies.grown(bounds_of(rules, offer.quadrant), -(rules.paths.end_zone + radius * 0.8))
        return free.difference(shapely.box(*middle))
    if kind.form == "belt":
        return shapely.union_all([p for p in shapely.get_parts(free) if span_of(p) + 2 * radius >= kind.span])
    return free


def shaded(rules: Rules, sheet: Sheet, offer: Offer) -> Geometry:
    """All that the smallest allowed picture could cover. Empty when there is no room."""
    scale = rules.sizes.smallest
    return places(rules, sheet, offer, scale).buffer(
        radius_of(rules, rules.objects[offer.kind], scale), quad_segs=8
    )


def has_room(rules: Rules, sheet: Sheet, offer: Offer) -> bool:
    """Whether the smallest allowed picture fits anywhere."""
    kind, scale = rules.objects[offer.kind], rules.sizes.smallest
    if kind.form == "planet":
        return bool(stars_with_room(rules, sheet, radius_of(rules, kind, scale)))
    return not places(rules, sheet, offer, scale).is_empty


def covered(rules: Rules, sheet: Sheet) -> float:
    """The share of a sheet under bodies, belts and all that rings enclose."""
    return float(sum(placed.footprint.area for placed in sheet.outermost_objects)) / rules.sheet.size**2


def _smallest_planet(rules: Rules) -> float:
    return min(rules.objects[name].span for name in rules.dice.green)


def orbit_step(rules: Rules) -> float:
    return max(_smallest_planet(rules) / 2, rules.curves.ring_clearance) + 2 * rules.sheet.pen


def clearance(rules: Rules, sheet: Sheet, centre: Point) -> float:
    spot, size = shapely.Point(centre[:2]), rules.sheet.size
    gaps = (
        shapely.distance(spot, [placed.footprint for placed in sheet.objects]).tolist()
        if sheet.objects
        else []
    )
    return min(centre[0], centre[1], size - centre[0], size - centre[1], *gaps)


def zones(rules: Rules, sheet: Sheet, kind: Kind) -> list[Geometry]:
    """For each star whose next orbit is in this kind's zone, the clear band where that orbit would run."""
    rule, step, bands = kind.scoring, orbit_step(rules), []
    for star, planets in sheet.systems.items():
        if isinstance(rule, Zone) and rule.first <= len(planets) + 1 <= rule.last:
            ring = next(
                orbits.leeway(rules, sheet, star).rings(radius_of(rules, kind, rules.sizes.smallest)), None
            )
            if ring:
                middle = shapely.polygons(ring[0])
                band = middle.buffer(step * 1.2).difference(middle.buffer(-step * 0.3))
                bands.append(band.intersection(centres(rules, sheet, None, rules.sheet.pen)))
    return bands


def orbit_guides(rules: Rules, sheet: Sheet, centre: Point, radius: float) -> list[float]:
    """The radii of the round orbits that a star here would have room for."""
    clear, step = clearance(rules, sheet, centre) - rules.sheet.pen, orbit_step(rules)
    return [radius + step * n for n in range(1, _MOST_GUIDES + 1) if radius + step * n <= clear]
