"""A painter that knows the theme, and sets text that always fits its box."""

import functools
import itertools
import random
import re
from collections.abc import Sequence

from PySide6.QtCore import QLoggingCategory, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPagedPaintDevice,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)

from cosmos_gui.art.theme import Theme, faded
from cosmos_gui.core.checkpoint import Checkpoint, never_wait
from cosmos_gui.storage.folders import resource

Paint = str | QColor
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
Stops = Sequence[tuple[float, float]]
_GLOW = ((0, 1), (0.35, 0.55), (0.7, 0.14), (1, 0))
_LAYER = 0.012
_SMALLEST = 10
_DASHES = (3, 4)  # In line widths.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


@functools.cache
def _family(face: str) -> list[str]:
    # Qt logs a line for each font that lacks a script. `missing_letters` finds what matters.
    QLoggingCategory.setFilterRules("qt.text.font.db.warning=false")
    number = QFontDatabase.addApplicationFont(str(resource("assets", "fonts", f"Quicksand-{face}.ttf")))
    return QFontDatabase.applicationFontFamilies(number)


@functools.cache
def font(size: int, bold: bool = False) -> QFont:
    face = QFont(_family("Bold" if bold else "Medium"))
    face.setPixelSize(max(size, 1))
    face.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Medium)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    face.setFeature(QFont.Tag("liga"), 0)  # In a PDF, joined letters such as ff cannot be searched or copied.
    return face


