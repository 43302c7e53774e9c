"""All that lies over the sheet during a turn: lights, guides, the drawing in hand and its verdict."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainterPath, QTransform

from cosmos_gui.art import objects
from cosmos_gui.art import sheet as sheet_art
from cosmos_gui.art.easel import Easel
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import tr
from cosmos_gui.ink import bodies
from cosmos_gui.ink.strokes import Geometry, Point, joined, xy
from cosmos_gui.ui.universe import grips
from cosmos_gui.ui.universe.hand import Hand
from cosmos_gui.universe import room, shapes
from cosmos_gui.universe.draft import Draft
from cosmos_gui.universe.moves import Stamp
from cosmos_gui.universe.referee import sides_reached
from cosmos_gui.universe.sheet import QUADRANTS


def paint_ground(easel: Easel, hand: Hand) -> None:
    """What stays the same while the player draws. In millimetres."""
    theme, draft = easel.theme, hand.draft
    sheet_art.paint_paper(easel, draft.rules)
    if hand.shading and hand.prospect:
        easel.style(faded(theme.good, 0.17), faded(theme.good, 0.7), 0.2)
        easel.drawPath(objects.outline(hand.prospect.room))
    sheet_art.paint_contents(easel, draft.rules, draft.sheet)


def _paint_lights(easel: Easel, hand: Hand) -> None:
    theme, draft = easel.theme, hand.draft
    if hand.picked and draft.offer.quadrant:
        for quadrant in QUADRANTS:
            if quadrant != draft.offer.quadrant:
                easel.fillRect(sheet_art.quadrant_rect(draft.rules, quadrant), faded(theme.table, 0.5))
        easel.box(sheet_art.quadrant_rect(draft.rules, draft.offer.quadrant), None, theme.accent, 0.35, 1)


def paint_hand(easel: Easel, hand: Hand, unit: float) -> None:
    """In millimetres, of which a design unit is `unit`."""
    theme, draft, seen = easel.theme, hand.draft, hand.seen
    _paint_lights(easel, hand)
    if hand.picked and hand.refereed:
        _paint_guides(easel, hand, unit)
    if hand.ghost:
        easel.setOpacity(0.55)
        _paint_draft(easel, hand.ghost, shapes.body_of(draft.rules, hand.ghost.kind, hand.ghost.outline))
        easel.setOpacity(1)
    body = seen.body if seen else None
    if seen and draft.offers_ring and seen.finished.path:
        easel.style(None, objects.colour_of(easel, draft.kind, draft.ink), 1.6 * unit, dashed=True)
        easel.drawPolyline(objects.polyline(xy(seen.finished.path)))
    _paint_draft(easel, draft, body)
    if draft.doodles:
        owned = [placed.body for placed in draft.sheet.objects] + ([] if body is None else [body])
        sheet_art.paint_doodles(easel, draft.doodles, owned)
    if body is not None:
        easel.style(
            None, theme.bad if hand.fault else theme.good if hand.ready else theme.muted, 1.5 * unit, True
        )
        easel.drawPath(objects.outline(body.buffer(3 * unit, quad_segs=3)))
    if hand.fault and hand.fault.region is not None:
        region = objects.outline(hand.fault.region)
        easel.style(None, faded(theme.bad, 0.35), 9 * unit)
        easel.drawPath(region)
        if 0 < max(region.boundingRect().width(), region.boundingRect().height()) < 30 * unit:
            easel.glow(region.boundingRect().center(), 46 * unit, theme.bad, 0.6)
            easel.disc(region.boundingRect().center(), 22 * unit, None, theme.bad, 2 * unit)
        easel.style(faded(theme.bad, 0.45), theme.bad, 2 * unit)
        easel.drawPath(region)
        easel.fillPath(region, QBrush(QColor(theme.text), Qt.BrushStyle.DiagCrossPattern))


def _paint_draft(easel: Easel, draft: Draft, body: Geometry) -> None:
    if not draft.empty:
        objects.paint_drawing(
            easel, draft.rules, draft.kind, draft.outline, draft.path, objects.outline(body), draft.ink
        )


def paint_key_outline(easel: Easel, draft: Draft, at: Point, unit: float) -> None:
    """The key's picture at its true size, faintly."""
    easel.style(None, faded(easel.theme.text, 0.42), 1.4 * unit, dashed=True)
    if draft.kind.form == "belt":
        band = QRectF(0, 0, draft.kind.span, draft.rules.paths.belt_width)
        band.moveCenter(QPointF(*at))
        easel.drawRoundedRect(band, band.height() / 2, band.height() / 2)
        return
    for stroke in shapes.stamped(draft.rules, draft.kind, Stamp((at[0], at[1]))):
        easel.drawPolyline(objects.polyline(xy(stroke)))


