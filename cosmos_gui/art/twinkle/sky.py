"""A Twinkle sky: dice as nodes, branches as edges."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QTransform

from cosmos_gui.art.dice import COLOURS, paint_die, paint_star
from cosmos_gui.art.easel import CENTRE, Easel, Paint, inset
from cosmos_gui.art.paint.layers import Strokes, paint_pile, reach_of_pile
from cosmos_gui.art.paths import edges
from cosmos_gui.art.theme import faded
from cosmos_gui.core.painting import UNPAINTED, PlayerPaint
from cosmos_gui.core.phrases import shape_name
from cosmos_gui.paint.grounds import BRANCH, SkyGround
from cosmos_gui.twinkle.engine.layout import NODE, Position, arrange
from cosmos_gui.twinkle.engine.sky import DICE, ROOTS, Sky

CAPTION = 40
_SMALL = 48  # To a branch's length.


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


def paint_caption(easel: Easel, box: QRectF, words: str, ink: Paint) -> None:
    """A line or two along the foot of a sky."""
    strip = QRectF(box.left() + 6, box.bottom() - CAPTION - 4, box.width() - 12, CAPTION - 2)
    easel.box(strip, faded(easel.theme.panel, 0.92), radius=9)
    easel.text(inset(strip, 10, 1), words, 15, ink, CENTRE, wrap=True)


def die_size(unit: float) -> float:
    """In a small picture the dice take all the room between them, to stay legible."""
    return unit * (0.8 if unit < _SMALL else NODE)


def paint_link(easel: Easel, line: QLineF, size: float, ink: Paint, dashed: bool = False) -> None:
    easel.style(None, faded(ink, 0.14), size * 0.16)
    easel.drawLine(line)
    easel.style(None, ink, max(size * 0.04, 1), dashed)
    easel.drawLine(line)


def paint_node(easel: Easel, centre: QPointF, unit: float, die: str, value: int) -> None:
    """A die in a sky. Where there is room it says its shape too, on which twinkles depend."""
    (colour, sides), size, theme = DICE[die], die_size(unit), easel.theme
    if theme.dark:
        easel.glow(centre, size, "#9aa3cf" if colour == "black" else COLOURS[colour][0], 0.4)
    paint_die(easel, centre, size, die, value)
    if unit >= _SMALL:
        easel.save()
        easel.translate(centre)
        easel.scale(size / 60, size / 60)
        scale, easel.text_scale = easel.text_scale, 1
        label = QRectF(-14, 22, 28, 15)
        easel.box(label, theme.panel, theme.line, 0.8, 7.5)
        easel.text(label, shape_name(sides), 12, theme.text, CENTRE, bold=True)
        easel.text_scale = scale
        easel.restore()


def paint_graph(
    easel: Easel,
    sky: Sky,
    at: Mapping[str, QPointF],
    unit: float,
    lit: Collection[str] | None = None,
    broken: Collection[str] = (),
) -> None:
    theme, size = easel.theme, die_size(unit)
    for star in sky:
        easel.setOpacity(1 if lit is None or (star.id in lit and star.on in lit) else 0.4)
        ink = theme.bad if star.id in broken else theme.muted
        paint_link(easel, QLineF(at[star.on], at[star.id]), size, ink, star.id in broken)
    for star in sky.twinkles():
        easel.setOpacity(1 if lit is None or star.id in lit else 0.3)
        paint_star(easel, (at[star.on] + at[star.id]) / 2, size * 0.17, theme.accent)
    for root in ROOTS:
        easel.setOpacity(1 if lit is None or root in lit else 0.5)
        paint_star(easel, at[root], size * 0.42, theme.ink("#fff1c2"), 8)
    for star in sky:
        easel.setOpacity(1 if lit is None or star.id in lit else 0.28)
        paint_node(easel, at[star.id], unit, star.die, star.value)
    easel.setOpacity(1)


def framed(places: Mapping[str, Position], paint: PlayerPaint) -> dict[str, Position]:
    """With the corners of the player's figure, so that a frame about them all holds it."""
    reach = reach_of_pile(SkyGround(places), paint.strokes)
    if reach.isEmpty():
        return dict(places)
    left, top, right, bottom = (edge / BRANCH for edge in edges(inset(reach, BRANCH * 0.4).normalized()))
    return {**places, "figure's start": (left, top), "figure's end": (right, bottom)}


def paint_figure(easel: Easel, places: Mapping[str, Position], strokes: Strokes, unit: float) -> None:
    """On an easel whose origin is the layout's, at `unit` to a branch's length."""
    easel.save()
    easel.scale(unit / BRANCH, unit / BRANCH)
    paint_pile(easel, SkyGround(places), strokes)
    easel.restore()


def paint_sky(
    easel: Easel,
    sky: Sky,
    shape: Mapping[str, Position],
    box: QRectF,
    lit: Collection[str] | None = None,
    paint: PlayerPaint = UNPAINTED,
) -> None:
    paint_night(easel, box)
    places = arrange(sky, shape)
    frame = onto(framed(places, paint), box, max(box.width(), box.height()) / 4.2)
    if paint.strokes:
        easel.save()
        easel.setOpacity(1 if lit is None else 0.3)
        easel.translate(frame.dx(), frame.dy())
        paint_figure(easel, places, paint.strokes, frame.m11())
        easel.restore()
    paint_graph(
        easel, sky, {name: frame.map(QPointF(*place)) for name, place in places.items()}, frame.m11(), lit
    )
