"""The bots' faces: six small robots, each told by its outline as well as its colour."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import NIGHT, mixed
from cosmos_gui.core.characters import CHARACTERS, CharacterId

_COLOURS: dict[CharacterId, str] = {
    "sirius": "#8fd0ff",
    "vega": "#ff9ecb",
    "rigel": "#ffd166",
    "altair": "#ff9166",
    "mira": "#c3a6ff",
    "deneb": "#7fe3b0",
}
_VISOR = "#131a3a"


def paint_portrait(easel: Easel, box: QRectF, character: CharacterId) -> None:
    """In the largest disc that fits the box."""
    colour, side = _COLOURS[character], min(box.width(), box.height())
    easel.save()
    easel.translate(box.center())
    easel.scale(side / 100, side / 100)
    easel.disc(QPointF(), 48, mixed(NIGHT.table, colour, 0.16), mixed(NIGHT.table, colour, 0.55), 2.5)
    _paint_headgear(easel, character, colour)
    corner = {"builder": 11, "collector": 27, "racer": 19}[CHARACTERS[character].temperament]
    easel.box(QRectF(-30, -20, 60, 54), colour, radius=corner)
    easel.box(QRectF(-23, -9, 46, 24), _VISOR, radius=min(corner * 0.7, 12))
    _paint_expression(easel, character)
    easel.restore()


def _path(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath(QPointF(*points[0]))
    for point in points[1:]:
        path.lineTo(*point)
    return path


def _curve(start: float, end: float, level: float, bend: float) -> QPainterPath:
    path = QPainterPath(QPointF(start, level))
    path.quadTo((start + end) / 2, level + 2 * bend, end, level)
    return path


def _paint_headgear(easel: Easel, character: CharacterId, colour: str) -> None:
    shade = mixed(colour, _VISOR, 0.25)
    easel.style(shade, shade, 4)
    match character:
        case "sirius":  # The Dog Star's ears.
            for side in (-1, 1):
                easel.drawPath(_path((27 * side, -8), (25 * side, -33), (7 * side, -18)))
        case "vega":
            for side in (-1, 1):
                easel.style(None, shade, 4)
                easel.drawPath(_path((9 * side, -18), (17 * side, -31)))
                easel.disc(QPointF(18 * side, -33), 6, "#ffffff")
        case "rigel":  # A hard hat.
            easel.drawChord(QRectF(-21, -37, 42, 36), 0, 180 * 16)
            easel.drawPath(_path((-33, -20), (33, -20)))
        case "altair":  # The Eagle's wings, and a crest.
            easel.drawPath(_path((-6, -18), (3, -38), (8, -18)))
            for side in (-1, 1):
                easel.drawPath(_path((28 * side, -4), (41 * side, -14), (37 * side, 6), (28 * side, 14)))
        case "mira":
            easel.style(None, "#ffffff", 3.5)
            easel.drawEllipse(QPointF(0, -31), 17, 5.5)
        case "deneb":
            easel.drawPath(_path((0, -18), (0, -31)))
            easel.disc(QPointF(0, -35), 6, "#ffffff")
            for left in (-38, 28):
                easel.box(QRectF(left, -5, 10, 22), shade, radius=4)


def _paint_expression(easel: Easel, character: CharacterId) -> None:
    for side in (-1, 1):
        easel.style(None, "#ffffff", 4)
        if character == "altair":
            easel.drawPath(_path((16 * side, -1), (6 * side, 5)))
        elif character == "mira" or (character, side) == ("sirius", 1):
            easel.drawPath(_curve(5 * side, 16 * side, 5, -4))
        elif character == "rigel":
            easel.box(QRectF(11 * side - 4.5, -2, 9, 10), "#ffffff", radius=2)
        else:
            easel.disc(QPointF(11 * side, 3), 6.5 if character == "vega" else 4.5, "#ffffff")
    easel.style(None, _VISOR, 3.2)
    easel.drawPath(_curve(-8, 8, 22, 1.5 if character in ("rigel", "altair") else 4))