def _paint_guides(easel: Easel, hand: Hand, unit: float) -> None:
    theme, draft, rules = easel.theme, hand.draft, hand.draft.rules
    if draft.kind.form == "comet" and draft.offer.quadrant:
        near = []
        if draft.outline:
            near = sides_reached(
                rules, draft.offer.quadrant, bodies.grown(joined(draft.outline).bounds, rules.sheet.pen / 2)
            )
        zones = QPainterPath()
        zones.setFillRule(Qt.FillRule.WindingFill)
        for side, zone in enumerate(room.end_zones(rules, draft.offer.quadrant, rules.paths.end_zone)):
            if not near or (side + 2) % 4 in near:
                zones.addRect(sheet_art.rect_of(zone.bounds))
        easel.fillPath(zones, faded(theme.accent, 0.2))
    guide = hand.prospect.guide if hand.prospect else None
    awaiting_path = draft.kind.form in ("comet", "planet") and draft.outline
    if (
        guide
        and not awaiting_path
        and hand.tool == "sketch"
        and not (hand.ready or draft.dragged or hand.fault or hand.ghost)
    ):
        paint_key_outline(easel, draft, guide, unit)
    if draft.kind.form == "star" and (draft.outline or guide):
        centre, radius = draft.disc if draft.outline or not guide else (guide, 0)
        easel.style(None, faded(theme.muted, 0.3), unit, dashed=True)
        for orbit in room.orbit_guides(rules, draft.sheet, centre, max(radius, draft.kind.span / 2)):
            easel.drawEllipse(QPointF(*centre), orbit, orbit)


def paint_notes(easel: Easel, hand: Hand, frame: QTransform, box: QRectF) -> None:
    """Handles and words, which keep their size at any zoom. `frame` maps millimetres to design units."""
    theme, draft = easel.theme, hand.draft
    for grip in grips.grips(hand, 1 / frame.m11()).values():
        at = frame.map(QPointF(*grip.at))
        easel.disc(at, grips.RADIUS, theme.raised, theme.text, 1.5)
        if grip.icon:
            paint_icon(easel, grip.icon, at, 16, theme.text)
        else:
            easel.disc(at, 4, theme.text)
    if draft.empty or not (hand.fault or hand.ready):
        return
    centre, radius = draft.disc
    if draft.kind.form == "belt":
        centre, radius = draft.path[len(draft.path) // 2][:2], draft.rules.paths.belt_width
    at, away = frame.map(QPointF(*centre)), QPointF(0, radius * frame.m11() + 40)
    at = at - away if (at - away).y() > box.top() + 18 else at + away
    if hand.fault:
        easel.tag(at, hand.fault.message, theme.bad, box)
    elif hand.seen:
        unusual = " · " + tr("not much like the key, but it counts") if hand.unlike else ""
        easel.tag(at, f"{hand.seen.worth:+}{unusual}", theme.good, box)


def paint_crosshair(easel: Easel, at: QPointF, reach: float) -> None:
    easel.style(None, easel.theme.text, reach / 8)
    easel.drawLines([QLineF(at - arm, at + arm) for arm in (QPointF(reach, 0), QPointF(0, reach))])
