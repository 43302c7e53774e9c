"""Whether a drawing may go on a sheet."""

import dataclasses
import math

import numpy as np
import shapely

from cosmos_gui.core.game import Refused
from cosmos_gui.core.phrases import phrase
from cosmos_gui.core.words import Phrase, tr
from cosmos_gui.ink import bodies
from cosmos_gui.ink.bodies import Bounds
from cosmos_gui.ink.strokes import Array, Geometry, as_stroke, centre_of, joined, length, line, span_of, xy
from cosmos_gui.universe.engine import curves, shapes
from cosmos_gui.universe.engine.moves import Draw
from cosmos_gui.universe.engine.rules import Kind, Rules
from cosmos_gui.universe.engine.sheet import Offer, Placed, Sheet, bounds_of, quadrant_at

# A shape exactly on a limit is within it, whatever floating point makes of it.
EXACT = 1e-6


def judge(rules: Rules, sheet: Sheet, offer: Offer, move: Draw, round: int, partial: bool = False) -> Placed:
    """The object that a drawing makes, or `Refused`. A `partial` sketch is not faulted for what it lacks."""
    kind = rules.objects[offer.kind]
    placed = _bodied(rules, kind, offer, move, round)
    if not partial:
        _check_substance(rules, kind, placed)
        placed = _cored(rules, kind, placed)
    _check_overlap(rules, sheet, placed.solid, kind.one, placed.body)
    if move.path or not partial:
        if kind.form == "planet":
            placed = _ringed(rules, sheet, placed, xy(move.path))
        elif kind.form == "comet":
            placed = _trailed(rules, placed, xy(move.path))
    for other in sheet.objects:
        if other.system is not None and (inside := _shared(rules, placed.solid, other.system)):
            raise Refused("inside_system", tr("The {thing} is inside an orbit.", thing=kind.one), inside)
    return placed


def _shared(rules: Rules, first: Geometry, second: Geometry) -> Geometry | None:
    return bodies.shared(first, second, rules.sheet.overlap_area)


def _allowed(rules: Rules, quadrant: int | None) -> Bounds:
    return bodies.grown(bounds_of(rules, quadrant), rules.sheet.edge_allowance + EXACT)


def _beyond(points: Geometry, pen: float, bounds: Bounds) -> Geometry | None:
    """Roughly the ink outside the bounds, found without building a wild scribble's outline."""
    if bodies.within(bodies.grown(points.bounds, pen / 2), bounds):
        return None
    return points.convex_hull.buffer(pen / 2).difference(shapely.box(*bounds))


def _bodied(rules: Rules, kind: Kind, offer: Offer, move: Draw, round: int) -> Placed:
    strokes, name = shapes.strokes_of(rules, kind, move), kind.one
    if not strokes:
        raise Refused("too_small", tr("The {thing} has not been drawn.", thing=name))
    # Closing gaps never reaches past the ink's hull, so the points give the body's exact span and bounds.
    points, pen = joined(strokes), shapes.pen_of(rules, kind)
    across = span_of(points)
    span, most = across + pen, kind.span * rules.sizes.largest
    if kind.form != "belt" and span > most + EXACT:
        largest = shapely.Point(centre_of(points, across)).buffer(most / 2)
        excess = points.convex_hull.buffer(pen / 2).difference(largest)
        raise Refused(
            "too_large",
            tr("The {thing} is too large. Draw it about as large as on the key.", thing=name),
            excess,
        )
    quadrant = offer.quadrant or quadrant_at(rules, centre_of(points, across))
    if kind.form == "planet":
        if (outside := _beyond(points, pen, _allowed(rules, None))) is not None:
            raise Refused("off_sheet", tr("The {thing} runs off the sheet.", thing=name), outside)
    elif (outside := _beyond(points, pen, _allowed(rules, quadrant))) is not None:
        message = tr("The {thing} must lie inside quadrant {number}.", thing=name, number=quadrant)
        raise Refused("outside_quadrant", message, outside)
    body = shapes.body_of(rules, kind, strokes)
    if not rules.sizes.dots_count and shapely.get_num_geometries(body) > 1:
        span = span_of(bodies.largest_part(body))
    path = move.path if kind.form == "belt" else ()
    return Placed(
        offer.kind,
        kind.form,
        quadrant,
        body,
        span,
        strokes,
        path,
        ink=move.ink,
        round=round,
        path_ink=move.path_ink,
    )