@functools.lru_cache(maxsize=2048)
def fitted(text: str, width: float, height: float, size: int, bold: bool, wrap: bool) -> tuple[str, int]:
    """The largest size up to `size` at which the text fits. Only below the smallest is it cut short."""
    flags = Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine
    for trial in range(size, min(size, _SMALLEST) - 1, -1):
        needed = QFontMetricsF(font(trial, bold)).boundingRect(QRectF(0, 0, width, height), flags, text)
        if needed.width() <= width and needed.height() <= max(
            height + 1, trial * 1.5 * (trial * 1.1 <= height)
        ):
            return text, trial
    lines = max(height // (trial * 1.25) * 0.85, 1) if wrap else 1
    return QFontMetricsF(font(trial, bold)).elidedText(
        text, Qt.TextElideMode.ElideRight, width * lines
    ), trial


def with_true_dashes(svg: bytes) -> bytes:
    """Qt's SVG dashes a thin line as if it were 1 wide, which on a sheet is a whole millimetre."""

    def mended(found: re.Match[bytes]) -> bytes:
        on, off = (length * float(found[2]) for length in _DASHES)
        return b'stroke-dasharray="%.3g,%.3g"%s' % (on, off, found[1])

    return re.sub(rb'stroke-dasharray="[\d.][^"]*"([^<>]*? stroke-width="([^"]+)")(?=[^<>]*>)', mended, svg)


def inset(rect: QRectF, x: float, y: float | None = None) -> QRectF:
    y = x if y is None else y
    return rect.adjusted(x, y, -x, -y)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def grid(rect: QRectF, columns: int, rows: int, gap: float = 8) -> list[QRectF]:
    width, height = (rect.width() + gap) / columns, (rect.height() + gap) / rows
    return [
        QRectF(rect.x() + column * width, rect.y() + row * height, width - gap, height - gap)
        for row in range(rows)
        for column in range(columns)
    ]


def gallery(rect: QRectF, count: int, caption: float, gap: float = 12, shape: float = 1) -> list[QRectF]:
    """The largest centred cells for `count` pictures, each `shape` times as wide as high, above a caption."""

    def width(columns: int) -> float:
        cell = grid(rect, columns, -(-count // columns), gap)[0]
        return min(cell.width(), (cell.height() - caption) * shape)

    columns = max(range(1, count + 1), key=width)
    across, down, rows = width(columns) + gap, width(columns) / shape + caption + gap, -(-count // columns)
    cells = []
    for index in range(count):
        row, column = divmod(index, columns)
        left = rect.center().x() - (min(columns, count - row * columns) * across - gap) / 2
        top = rect.center().y() - (rows * down - gap) / 2
        cells.append(QRectF(left + column * across, top + row * down, across - gap, down - gap))
    return cells


class Easel(QPainter):
    def __init__(
        self, device: QPaintDevice, theme: Theme, text_scale: float = 1, checkpoint: Checkpoint = never_wait
    ) -> None:
        super().__init__(device)
        self.surface, self.checkpoint = device, checkpoint
        self.theme, self.text_scale = theme, text_scale
        self._paged = isinstance(device, QPagedPaintDevice)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)

    def __enter__(self) -> "Easel":
        return self

    def style(
        self,
        fill: Paint | QBrush | None = None,
        line: Paint | None = None,
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        self.checkpoint()  # Every painting comes through here, many times.
        self.setBrush(
            Qt.BrushStyle.NoBrush if fill is None else fill if isinstance(fill, QBrush) else QColor(fill)
        )
        if line is None:
            self.setPen(Qt.PenStyle.NoPen)
            return
        pen = QPen(
            QColor(line), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
        )
        if dashed:
            pen.setDashPattern(_DASHES)
        self.setPen(pen)

    def box(
        self,
        rect: QRectF,
        fill: Paint | None,
        line: Paint | None = None,
        width: float = 1,
        radius: float = 12,
    ) -> None:
        self.style(fill, line, width)
        self.drawRoundedRect(inset(rect, width / 2) if line else rect, radius, radius)

    def disc(
        self, centre: QPointF, radius: float, fill: Paint | None, line: Paint | None = None, width: float = 1
    ) -> None:
        self.style(fill, line, width)
        self.drawEllipse(centre, radius, radius)

    def glow(self, centre: QPointF, radius: float, colour: Paint, alpha: float) -> None:
        self.radiance(centre, radius, colour, [(at, alpha * share) for at, share in _GLOW])

    def radiance(
        self, centre: QPointF, radius: float, colour: Paint, stops: Stops, shape: QPainterPath | None = None
    ) -> None:
        """Fill a shape (or else the disc) with one colour whose opacity changes with the radius."""
        if self._paged:
            self._layered(centre, radius, colour, stops, shape)
            return
        light = QRadialGradient(centre, radius)
        for at, alpha in stops:
            light.setColorAt(at, faded(colour, alpha))
        self.style(QBrush(light))
        if shape is None:
            self.drawEllipse(centre, radius, radius)
        else:
            self.drawPath(shape)

    def _layered(
        self, centre: QPointF, radius: float, colour: Paint, stops: Stops, shape: QPainterPath | None
    ) -> None:
        """PDF readers and printers disagree about see-through gradients, so those get thin flat layers."""
        alphas = [
            (a + (b - a) * step / 40, low + (high - low) * step / 40)
            for (a, low), (b, high) in itertools.pairwise(stops)
            for step in range(41)
        ]
        self.save()
        if shape is not None:
            self.setClipPath(shape, Qt.ClipOperation.IntersectClip)
        for level in range(int(max(alpha for _, alpha in stops) / _LAYER)):
            reached = [at for at, alpha in alphas if alpha > (level + 0.5) * _LAYER]
            ring = QPainterPath()
            for at in (reached[0], reached[-1] if reached[-1] < 1 or shape is None else 2):
                ring.addEllipse(centre, radius * at, radius * at)
            self.style(faded(colour, _LAYER / (1 - level * _LAYER)))
            self.drawPath(ring)
        self.restore()

    def text(
        self,
        rect: QRectF,
        text: str,
        size: float = 15,
        colour: Paint | None = None,
        align: Qt.AlignmentFlag = LEFT,
        bold: bool = False,
        wrap: bool = False,
    ) -> None:
        """Plain text, never markup."""
        wanted = round(size * self.text_scale)
        text, pixels = fitted(_CONTROLS.sub(" ", text), rect.width(), rect.height(), wanted, bold, wrap)
        self.setFont(font(pixels, bold))
        self.setPen(QColor(colour or self.theme.text))
        flow = Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine
        self.drawText(rect, int(align) | int(flow) | int(Qt.TextFlag.TextDontClip), text)

    def tag(self, centre: QPointF, text: str, colour: Paint, within: QRectF, size: float = 14) -> None:
        """A few words on a pill, kept inside a box."""
        pixels = round(size * self.text_scale)
        width = min(
            QFontMetricsF(font(pixels, True)).horizontalAdvance(text) + pixels * 1.3, within.width() - 8
        )
        pill = QRectF(0, 0, width, pixels * 1.75)
        pill.moveLeft(min(max(centre.x() - width / 2, within.left() + 4), within.right() - width - 4))
        pill.moveTop(
            min(max(centre.y() - pill.height() / 2, within.top() + 4), within.bottom() - pill.height() - 4)
        )
        self.box(pill, self.theme.panel, colour, 1.5, pill.height() / 2)
        self.text(inset(pill, pixels * 0.4, 1), text, size, colour, CENTRE, bold=True)

    def stardust(self, rect: QRectF, count: int, size: float = 1, seed: int = 7) -> None:
        """Faint far stars. Paper has none."""
        draw, shade = random.Random(seed).random, QColor("#cdd6ff")
        left, top, width, height = rect.x(), rect.y(), rect.width(), rect.height()
        self.style()
        for _ in range(count if self.theme.dark else 0):
            at, radius = QPointF(left + draw() * width, top + draw() * height), size * (0.4 + draw() ** 4)
            shade.setAlphaF(0.12 + 0.35 * draw())
            self.setBrush(shade)
            self.drawEllipse(at, radius, radius)
