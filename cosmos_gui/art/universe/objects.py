"""One object of a universe: the player's own line, with a soft fill and glow. Units are millimetres."""

import itertools
import math
from collections.abc import Iterable, Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen

from cosmos_gui.art.easel import Easel, Paint
from cosmos_gui.art.paint.brushes import paint_brush
from cosmos_gui.art.paths import body_path as body_path
from cosmos_gui.art.paths import outline as outline
from cosmos_gui.art.paths import polyline
from cosmos_gui.art.theme import Theme, faded
from cosmos_gui.art.universe.light import paint_light
from cosmos_gui.art.universe.rubble import normals, paint_belt
from cosmos_gui.core.painting import Brush
from cosmos_gui.ink import pen
from cosmos_gui.ink.strokes import Array, Stroke, length, resampled, xy
from cosmos_gui.paint.inks import read_ink
from cosmos_gui.paint.named_inks import NAMED_INKS
from cosmos_gui.paint.points import rows
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.moves import Stamp
from cosmos_gui.universe.engine.rules import Kind, Rules
from cosmos_gui.universe.engine.sheet import Placed

# Qt strokes a long self-crossing line slowly, so lines are painted in pieces.
_PIECE = 40
_SCRIBBLE = 400  # Points.
_SPREAD = {"pencil": 1.8, "glow": 4.5, "stardust": 4.0}  # In widths of the line.


def colour_of(easel: Easel, kind: Kind, ink: str = "") -> QColor:
    return ink_colour(easel.theme, ink, kind.colour)


def ink_colour(theme: Theme, ink: str, usual: str = NAMED_INKS["silver"]) -> QColor:
    return theme.ink(read_ink(ink).colour or usual)


def paint_inked(easel: Easel, strokes: Iterable[Stroke], colour: QColor, width: float, ink: str) -> None:
    """With a turn's brush. A fine line runs through every other brush, so that the outline stays plain."""
    brush = read_ink(ink)
    strokes, width = list(filter(None, strokes)), width * brush.weight
    if brush.tool != "pen":
        for stroke in strokes:
            wide = Brush(brush.tool, colour.name(), width * _SPREAD[brush.tool])
            paint_brush(easel, wide, rows(stroke), len(stroke))
        width *= 0.3 if brush.tool == "pencil" else 0.5
    paint_strokes(easel, strokes, colour, width)


def paint_strokes(easel: Easel, strokes: Iterable[Stroke], colour: Paint, width: float) -> None:
    for stroke in strokes:
        points, widths = pen.profile(stroke, width)
        if len(points) == 1 or length(points) < 0.01:
            easel.disc(QPointF(*points[0].tolist()), float(widths[0]) / 2, colour)
            continue
        if len(points) > _SCRIBBLE and length(points) > 20 * np.ptp(points, axis=0).max():
            _paint_scribble(easel, points, colour, width)
            continue
        steps = np.round((widths[:-1] + widths[1:]) / 2 / width * 16).tolist()
        start = 0
        for step, run in itertools.groupby(steps):
            end = start + len(list(run))
            easel.style(None, colour, step / 16 * width)
            for at in range(start, end, _PIECE):
                easel.drawPolyline(polyline(points[at : min(at + _PIECE, end) + 1]))
            start = end


def _paint_scribble(easel: Easel, points: Array, colour: Paint, width: float) -> None:
    """As loose square-ended segments: many times faster to paint, and the same to look at in a tangle."""
    easel.setPen(QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.SquareCap))
    segments = np.hstack([points[:-1], points[1:]])
    for start in range(0, len(segments), _SCRIBBLE):
        easel.checkpoint()
        easel.drawLines(list(map(QLineF, *segments[start : start + _SCRIBBLE].T.tolist())))


def _paint_tail(easel: Easel, rules: Rules, kind: Kind, path: Stroke, colour: QColor) -> None:
    """A glow as wide as the head, which narrows to nothing along the trail."""
    points = resampled(xy(path), 40)
    asides, widest = normals(points), max(kind.span * 0.4, rules.paths.trail_width / 2)
    easel.style(faded(colour, 0.11))
    for count, share in ((40, 1), (30, 0.8), (20, 0.62), (12, 0.45)):
        aside = asides[:count] * widest * share * np.linspace(1, 0, count)[:, None] ** 0.7
        easel.drawPolygon(polyline(np.vstack([points[:count] + aside, (points[:count] - aside)[::-1]])))