def _check_substance(rules: Rules, kind: Kind, placed: Placed) -> None:
    sizes, name = rules.sizes, kind.one
    least = kind.span if kind.form == "belt" else kind.span * sizes.smallest
    main = bodies.largest_part(placed.body)
    span = placed.span if shapely.get_num_geometries(placed.body) == 1 else span_of(main)
    if span < least - EXACT:
        message = (
            tr("The {thing} is too short. Draw it at least as long as on the key.", thing=name)
            if kind.form == "belt"
            else tr("The {thing} is too small. Draw it about as large as on the key.", thing=name)
        )
        raise Refused("too_small", message, main)
    if kind.form != "belt" and (
        main.area < sizes.least_area * math.pi * (kind.span / 2) ** 2
        or (sizes.least_fill and main.area < sizes.least_fill * shapes.key_area(rules, kind))
        or not bodies.holds_disc(main, kind.span * sizes.least_width)
    ):
        raise Refused("too_small", tr("The {thing} is too thin. Give it more body.", thing=name), main)


def _cored(rules: Rules, kind: Kind, placed: Placed) -> Placed:
    if (core := shapes.core_of(rules, kind, placed.body)) is None:
        return placed
    allowed = _allowed(rules, None if kind.form == "planet" else placed.quadrant)
    if not bodies.within(core.bounds, allowed):
        message = tr("The {thing} holds a round space. Move it away from the edge.", thing=kind.one)
        reason = "off_sheet" if kind.form == "planet" else "outside_quadrant"
        raise Refused(reason, message, core.difference(shapely.box(*allowed)))
    return dataclasses.replace(placed, core=core)


def reaching(rules: Rules, placed: Placed) -> Geometry:
    """The ink that can touch a ring, reach a side or be near something."""
    return placed.body if rules.sizes.dots_count else placed.main


def _check_overlap(rules: Rules, sheet: Sheet, shape: Geometry, name: Phrase, ink: Geometry) -> None:
    bounds = shape.bounds
    for other in sheet.objects:
        if bodies.apart(bounds, other.bounds):
            continue
        if common := _shared(rules, shape, other.solid):
            said = {"thing": name, "other": rules.objects[other.kind].one, "number": other.quadrant}
            message = (
                tr("The {thing} overlaps your {other} in quadrant {number}.", **said)
                if _shared(rules, ink, other.body)
                else tr("The {thing} is too close to your {other}. Each object holds a round space.", **said)
            )
            raise Refused("overlap", message, common)
        if other.ring is not None and (common := _shared(rules, shape, other.ring)):
            raise Refused("overlap", tr("The {thing} overlaps an orbit.", thing=name), common)


def _closed_ring(rules: Rules, sheet: Sheet, path: Array) -> tuple[Placed, Array]:
    if len(path) < 3:
        raise Refused("bad_ring", tr("The planet needs a ring around one of your stars."))
    cuts = [(star, *shapes.first_turn(path, star.centre)) for star in sheet.systems]
    # The ring belongs to the star that it gets round first.
    best = max(cuts, key=lambda cut: (round(cut[2], 6), -len(cut[1])), default=None)
    ring = best[1] if best and best[2] > 0.5 else path
    if math.dist(ring[0], ring[-1]) > rules.paths.ring_gap * length(ring) + EXACT:
        raise Refused("bad_ring", tr("The ring is left open."), line(ring[[0, -1]]).buffer(rules.sheet.pen))
    if best is None or best[2] <= 0.5:
        raise Refused("bad_ring", tr("The ring must go around one of your stars."), line(path).convex_hull)
    return best[0], np.vstack([ring, ring[:1]])


