"""What lies over a sheet during a turn, for window and phone alike. In millimetres; a pixel is `unit`."""

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainterPath

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paths import polyline
from cosmos_gui.art.theme import faded
from cosmos_gui.art.universe import objects
from cosmos_gui.art.universe import sheet as sheet_art
from cosmos_gui.art.universe.cutout import Cutout
from cosmos_gui.ink.strokes import Geometry, Stroke, xy
from cosmos_gui.universe.drawing import guides
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.sheet import QUADRANTS

_HATCH = 7  # Pixels between the lines that mark a fault without colour.


def paint_room(easel: Easel, turn: Turn) -> None:
    """Where the card in hand still fits."""
    if turn.prospect and guides.shows_room(turn):
        easel.style(faded(easel.theme.good, 0.17), faded(easel.theme.good, 0.7), 0.2)
        easel.drawPath(objects.outline(turn.prospect.room))


def paint_guides(easel: Easel, turn: Turn, unit: float) -> None:
    theme, draft = easel.theme, turn.draft
    if not turn.picked:
        return
    if draft.offer.quadrant:
        for quadrant in QUADRANTS:
            if quadrant != draft.offer.quadrant:
                easel.fillRect(sheet_art.quadrant_rect(draft.rules, quadrant), faded(theme.table, 0.5))
        easel.box(sheet_art.quadrant_rect(draft.rules, draft.offer.quadrant), None, theme.accent, 0.35, 1)
    sheet_art.paint_zones(easel, draft.rules, draft.sheet, draft.kind, draft.offer.quadrant)
    if strips := guides.strips(turn):
        lit = QPainterPath()
        lit.setFillRule(Qt.FillRule.WindingFill)
        for strip in strips:
            lit.addRect(sheet_art.rect_of(strip))
        easel.fillPath(lit, faded(theme.accent, 0.2))
    easel.style(None, faded(theme.muted, 0.3), unit, dashed=True)
    for centre, radius in guides.orbits(turn):
        easel.drawEllipse(QPointF(*centre), radius, radius)
    # The round space that earlier objects hold beyond their ink, which a new one must keep off.
    for placed in draft.sheet.outermost_objects:
        for arc in placed.core_arcs if draft.offer.quadrant in (None, placed.quadrant) else ():
            easel.drawPolyline(polyline(arc))


def paint_tracing(easel: Easel, strokes: tuple[Stroke, ...], unit: float) -> None:
    """The key's picture at its true size, faintly."""
    easel.style(None, faded(easel.theme.text, 0.42), 1.4 * unit, dashed=True)
    for stroke in strokes:
        easel.drawPolyline(polyline(xy(stroke)))


def paint_hand(easel: Easel, turn: Turn, unit: float, cutout: Cutout | None = None) -> None:
    """The drawing, as Done would take it, and its verdict. A `cutout` is for one that is being dragged."""
    theme, draft, seen, fault = easel.theme, turn.draft, turn.seen, turn.fault
    colour, body = objects.colour_of(easel, draft.kind, draft.ink), seen.body if seen else None
    if turn.ghost:
        easel.setOpacity(0.55)
        _paint_draft(easel, turn.ghost, shapes.body_of(draft.rules, turn.ghost.kind, turn.ghost.outline))
        easel.setOpacity(1)
    if seen and draft.offers_ring and seen.finished.path:
        easel.style(None, colour, 1.6 * unit, dashed=True)
        easel.drawPolyline(polyline(xy(seen.finished.path)))
    if seen and seen.refitted:
        # The player's own ink stays where it is, to be drawn on.
        own = [drawn.points for drawn in draft.lines if drawn.role != "aside"]
        objects.paint_strokes(easel, own, faded(colour, 0.4), draft.rules.sheet.pen * 0.7)
        _paint_draft(easel, seen.finished.with_path(()) if draft.offers_ring else seen.finished, body, cutout)
    else:
        _paint_draft(easel, draft, body, cutout)
    if draft.decoration:
        owned = [placed.body for placed in draft.sheet.objects] + ([] if body is None else [body])
        sheet_art.paint_doodles(easel, draft.decoration, owned, draft.rules)
    if seen and body is not None:
        easel.style(None, theme.bad if fault else theme.good if turn.ready else theme.muted, 1.5 * unit, True)
        easel.drawPath(objects.outline(seen.solid.buffer(3 * unit, quad_segs=3)))
    if fault and fault.region is not None and not fault.region.is_empty:
        _paint_fault(easel, fault.region, unit)


def _paint_draft(easel: Easel, draft: Draft, body: Geometry, cutout: Cutout | None = None) -> None:
    if cutout and draft.outline and draft.kind.form != "belt":
        if draft.path:
            objects.paint_path(easel, draft.rules, draft.kind, draft.path, draft.ink, draft.path_ink)
        cutout.paint(easel, draft, body)
    elif not draft.empty:
        shape = objects.outline(body)
        objects.paint_drawing(
            easel, draft.rules, draft.kind, draft.outline, draft.path, shape, draft.ink, draft.path_ink
        )


def _paint_fault(easel: Easel, region: Geometry, unit: float) -> None:
    theme, shape = easel.theme, objects.outline(region)
    box = shape.boundingRect()
    easel.style(None, faded(theme.bad, 0.35), 9 * unit)
    easel.drawPath(shape)
    if 0 < max(box.width(), box.height()) < 30 * unit:
        easel.glow(box.center(), 46 * unit, theme.bad, 0.6)
        easel.disc(box.center(), 22 * unit, None, theme.bad, 2 * unit)
    easel.style(faded(theme.bad, 0.45), theme.bad, 2 * unit)
    easel.drawPath(shape)
    step = max(_HATCH * unit * 1.4, (box.width() + box.height()) / 80)
    starts = np.arange(box.left() - box.height(), box.right(), step).tolist()
    hatch = shapely.MultiLineString([((x, box.bottom()), (x + box.height(), box.top())) for x in starts])
    cut = shapely.get_parts(shapely.intersection(hatch, shapely.simplify(region, 0.05)))
    easel.style(None, faded(theme.text, 0.7), unit)
    easel.drawLines([QLineF(*part.coords[0], *part.coords[-1]) for part in cut if part.length])
