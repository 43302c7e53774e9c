"""Each game's picture on the start screen. Painted without the engines, which load later."""

import functools
import json

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from cosmos_gui.art.dice import COLOURS, paint_die, paint_star
from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import faded
from cosmos_gui.storage.folders import resource


@functools.cache
def _key() -> dict[str, list[list[list[float]]]]:
    return json.loads(resource("assets", "key.json").read_bytes())


def _begin(easel: Easel, box: QRectF) -> None:
    """From here the picture is 560 by 170, about its middle."""
    easel.box(box, easel.theme.sheet)
    easel.stardust(box.adjusted(6, 6, -6, -6), 70)
    easel.save()
    easel.translate(box.center())
    scale = min(box.width() / 560, box.height() / 170)
    easel.scale(scale, scale)


def _light(easel: Easel, name: str, shape: QPolygonF, middle: QPointF, span: float) -> None:
    """As `light` gives it on a sheet."""
    if name == "cloud":
        body = QPainterPath()
        body.addPolygon(shape)
        for side, colour in ((-1, "#7f7bff"), (1, "#ff6a70")):
            at = middle + QPointF(0.2, 0.1) * side * span
            easel.radiance(at, span * 0.42, colour, ((0, 0.6), (0.5, 0.28), (1, 0)), body)
    elif name == "spiral":
        easel.glow(middle, span * 0.42, "#6f86ff", 0.7)
    if easel.theme.dark and name in ("spiral", "star", "head"):
        easel.glow(middle, span * (0.15 if name == "spiral" else 0.35), "#fffdf2", 0.85)


def _figure(easel: Easel, name: str, x: float, y: float, span: float, colour: str) -> None:
    ink = easel.theme.ink(colour)
    easel.glow(QPointF(x, y), span * 0.8, colour, 0.3)
    for number, stroke in enumerate(_key()[name]):
        shape = QPolygonF([QPointF(x + px * span, y + py * span) for px, py in stroke])
        if number == 0 and shape.isClosed():
            easel.style(easel.theme.sheet)
            easel.drawPolygon(shape)
            easel.style(faded(colour, 0.4))
            easel.drawPolygon(shape)
        if number == 0:
            _light(easel, name, shape, QPointF(x, y), span)
        easel.style(None, ink, 2)
        easel.drawPolyline(shape)


def paint_universe(easel: Easel, box: QRectF) -> None:
    _begin(easel, box)
    for across, down, colour in ((62, 42, "#7be3a4"), (104, 68, "#ffb85c")):
        easel.style(None, easel.theme.ink(colour), 1.4)
        easel.drawEllipse(QPointF(-10, 0), across, down)
    easel.style(None, faded(easel.theme.ink("#8ff0e6"), 0.7), 2)
    easel.drawLine(QLineF(-250, 62, -112, 46))
    _figure(easel, "star", -10, 2, 52, "#ffd76e")
    _figure(easel, "living", 38, -27, 26, "#7be3a4")
    _figure(easel, "banded", -98, -34, 34, "#ffb85c")
    _figure(easel, "spiral", 190, -8, 118, "#8fb8ff")
    _figure(easel, "cloud", -200, -22, 106, "#ff9ad5")
    _figure(easel, "head", -254, 62, 18, "#8ff0e6")
    easel.restore()


_SKY = (
    ("black d8", 7, (-118, -14), (-40, 8)),
    ("red d12", 5, (-188, -46), (-118, -14)),
    ("yellow d4", 3, (-246, -2), (-188, -46)),
    ("purple d6", 4, (-166, 46), (-118, -14)),
    ("blue d10", 9, (122, -36), (40, -6)),
    ("blue d4", 2, (126, 44), (40, -6)),
    ("green d12", 6, (218, -8), (122, -36)),
)


def paint_twinkle(easel: Easel, box: QRectF) -> None:
    _begin(easel, box)
    easel.style(None, easel.theme.muted, 2)
    easel.drawLines([QLineF(*at, *parent) for _, _, at, parent in _SKY])
    for root in ((-40, 8), (40, -6)):
        paint_star(easel, QPointF(*root), 21, easel.theme.ink("#fff1c2"), 8)
    for twinkle in ((170, -22), (-153, -30)):
        paint_star(easel, QPointF(*twinkle), 9, easel.theme.accent)
    for die, value, at, _ in _SKY:
        easel.glow(QPointF(*at), 38, COLOURS[die.split()[0]][0], 0.35)
        paint_die(easel, QPointF(*at), 50, die, value)
    easel.restore()