def _ringed(rules: Rules, sheet: Sheet, planet: Placed, path: Array) -> Placed:
    star, path = _closed_ring(rules, sheet, path)
    if (outside := _beyond(line(path), rules.sheet.pen, _allowed(rules, None))) is not None:
        raise Refused("off_sheet", tr("The ring runs off the sheet."), outside)
    ring = bodies.band([path], rules.sheet.pen)
    system, inner = bodies.filled(ring), (star, *sheet.systems[star])
    _check_overlap(rules, sheet, ring, phrase("object", "ring"), ring)
    for other in sheet.objects:
        if other in inner:
            if not system.covers(other.footprint):
                left_out = other.footprint.difference(system)
                if left_out.area > rules.sheet.overlap_area:
                    message = tr("The ring must go around the whole star and its earlier orbits.")
                    raise Refused("bad_ring", message, left_out)
        elif caught := _shared(rules, system, other.solid):
            name = rules.objects[other.kind].one
            raise Refused("bad_ring", tr("The ring also goes around another {thing}.", thing=name), caught)
    _check_orbit(rules, path, ring, inner[-1])
    if not shapely.dwithin(reaching(rules, planet), ring, EXACT):
        raise Refused("bad_ring", tr("The planet must touch its ring."), planet.body)
    return dataclasses.replace(
        planet, path=as_stroke(path), ring=ring, system=system, star=star, orbit=len(inner)
    )


def _check_orbit(rules: Rules, path: Array, ring: Geometry, within: Placed) -> None:
    limits = rules.curves
    if limits.round_rings:
        width, wobble = curves.roundness(path)
        if wobble > limits.ring_wobble:
            raise Refused("bad_ring", tr("The ring must be round, or gently oval."), ring)
        if width < limits.ring_oval:
            raise Refused("bad_ring", tr("The ring is too narrow. Make it rounder."), ring)
    inner = within.solid if within.system is None else within.system
    if limits.ring_clearance and shapely.dwithin(ring, inner, limits.ring_clearance - EXACT):
        message = (
            tr("The ring is too close to its star. Draw it wider.")
            if within.system is None
            else tr("The ring is too close to the orbit inside it. Draw it wider.")
        )
        raise Refused("bad_ring", message, ring.intersection(inner.buffer(limits.ring_clearance + 0.3)))


def is_gentle(rules: Rules, trail: Array) -> bool:
    limits = rules.curves
    if not limits.gentle_trails:
        return True
    bow, wobble, detour = curves.bend(trail)
    return (
        bow <= limits.trail_bow + EXACT
        and wobble <= limits.trail_wobble
        and detour <= 2 * limits.trail_wobble
    )


def sides_reached(rules: Rules, quadrant: int, shape: Bounds) -> list[int]:
    """The sides (left, top, right, bottom: 0 to 3) whose end zone a shape enters."""
    box = bounds_of(rules, quadrant)
    gaps = (shape[0] - box[0], shape[1] - box[1], box[2] - shape[2], box[3] - shape[3])
    return [side for side, gap in enumerate(gaps) if gap <= rules.paths.end_zone + EXACT]


def _trailed(rules: Rules, head: Placed, path: Array) -> Placed:
    limits = rules.paths
    if len(path) < 2:
        raise Refused("bad_trail", tr("The comet needs a trail across its quadrant."))
    start, end = shapely.Point(path[0]), shapely.Point(path[-1])
    if reaching(rules, head).distance(start) > limits.trail_start + EXACT:
        raise Refused("bad_trail", tr("The trail must start at the head."), start.buffer(1.5))
    if not bodies.within(line(path).bounds, allowed := _allowed(rules, head.quadrant)):
        outside = _beyond(line(path), limits.trail_width, allowed)
        raise Refused("bad_trail", tr("The trail must stay in its quadrant."), outside)
    if length(path) > limits.trail_length + EXACT:
        raise Refused(
            "bad_trail", tr("The trail wanders too far. Take it more directly across."), end.buffer(1.5)
        )
    inked = bodies.grown(joined(head.strokes).bounds, rules.sheet.pen / 2)
    near = sides_reached(
        rules, head.quadrant, inked if reaching(rules, head) is head.body else head.main.bounds
    )
    if not near:
        raise Refused("bad_trail", tr("The head must be near a side of the quadrant."), head.body)
    if not any((side + 2) % 4 in near for side in sides_reached(rules, head.quadrant, end.bounds)):
        raise Refused("bad_trail", tr("The trail must reach the opposite side."), end.buffer(1.5))
    trail = bodies.band([path], limits.trail_width)
    if not is_gentle(rules, path):
        raise Refused("bad_trail", tr("The trail must be straight, or one gentle curve."), trail)
    return dataclasses.replace(head, path=as_stroke(path), trail=trail)
