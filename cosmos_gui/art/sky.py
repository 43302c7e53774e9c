"""A Twinkle sky: dice as nodes, branches as edges."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QTransform

from cosmos_gui.art.dice import COLOURS, paint_die, paint_star
from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import faded
from cosmos_gui.twinkle.layout import NODE, Position, arrange
from cosmos_gui.twinkle.sky import ROOTS, Sky


def onto(places: Mapping[str, Position], box: QRectF, largest: float) -> QTransform:
    """From a layout's units to the middle of a box, at no more than `largest` to the unit."""
    xs, ys = zip(*places.values())
    scale = min(box.width() / (max(xs) - min(xs) + 1.1), box.height() / (max(ys) - min(ys) + 1.0), largest)
    middle = QPointF(max(xs) + min(xs), max(ys) + min(ys)) / 2
    shift = box.center() - middle * scale
    return QTransform(scale, 0, 0, scale, shift.x(), shift.y())


def paint_night(easel: Easel, box: QRectF) -> None:
    easel.box(box, easel.theme.sheet, easel.theme.line)
    if easel.theme.dark:
        easel.glow(box.center(), min(box.width(), box.height()) / 2, "#3b4bd0", 0.2)
    easel.stardust(box.adjusted(6, 6, -6, -6), min(int(box.width() * box.height() / 2400), 260))


def paint_graph(
    easel: Easel,
    sky: Sky,
    at: Mapping[str, QPointF],
    unit: float,
    lit: Collection[str] | None = None,
    broken: Collection[str] = (),
) -> None:
    # In a small picture the dice take all the room between them, to stay legible.
    theme, size = easel.theme, unit * (0.8 if unit < 48 else NODE)
    for star in sky:
        edge = QLineF(at[star.on], at[star.id])
        easel.setOpacity(1 if lit is None or (star.id in lit and star.on in lit) else 0.4)
        easel.style(None, faded(theme.muted, 0.14), size * 0.16)
        easel.drawLine(edge)
        easel.style(
            None, theme.bad if star.id in broken else theme.muted, max(size * 0.04, 1), star.id in broken
        )
        easel.drawLine(edge)
    for star in sky.twinkles():
        easel.setOpacity(1 if lit is None or star.id in lit else 0.3)
        paint_star(easel, (at[star.on] + at[star.id]) / 2, size * 0.17, theme.accent)
    for root in ROOTS:
        easel.setOpacity(1 if lit is None or root in lit else 0.5)
        paint_star(easel, at[root], size * 0.42, theme.ink("#fff1c2"), 8)
    for star in sky:
        easel.setOpacity(1 if lit is None or star.id in lit else 0.28)
        if theme.dark:
            easel.glow(
                at[star.id], size, "#9aa3cf" if star.colour == "black" else COLOURS[star.colour][0], 0.4
            )
        paint_die(easel, at[star.id], size, star.die, star.value)
    easel.setOpacity(1)


def paint_sky(
    easel: Easel, sky: Sky, shape: Mapping[str, Position], box: QRectF, lit: Collection[str] | None = None
) -> None:
    paint_night(easel, box)
    places = arrange(sky, shape)
    frame = onto(places, box, max(box.width(), box.height()) / 4.2)
    paint_graph(
        easel, sky, {name: frame.map(QPointF(*place)) for name, place in places.items()}, frame.m11(), lit
    )
