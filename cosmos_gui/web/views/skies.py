"""Twinkle in pictures, for a game and for the score pad alike."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.layers import Strokes
from cosmos_gui.art.twinkle import sky as art
from cosmos_gui.art.twinkle.diagrams import paint_diagram
from cosmos_gui.core.game import Player
from cosmos_gui.core.painting import UNPAINTED, PlayerPaint
from cosmos_gui.paint.grounds import BRANCH, SkyGround
from cosmos_gui.present.screen import ScreenPart
from cosmos_gui.present.twinkle.diagrams import Diagram
from cosmos_gui.twinkle.engine.layout import Position, arrange, bud
from cosmos_gui.twinkle.engine.sky import Sky
from cosmos_gui.web.views import piles
from cosmos_gui.web.views.parts import Board, Box, Pile
from cosmos_gui.web.views.pictures import Pictures

_UNIT = 100  # The usual length of a branch.
_SHAPE = 1.45
_MARGIN = 60
_LEAST = (4.0, 2.2)  # A young sky is not blown up to fill its frame.


def _box(places: Mapping[str, Position], shape: float | None) -> Box:
    xs, ys = zip(*places.values())
    width, height = max(max(xs) - min(xs) + 1.1, _LEAST[0]), max(max(ys) - min(ys) + 1.1, _LEAST[1])
    if shape:
        width, height = max(width, height * shape), max(height, width / shape)
    left, top = (max(xs) + min(xs) - width) / 2, (max(ys) + min(ys) - height) / 2
    return round(left * _UNIT), round(top * _UNIT), round(width * _UNIT), round(height * _UNIT)


def graph(
    pictures: Pictures, sky: Sky, places: Mapping[str, Position], lit: Collection[str] | None = None
) -> str:
    def painting(easel: Easel) -> None:
        art.paint_graph(easel, sky, {name: QPointF(*at) * _UNIT for name, at in places.items()}, _UNIT, lit)

    return pictures.key(
        (tuple(sky), tuple(places.items()), None if lit is None else frozenset(lit)), painting
    )


def board(pictures: Pictures, sky: Sky, player: Player, seat: int, to_draw_on: bool = False) -> Board:
    places = arrange(sky, player.shape)
    box = _room_to_draw(places) if to_draw_on else _box(art.framed(places, player.paint), _SHAPE)
    figure = _figure(pictures, f"{seat} sky", places, player.paint, box)
    layers = night(pictures, box), graph(pictures, sky, places)
    return Board(box, layers, (figure,), twinkles=_twinkles(sky, places))


def _twinkles(sky: Sky, places: Mapping[str, Position]) -> dict[str, tuple[int, int]]:
    links = ((star.id, places[star.id], places[star.on]) for star in sky.twinkles())
    return {name: (round((x + a) * _UNIT / 2), round((y + b) * _UNIT / 2)) for name, (x, y), (a, b) in links}


def night(pictures: Pictures, box: Box) -> str:
    return pictures.key(box, partial(art.paint_night, box=QRectF(*box)))


def _room_to_draw(places: Mapping[str, Position]) -> Box:
    """The stars and a margin, whatever has been drawn."""
    left, top, width, height = _box(places, 1)
    return left - _MARGIN, top - _MARGIN, width + 2 * _MARGIN, height + 2 * _MARGIN


def _figure(
    pictures: Pictures, name: str, places: Mapping[str, Position], paint: PlayerPaint, seen: Box
) -> Pile:
    """A part of it is sent again only when a star that it follows has moved."""

    def pinned(run: Strokes) -> Hashable:
        return tuple(places.get(pin[0]) for stroke in run for pin in stroke.pins)

    # It grows in steps, since the page paints it afresh each time.
    box = QRectF(*_room_to_draw(places))
    while not box.contains(QRectF(*seen)):
        box.adjust(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
    runs = piles.runs(pictures, SkyGround(places), paint.strokes, pinned)
    return Pile(name, runs, (box.x(), box.y(), box.width(), box.height()), 1, _UNIT / BRANCH)


class SkyPicture(ScreenPart, frozen=True):
    box: Box
    picture: str
    figure: Pile
    stars: dict[str, tuple[int, int]]
    buds: dict[str, tuple[int, int]]  # By the star that each grows from.
    twinkles: dict[str, tuple[int, int]]


class SkyParts(ScreenPart, frozen=True):
    sky: SkyPicture


def own(
    pictures: Pictures,
    sky: Sky,
    shape: Mapping[str, Position],
    budding: Sequence[str],
    paint: PlayerPaint = UNPAINTED,
) -> SkyParts:
    """A sky to work on, with room for a bud on some of its stars."""
    places = arrange(sky, shape, budding)
    at = {name: (round(x * _UNIT), round(y * _UNIT)) for name, (x, y) in places.items()}
    stars, buds = {name: at[name] for name in sky.lines}, {name: at[bud(name)] for name in budding}
    box = _box(places, None)
    figure = _figure(pictures, "own", places, paint, box)
    picture = graph(pictures, sky, places)
    return SkyParts(SkyPicture(box, picture, figure, stars, buds, _twinkles(sky, places)))


def lit(pictures: Pictures, sky: Sky, player: Player, pieces: Collection[object]) -> tuple[str, ...]:
    places = arrange(sky, player.shape)
    return (graph(pictures, sky, places, [name for name in places if name in pieces]),)


def diagram_picture(pictures: Pictures, shown: Diagram) -> str:
    """The page gives it the same box."""
    return pictures.key(shown, lambda easel: paint_diagram(easel, QRectF(0, 0, 320, 48), shown))