def paint_path(
    easel: Easel, rules: Rules, kind: Kind, path: Stroke, ink: str = "", own: Sequence[Stroke] = ()
) -> None:
    """A belt's rocks, a planet's ring or a comet's trail. Or else the player's `own` ink for it."""
    colour = colour_of(easel, kind, ink)
    width = rules.sheet.pen * (0.7 if kind.form == "planet" else 0.6)
    if kind.form == "comet":
        _paint_tail(easel, rules, kind, path, colour)
    if not own:
        if kind.form == "belt":
            paint_belt(easel, rules, kind, path, colour)
        else:
            paint_inked(easel, [path], colour, width, ink)
        return
    if kind.form == "planet":
        paint_strokes(easel, [path], faded(colour, 0.2), width / 2)
    for points in map(xy, own if kind.form == "belt" else ()):
        if 2 < len(points) < _SCRIBBLE and math.dist(points[0], points[-1]) < length(points) / 4:
            easel.style(faded(colour, 0.4))
            easel.drawPolygon(polyline(points))
    paint_inked(easel, own, colour, width, ink)


def paint_drawing(
    easel: Easel,
    rules: Rules,
    kind: Kind,
    strokes: Sequence[Stroke],
    path: Stroke,
    body: QPainterPath,
    ink: str = "",
    path_ink: Sequence[Stroke] = (),
) -> None:
    colour = colour_of(easel, kind, ink)
    if path:
        paint_path(easel, rules, kind, path, ink, path_ink)
    if kind.form in ("planet", "belt"):
        # A planet hides the ring behind it.
        easel.style(easel.theme.sheet if kind.form == "planet" else faded(colour, 0.05))
        easel.drawPath(body)
    if kind.form != "belt":
        paint_light(easel, body, kind, colour, strokes)
        if kind.form == "planet" and len(strokes) == 1:
            _paint_markings(easel, rules, kind, body.boundingRect(), colour)
        paint_inked(easel, strokes, colour, rules.sheet.pen, ink)


def _paint_markings(easel: Easel, rules: Rules, kind: Kind, box: QRectF, colour: QColor) -> None:
    """A bare circle gets the key's inner lines, so that planets are never told apart by colour alone."""
    scale = min(box.width(), box.height()) / kind.span * 0.86
    inner = shapes.stamped(rules, kind, Stamp((box.center().x(), box.center().y()), 0, scale))[1:]
    paint_strokes(easel, inner if scale > 0.4 else (), colour, rules.sheet.pen * 0.55)


def in_drawn_order(kind: Kind, placed: Placed) -> list[Stroke]:
    paths = [stroke for stroke in placed.path_ink or [placed.path] if stroke]
    return paths if kind.form == "belt" else [*placed.strokes, *paths]


def paint_object(easel: Easel, rules: Rules, placed: Placed, drawn: float = 1) -> None:
    """With `drawn` below 1, only that share of its ink, as if the pen were still moving."""
    kind = rules.objects[placed.kind]
    if drawn >= 1:
        paint_drawing(
            easel, rules, kind, placed.strokes, placed.path, body_path(placed), placed.ink, placed.path_ink
        )
        return
    strokes = in_drawn_order(kind, placed)
    left = drawn * sum(length(xy(stroke)) for stroke in strokes)
    for stroke in strokes:
        share = min(left / max(length(xy(stroke)), 1e-6), 1)
        if share > 0:
            part = tuple(map(tuple, resampled(xy(stroke), 120)[: 1 + int(119 * share)].tolist()))
            paint_strokes(easel, [part], colour_of(easel, kind, placed.ink), rules.sheet.pen)
        left -= length(xy(stroke))


def paint_line(easel: Easel, rules: Rules, placed: Placed) -> None:
    """The player's own line once more, over any paint."""
    kind = rules.objects[placed.kind]
    colour = colour_of(easel, kind, placed.ink)
    if kind.form == "belt":
        paint_path(easel, rules, kind, placed.path, placed.ink, placed.path_ink)
    else:
        paint_inked(easel, placed.strokes, colour, rules.sheet.pen, placed.ink)


def paint_picture(easel: Easel, rules: Rules, kind: Kind, box: QRectF, scale: float | None = None) -> None:
    """The key's picture in the middle of a box: filling it, or at `scale` units to the millimetre."""
    reach = kind.span * {"comet": 2.6, "planet": 1.5, "star": 1.15}.get(kind.form, 1.04)
    scale = scale or min(box.width(), box.height() * (3 if kind.form in ("belt", "comet") else 1)) / reach
    easel.save()
    easel.translate(box.center())
    easel.scale(scale, scale)
    if kind.form == "belt":
        half = (kind.span - rules.paths.belt_width) / 2
        paint_belt(easel, rules, kind, ((-half, 0), (half, 0)), colour_of(easel, kind))
    else:
        shift = -kind.span * 0.8 * (kind.form == "comet")
        strokes = shapes.stamped(rules, kind, Stamp((shift, 0)))
        trail = ((shift + kind.span / 2, 0), (kind.span * 1.3, -kind.span * 0.3)) if shift else ()
        key = (kind, rules.pictures[kind.picture], rules.sheet.pen)
        if key not in _PICTURES:
            _PICTURES[key] = outline(shapes.body_of(rules, kind, strokes))
        paint_drawing(easel, rules, kind, strokes, trail, _PICTURES[key])
    easel.restore()


_PICTURES: dict[object, QPainterPath] = {}
