"""A whole sheet."""

from collections.abc import Collection, Iterable

import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QTransform

from cosmos_gui.art.easel import CENTRE, Easel, square
from cosmos_gui.art.paint.layers import Strokes, loose, paint_pile
from cosmos_gui.art.paths import polyline
from cosmos_gui.art.theme import faded
from cosmos_gui.art.universe import objects
from cosmos_gui.core.painting import UNPAINTED, PlayerPaint
from cosmos_gui.ink.bodies import Bounds
from cosmos_gui.ink.strokes import Geometry, as_stroke, line, resampled, xy
from cosmos_gui.paint.grounds import SheetGround
from cosmos_gui.paint.inks import TurnInk, read_ink
from cosmos_gui.universe.engine import scoring
from cosmos_gui.universe.engine.moves import Doodle
from cosmos_gui.universe.engine.rules import Between, Kind, Rules, Zone
from cosmos_gui.universe.engine.sheet import QUADRANTS, Placed, Sheet, bounds_of
from cosmos_gui.universe.space import free_space

DOODLE_PEN = 0.4


def rect_of(bounds: Bounds) -> QRectF:
    return QRectF(QPointF(*bounds[:2]), QPointF(*bounds[2:]))


def onto(rules: Rules, box: QRectF) -> QTransform:
    """From millimetres to a sheet that fills a box."""
    side = min(box.width(), box.height())
    corner, scale = square(box.center(), side).topLeft(), side / rules.sheet.size
    return QTransform(scale, 0, 0, scale, corner.x(), corner.y())


def paint_paper(easel: Easel, rules: Rules, numbered: bool = True) -> None:
    theme, size = easel.theme, rules.sheet.size
    page = QRectF(0, 0, size, size)
    easel.box(page, theme.sheet, theme.line, 0.35, 1.5)
    if theme.dark:
        easel.glow(QPointF(size * 0.38, size * 0.4), size * 0.37, "#3b4bd0", 0.16)
        easel.glow(QPointF(size * 0.68, size * 0.68), size * 0.31, "#8a3bd0", 0.12)
    easel.stardust(page.adjusted(1, 1, -1, -1), 130, 0.2)
    easel.style(None, theme.line, 0.25, dashed=True)
    easel.drawLines([QLineF(size / 2, 0, size / 2, size), QLineF(0, size / 2, size, size / 2)])
    for quadrant in QUADRANTS if numbered else ():
        easel.save()
        easel.translate(3.5 if quadrant % 2 else size - 3.5, 3.8 if quadrant < 3 else size - 3.8)
        easel.scale(0.25, 0.25)
        easel.text(square(QPointF(), 26), str(quadrant), 16, theme.muted, CENTRE, bold=True)
        easel.restore()


def paint_doodles(
    easel: Easel, doodles: Iterable[Doodle], bodies: list[Geometry], rules: Rules | None = None
) -> None:
    """Cut to the bodies, or if free to the sheet: here and not by the painter, so that all formats agree."""
    whole = shapely.box(*bounds_of(rules, None)) if rules else shapely.box(-1e5, -1e5, 1e5, 1e5)
    for doodle in doodles:
        stroke, colour = (
            line(xy(doodle.points or ((0, 0),))),
            objects.ink_colour(easel.theme, doodle.ink),
        )
        points = shapely.get_coordinates(stroke)
        if doodle.free and doodle.points and whole.contains(stroke.envelope):
            objects.paint_inked(easel, [doodle.points], colour, DOODLE_PEN, doodle.ink)
            continue
        for body in (
            b for b in ([whole] if doodle.free else bodies) if b.envelope.intersects(stroke.envelope)
        ):
            if stroke.length == 0:
                parts = [points[:1]] if body.contains(shapely.Point(points[0])) else []
            else:
                pieces = [line(points[at : at + 30]) for at in range(0, len(points) - 1, 29)]
                cut = shapely.get_parts(shapely.line_merge(shapely.intersection(pieces, body)))
                parts = [shapely.get_coordinates(part) for part in cut if not part.is_empty]
            for part in parts:
                if len(part) == 1 or read_ink(doodle.ink)._replace(colour="") != TurnInk():
                    objects.paint_inked(easel, [as_stroke(part)], colour, DOODLE_PEN, doodle.ink)
                else:
                    easel.style(None, colour, DOODLE_PEN)
                    easel.drawPolyline(polyline(part))


