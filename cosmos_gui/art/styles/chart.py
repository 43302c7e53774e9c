"""A page from a star atlas."""

import math
from functools import partial

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QTransform

from cosmos_gui.art.artwork import Artwork, LegendLine
from cosmos_gui.art.easel import CENTRE, Easel, grid, inset, square
from cosmos_gui.art.paths import edges, polyline, specks, star_corners
from cosmos_gui.art.styles.deep_sky import DeepSky
from cosmos_gui.art.styles.labels import ChartLabel, set_labels
from cosmos_gui.art.styles.page import Hung, PosterSubject, paint_hung
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import tr
from cosmos_gui.ink.strokes import Array, Geometry

_NIGHT = "#080e24"
_MARGIN = 50
_FOOT = 196
_BAND = 5  # The graduated border's width.
_CAPTION = 28


def _gold(easel: Easel) -> str:
    return "#dfbf7f" if easel.theme.dark else "#6b4a1c"


def _ground(easel: Easel) -> str:
    return _NIGHT if easel.theme.dark else easel.theme.table


def paint_atlas_page(easel: Easel, subject: PosterSubject, page: QRectF) -> None:
    many, plate = subject.seat is None, page.adjusted(_MARGIN + 8, _MARGIN + 8, -_MARGIN - 8, -_FOOT - 76)
    cells = subject.cells(inset(plate, 12 if many else 30), 8)
    hung = subject.hung([cell.adjusted(8, 8, -8, -_CAPTION) if many else cell for cell in cells])
    easel.fillRect(page, _ground(easel))
    sky = DeepSky(plate, subject.seed)
    if easel.theme.dark:
        sky.paint_gas(easel, partial(paint_hung, hung=hung), 0.42)
    sky.paint_stars(easel, 900)
    _paint_graticule(easel, plate)
    easel.save()
    easel.setClipRect(plate, Qt.ClipOperation.IntersectClip)
    paint_hung(easel, hung)
    easel.restore()
    for seat, cell, (picture, frame) in zip(subject.seats, cells, hung):
        area = cell.adjusted(0, 0, 0, -_CAPTION) if many else inset(plate, 4)
        for label in labels_of(picture, frame, area, many):
            _paint_label(easel, label)
        if many:
            easel.style(None, faded(_gold(easel), 0.55), 0.7, dashed=True)  # A constellation's boundary.
            easel.drawRect(inset(cell, 3))
            below = QRectF(cell.x(), area.bottom() - 4, cell.width(), _CAPTION)
            easel.text(below, subject.caption(seat), 16, _gold(easel), CENTRE, bold=True)
    foot = QRectF(_MARGIN, page.bottom() - _FOOT - 44, page.width() - 2 * _MARGIN, _FOOT - 4)
    _paint_cartouche(easel, subject, foot.adjusted(0, 0, -foot.width() * 0.54, 0))
    _paint_legend(easel, _legend_of(hung), foot.adjusted(foot.width() * 0.49, 0, 0, 0))
    easel.box(inset(page, 22), None, _gold(easel), 1.6, 0)
    easel.box(inset(page, 26), None, faded(_gold(easel), 0.6), 0.5, 0)


def labels_of(picture: Artwork, frame: QTransform, area: QRectF, small: bool) -> list[ChartLabel]:
    def moved(shape: Geometry) -> Geometry:
        return shapely.transform(shape, lambda points: points * frame.m11() + (frame.dx(), frame.dy()))

    marks = [mark._replace(shape=moved(mark.shape)) for mark in picture.landmarks()]
    return set_labels(marks, [moved(line) for line in picture.lines()], area, 11 if small else 16, not small)


def _paint_label(easel: Easel, label: ChartLabel) -> None:
    theme = easel.theme
    ink = ("#ffeec4" if theme.dark else theme.text) if label.given else theme.muted
    if label.leader:
        easel.style(None, faded(ink, 0.85), 0.8)
        easel.drawLine(label.leader)
    for spread in (2, 0, -2):  # Lines fade behind a name.
        easel.box(inset(label.box, -spread, 1 - spread), faded(_ground(easel), 0.17), radius=8 + spread)
    easel.text(label.box, label.text, label.size, ink, CENTRE, bold=label.given, wrap=True)


