"""A paper seat's picture: the player's own photographed drawing, or until then a chart of their cards."""

import base64
import functools
import math
from collections.abc import Collection, Iterator

import numpy as np
from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader

from cosmos_gui.art.easel import CENTRE, Easel, gallery, inset, square
from cosmos_gui.art.paint.layers import loose
from cosmos_gui.art.theme import faded
from cosmos_gui.art.universe import objects
from cosmos_gui.art.universe.sheet import onto, paint_loose, paint_paper, quadrant_rect
from cosmos_gui.core.painting import UNPAINTED, PlayerPaint
from cosmos_gui.core.words import tr
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import QUADRANTS, Placed, Sheet

_LARGEST = 2048
_SIDES = (140, 280, 560, 1120)
_GOLDEN_ANGLE = 2.4


def paint_paper_seat(
    easel: Easel,
    rules: Rules,
    sheet: Sheet,
    photo: str,
    box: QRectF,
    lit: Collection[Placed] | None = None,
    paint: PlayerPaint = UNPAINTED,
    in_play: bool = True,
) -> None:
    easel.save()
    easel.setTransform(onto(rules, box), True)
    paint_paper(easel, rules, numbered=False)
    paint_loose(easel, rules, loose(paint), in_play)
    easel.restore()
    paint_paper_drawing(easel, rules, sheet, photo, box, lit)


def paint_paper_drawing(
    easel: Easel, rules: Rules, sheet: Sheet, photo: str, box: QRectF, lit: Collection[Placed] | None
) -> None:
    """What lies over the paper and its paint."""
    easel.save()
    easel.setTransform(onto(rules, box), True)
    shown = paint_drawn(easel, rules, sheet, photo, lit)
    easel.restore()
    if not shown:
        easel.text(inset(box, 6), tr("On paper"), min(box.width() / 8, 24), easel.theme.muted, CENTRE)


def paint_drawn(
    easel: Easel, rules: Rules, sheet: Sheet, photo: str, lit: Collection[Placed] | None = None
) -> bool:
    """In millimetres, without the paper. Returns whether there was anything to show."""
    page = quadrant_rect(rules, None)
    pixels = easel.deviceTransform().mapRect(page).width()
    side = next((side for side in _SIDES if side >= pixels), _SIDES[-1])
    layers = _layers(photo, easel.theme.dark, side) if photo else ()
    for layer in layers:
        easel.drawImage(page, layer)
    if not layers:
        _paint_chart(easel, rules, sheet, lit)
    return bool(layers or sheet.objects)


def _decoded(photo: str, side: int) -> QImage:
    """Null if it is no picture of ours, since a game's file may hold anything."""
    buffer = QBuffer()
    try:
        buffer.setData(QByteArray(base64.b64decode(photo)))
    except ValueError:
        return QImage()
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    reader = QImageReader(buffer, QByteArray(b"jpeg"))
    reader.setAutoDetectImageFormat(False)
    if (
        not buffer.data().startsWith(b"\xff\xd8")
        or max(reader.size().width(), reader.size().height()) > _LARGEST
    ):
        return QImage()
    reader.setScaledSize(QSize(side, side))
    return reader.read().convertToFormat(QImage.Format.Format_RGB32)


@functools.lru_cache(maxsize=14)
def _layers(photo: str, night: bool, side: int) -> tuple[QImage, ...]:
    """The ink with its paper made clear. At night, dark ink turns light, keeps its hue, and glows."""
    image = _decoded(photo, side)
    if image.isNull():
        return ()
    packed = np.frombuffer(image.bits(), np.uint8).reshape(-1, 4)
    paper = np.minimum(np.minimum(packed[:, 0], packed[:, 1]), packed[:, 2])
    inked = np.flatnonzero(paper < 244)  # The rest is JPEG's ripple.
    colour = packed[inked, :3].astype(np.float32) - paper[inked, None]
    cover = 255 - paper[inked, None].astype(np.float32)
    if night:
        # A shrunken line is a pale one, so small pictures need more light.
        grey = cover - colour.max(axis=1, keepdims=True)
        colour = (colour * 1.15 + grey * np.array([1, 0.93, 0.9])) / cover
        colour = 0.2 + 0.8 * colour / colour.max(axis=1, keepdims=True)
        cover = 255 * (cover / 255 * 1.15).clip(0, 1) ** (0.9 if side > 280 else 0.72)
        colour *= cover
    packed[:] = 0
    packed[inked] = np.hstack([colour, cover])
    image.reinterpretAsFormat(QImage.Format.Format_ARGB32_Premultiplied)
    if not night:
        return (image,)
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaledToWidth(64, smooth).scaledToWidth(140, smooth).scaledToWidth(280, smooth), image


def arranged(rules: Rules, sheet: Sheet) -> Iterator[tuple[Placed, QRectF, QRectF | None]]:
    """Each object's box, and a planet's ring. The app knows only their quadrants, so they stand in rows."""
    for quadrant in QUADRANTS:
        here = [p for p in sheet.objects if p.quadrant == quadrant and p.form != "planet"][:36]
        area = inset(quadrant_rect(rules, quadrant), 3)
        for placed, cell in zip(here, gallery(area, max(len(here), 1), 0, 2)):
            cell = square(cell.center(), min(cell.width(), area.width() * 0.62))
            planets = sheet.systems.get(placed, ())
            step = cell.width() * 0.36 / (len(planets) + 0.4)
            for planet in planets:
                radius, angle = cell.width() * 0.14 + step * planet.orbit, planet.round * _GOLDEN_ANGLE
                at = cell.center() + QPointF(math.cos(angle), math.sin(angle)) * radius
                yield planet, square(at, cell.width() * 0.24), square(cell.center(), 2 * radius)
            share = 0.3 if planets else 0.5 if placed.form == "star" else 0.9
            yield placed, square(cell.center(), cell.width() * share), None


def _paint_chart(easel: Easel, rules: Rules, sheet: Sheet, lit: Collection[Placed] | None) -> None:
    for placed, box, ring in arranged(rules, sheet):
        kind = rules.objects[placed.kind]
        easel.setOpacity(1 if lit is None or placed in lit else 0.22)
        if ring:
            easel.disc(ring.center(), ring.width() / 2, None, faded(objects.colour_of(easel, kind), 0.7), 0.3)
        objects.paint_picture(easel, rules, kind, box)
    easel.setOpacity(1)
