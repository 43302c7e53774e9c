"""Twinkle in pictures, for a game and for the score pad alike."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.layers import Strokes, chunks
from cosmos_gui.art.twinkle import sky as art
from cosmos_gui.art.twinkle.diagrams import paint_diagram
from cosmos_gui.core.game import Player
from cosmos_gui.core.painting import UNPAINTED, PlayerPaint
from cosmos_gui.present.screen import ScreenPart
from cosmos_gui.present.twinkle.diagrams import Diagram
from cosmos_gui.twinkle.engine.layout import Position, arrange, bud
from cosmos_gui.twinkle.engine.sky import Sky
from cosmos_gui.web.views.parts import Board, Box
from cosmos_gui.web.views.pictures import Pictures

_UNIT = 100  # The usual length of a branch.
_SHAPE = 1.45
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


def board(pictures: Pictures, sky: Sky, player: Player) -> Board:
    places = arrange(sky, player.shape)
    box = _box(art.framed(places, player.paint), _SHAPE)
    night = pictures.key(box, partial(art.paint_night, box=QRectF(*box)))
    return Board(box, (night, *figure(pictures, places, player.paint), graph(pictures, sky, places)))


def figure(pictures: Pictures, places: Mapping[str, Position], paint: PlayerPaint) -> tuple[str, ...]:
    """A part of it is sent again only when a star that it follows has moved."""

    def key(chunk: Strokes) -> str:
        pinned = tuple(places.get(pin[0]) for stroke in chunk for pin in stroke.pins)
        return pictures.key(
            (chunk, pinned), partial(art.paint_figure, places=places, strokes=chunk, unit=_UNIT)
        )

    return tuple(map(key, chunks(paint.strokes)))


class SkyPicture(ScreenPart, frozen=True):
    box: Box
    picture: str
    figure: tuple[str, ...]
    stars: dict[str, tuple[int, int]]
    buds: dict[str, tuple[int, int]]  # By the star that each grows from.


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
    return SkyParts(
        SkyPicture(
            _box(places, None), graph(pictures, sky, places), figure(pictures, places, paint), stars, buds
        )
    )


def lit(pictures: Pictures, sky: Sky, player: Player, pieces: Collection[object]) -> tuple[str, ...]:
    places = arrange(sky, player.shape)
    return (graph(pictures, sky, places, [name for name in places if name in pieces]),)


def diagram_picture(pictures: Pictures, shown: Diagram) -> str:
    """The page gives it the same box."""
    return pictures.key(shown, lambda easel: paint_diagram(easel, QRectF(0, 0, 320, 48), shown))