def paint_mild_orbits(easel: Easel, rules: Rules, drawn: list[Placed]) -> None:
    """A glow along every ring that lies in a zone, and a brighter one where the zone's own planet is."""
    for name, kind in rules.objects.items():
        for planet in drawn:
            if isinstance(kind.scoring, Zone) and scoring.in_zone(kind.scoring, planet.orbit):
                colour = faded(objects.colour_of(easel, kind), 0.11 if planet.kind == name else 0.06)
                for share in (1.15, 0.8, 0.45):
                    easel.style(None, colour, free_space.orbit_step(rules) * share)
                    easel.drawPolygon(polyline(resampled(xy(planet.path), 73)[:-1]))


def paint_zones(easel: Easel, rules: Rules, sheet: Sheet, kind: Kind, quadrant: int | None = None) -> None:
    """Where the card in hand earns its bonus: a planet's zone, or the gaps that a belt could run through."""
    colour = objects.colour_of(easel, kind)
    if isinstance(kind.scoring, Between) and quadrant:
        taken = shapely.union_all([placed.footprint for placed in sheet.outermost_objects])
        easel.style(None, faded(colour, 0.6), 0.3, dashed=True)
        for join in scoring.open_pairs(sheet.objects, quadrant, kind.scoring.blocks).values():
            for gap in shapely.get_parts(join.difference(taken)):
                if gap.length >= rules.paths.belt_width:
                    easel.drawPolyline(polyline(shapely.get_coordinates(gap)))
    for band in free_space.zones(rules, sheet, kind):
        easel.style(faded(colour, 0.24), faded(colour, 0.7), 0.25, dashed=True)
        easel.drawPath(objects.outline(band))


def paint_loose(
    easel: Easel, rules: Rules, strokes: Strokes, in_play: bool, view: QRectF | None = None
) -> None:
    """Paint on the sky, as far as the sheet's edge."""
    if strokes:
        easel.save()
        easel.setClipRect(quadrant_rect(rules, None), Qt.ClipOperation.IntersectClip)
        paint_pile(easel, SheetGround(Sheet()), strokes, in_play, view)
        easel.restore()


def paint_contents(
    easel: Easel,
    rules: Rules,
    sheet: Sheet,
    lit: Collection[Placed] | None = None,
    last_drawn: float = 1,
    paint: PlayerPaint = UNPAINTED,
    in_play: bool = True,
) -> None:
    """With `lit`, those objects stand out and the rest step back. In play, loose paint is subdued."""
    drawn = [placed for placed in sheet.objects if placed.strokes]
    # What a zoomed view does not show is not painted. Glows and trails reach beyond an object's bounds.
    view = easel.worldTransform().inverted()[0].mapRect(QRectF(easel.viewport())).adjusted(-10, -10, 10, 10)
    easel.setOpacity(1 if lit is None else 0.22)
    ground = SheetGround(sheet if paint else Sheet())
    paint_loose(easel, rules, loose(paint), in_play, view)
    paint_mild_orbits(easel, rules, drawn if last_drawn >= 1 else drawn[:-1])
    for placed in (p for p in drawn if p.trail or view.intersects(rect_of(p.bounds))):
        easel.setOpacity(1 if lit is None or placed in lit else 0.22)
        objects.paint_object(easel, rules, placed, last_drawn if placed is drawn[-1] else 1)
    easel.setOpacity(1 if lit is None else 0.22)
    paint_doodles(easel, sheet.doodles, [placed.body for placed in drawn], rules)
    for name, placed in ground.objects.items():
        if own := [stroke for stroke in paint.strokes if stroke.on == name]:
            easel.setOpacity(1 if lit is None or placed in lit else 0.22)
            paint_pile(easel, ground, own, view=view)
            objects.paint_line(easel, rules, placed)
    easel.setOpacity(1)


def paint_halo(easel: Easel, placed: Placed) -> None:
    easel.style(None, faded(easel.theme.accent, 0.9), 0.6, dashed=True)
    easel.drawPath(objects.outline(placed.body.simplify(0.2).buffer(2, quad_segs=6)))


def paint_sheet(
    easel: Easel,
    rules: Rules,
    sheet: Sheet,
    box: QRectF,
    lit: Collection[Placed] | None = None,
    paint: PlayerPaint = UNPAINTED,
    in_play: bool = True,
) -> None:
    easel.save()
    easel.setTransform(onto(rules, box), True)
    paint_paper(easel, rules, numbered=False)
    paint_contents(easel, rules, sheet, lit, paint=paint, in_play=in_play)
    easel.restore()


def quadrant_rect(rules: Rules, quadrant: int | None) -> QRectF:
    return rect_of(bounds_of(rules, quadrant))