def _paint_graticule(easel: Easel, plate: QRectF) -> None:
    """A cone's: hours run to a pole above the page, and degrees curve about it."""
    pole, gold = complex(plate.center().x(), plate.top() - plate.height() * 0.95), _gold(easel)
    frame, steps = shapely.box(*edges(plate)), np.linspace(0, 1, 60)

    def rule(points: Array, words: str, ends: tuple[QPointF, QPointF]) -> None:
        inside = shapely.intersection(shapely.linestrings(points.real, points.imag), frame)
        for part in map(shapely.get_coordinates, shapely.get_parts(inside)):
            easel.style(None, faded(gold, 0.3), 0.55)
            if len(part):
                easel.drawPolyline(polyline(part))
            for (x, y), way in zip(part[[0, -1]].tolist() if len(part) else (), ends):
                edges = (plate.left(), plate.right()) if way.x() else (plate.top(), plate.bottom())
                if min(abs((x if way.x() else y) - edge) for edge in edges) < 0.5:
                    easel.text(square(QPointF(x, y) + way, 30), words, 9, gold, CENTRE)

    for hour in range(-4, 5):
        meridian = pole + plate.height() * (0.9 + 1.3 * steps) * 1j * np.exp(1j * hour * 0.092)
        rule(meridian, tr("{hour}h", hour=12 + hour), (QPointF(0, -15), QPointF(0, 15)))
    for step in range(8):
        parallel = pole + plate.height() * (1.02 + step * 0.142) * 1j * np.exp(1j * (0.6 - 1.2 * steps))
        rule(parallel, f"{60 - 10 * step}°".replace("-", "−"), (QPointF(-18, 0), QPointF(18, 0)))
    outer = inset(plate, -_BAND)
    easel.style(faded(gold, 0.85))
    for left, top, across, down in (
        (plate.left(), outer.top(), plate.width() / 37, 0),
        (plate.left(), plate.bottom(), plate.width() / 37, 0),
        (outer.left(), plate.top(), 0, plate.height() / 43),
        (plate.right(), plate.top(), 0, plate.height() / 43),
    ):
        for at in range(0, 37 if across else 43, 2):
            easel.drawRect(QRectF(left + at * across, top + at * down, across or _BAND, down or _BAND))
    easel.style(None, gold, 0.7)
    easel.drawRects([plate, outer])


def _plaque(box: QRectF, notch: float) -> QPainterPath:
    """A box with its corners scooped out."""
    path = QPainterPath(box.topLeft() + QPointF(notch, 0))
    for number, corner in enumerate((box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft())):
        path.arcTo(square(corner, 2 * notch), 180 - 90 * number, 90)
    path.closeSubpath()
    return path


def _paint_rose(easel: Easel, at: QPointF, radius: float) -> None:
    centre = np.array([complex(at.x(), at.y())])
    easel.style(_gold(easel))
    for size in (radius, radius * 0.55 * np.exp(1j * math.pi / 4)):
        easel.drawPath(specks(centre, np.array([size]), star_corners(4, 0.22)))


def _paint_cartouche(easel: Easel, subject: PosterSubject, box: QRectF) -> None:
    gold, middle, theme = _gold(easel), box.center().x(), easel.theme
    easel.style(faded(gold, 0.06 * theme.dark), gold, 1.3)
    easel.drawPath(_plaque(box, 17))
    easel.style(None, faded(gold, 0.6), 0.5)
    easel.drawPath(_plaque(inset(box, 5), 18))
    for corner in (box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()):
        _paint_rose(easel, corner + (box.center() - corner) * 0.018, 7)

    def line(top: float, height: float) -> QRectF:
        return QRectF(box.x() + 24, box.y() + top, box.width() - 48, height)

    easel.text(line(20, 18), subject.game.upper(), 10, gold, CENTRE, bold=True)
    easel.text(line(38, 64), subject.title, 28, None, CENTRE, bold=True, wrap=True)
    easel.style(None, gold, 0.6)
    rule = box.y() + 114
    easel.drawLines([QLineF(middle + side * 16, rule, middle + side * 100, rule) for side in (-1, 1)])
    _paint_rose(easel, QPointF(middle, rule), 10)
    if subject.seat is not None:
        by = tr("Charted by {name}", name=subject.players[subject.seat].name)
        easel.text(line(128, 24), by, 16, None, CENTRE)
    easel.text(line(152 if subject.seat is not None else 138, 20), subject.date, 12, theme.muted, CENTRE)


def _legend_of(hung: Hung) -> list[LegendLine]:
    lines: dict[str, LegendLine] = {}
    for line in (line for picture, _ in hung for line in picture.legend()):
        before = lines[line.text].times if line.text in lines else 0
        lines[line.text] = line._replace(times=before + line.times)
    return sorted(lines.values(), key=lambda line: not line.times)


def _paint_legend(easel: Easel, lines: list[LegendLine], box: QRectF) -> None:
    gold = _gold(easel)
    lines = lines or [LegendLine(lambda _, cell: _paint_rose(easel, cell.center(), 9), tr("Drawn by hand"))]
    easel.text(QRectF(box.x(), box.y() - 2, box.width(), 18), tr("Legend"), 12, gold, CENTRE, bold=True)
    easel.style(None, faded(gold, 0.6), 0.5)
    easel.drawLines([QLineF(box.left(), y, box.right(), y) for y in (box.y() + 20, box.bottom())])
    columns = 2 if len(lines) <= 10 else 3
    cells = grid(box.adjusted(0, 26, 0, -4), columns, max(-(-len(lines) // columns), 4), 2)
    for cell, line in zip(cells, lines):
        line.symbol(easel, square(QPointF(cell.x() + 15, cell.center().y()), min(cell.height() - 4, 26)))
        text = tr("{name} × {count}", name=line.text, count=line.times) if line.times else line.text
        easel.text(cell.adjusted(33, 0, 0, 0), text, 13 if columns == 2 else 11, wrap=True)
