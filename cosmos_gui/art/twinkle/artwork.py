"""A Twinkle sky as a constellation. A die's colour, value and sides are a star's colour, size and rays."""

import cmath
import math
import zlib
from collections.abc import Callable, Mapping
from functools import partial

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QTransform

from cosmos_gui.art.artwork import Artwork, Film, Landmark, LegendLine, at_least
from cosmos_gui.art.easel import Easel, inset, square
from cosmos_gui.art.life import Life, StillLife
from cosmos_gui.art.paint.brushes import shade_of
from cosmos_gui.art.paint.layers import PileImage, paint_pile
from cosmos_gui.art.paths import specks, star_corners
from cosmos_gui.art.sprite import Sprite
from cosmos_gui.art.theme import Theme, faded, mixed
from cosmos_gui.core.checkpoint import Checkpoint
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import label, tr
from cosmos_gui.paint.grounds import BRANCH, SkyGround
from cosmos_gui.twinkle.engine.layout import Position, arrange, cross
from cosmos_gui.twinkle.engine.sky import ROOTS, Sky, Star

_LIGHTS = {
    "white": "#f2f4ff",
    "yellow": "#ffd560",
    "blue": "#66a8ff",
    "black": "#9d9ac4",
    "red": "#ff6f66",
    "green": "#62e6a4",
    "purple": "#c08bff",
}
_FIRST = Star("", "white", 4, 12, "")  # How a starting star looks.
_LINK = "#cfd9ff"
_RAYS = 5.2  # In a star's radii.
_BLEED = 20


def _radius(star: Star) -> float:
    return 1.15 + 0.17 * min(star.value, 12)


def _paint_star(easel: Easel, at: QPointF, star: Star, radius: float) -> None:
    colour, dark = shade_of(easel.theme, _LIGHTS.get(star.colour, _LINK)), easel.theme.dark
    centre = np.array([complex(at.x(), at.y())])
    if not dark:
        easel.glow(at, radius * 3, colour, 0.3)
    else:
        easel.glow(at, radius * _RAYS, colour, 0.34)
        easel.glow(at, radius * 2.1, colour, 0.8)
    for share in (1, 0.75, 0.5):
        easel.style(faded(mixed(colour, "#ffffff", 0.45 * dark), 0.4))
        corners = star_corners(star.sides, 0.075 / share) * np.resize([1, 1, 0.62, 1], 2 * star.sides)
        rays = star_corners(4, 0.075 / share) if star.sides == 4 else corners
        easel.drawPath(specks(centre, np.array([radius * (_RAYS - 0.6) * share]), rays))
    if star.colour == "black":
        easel.disc(at, radius * 0.66, "#090b1e", "#e4e2ff" if dark else None, radius * 0.16)
    elif dark:
        easel.glow(at, radius * 1.3, "#ffffff", 0.9)
        easel.disc(at, radius * 0.5, "#ffffff")
    else:
        easel.disc(at, radius * 0.7, "#ffffff" if star.colour == "white" else colour, colour, radius * 0.16)


def _paint_twinkle(easel: Easel, at: QPointF, radius: float) -> None:
    gold = easel.theme.ink("#ffe2a0")
    easel.glow(at, radius * 1.4, gold, 0.4 * easel.theme.dark)
    easel.style(gold)
    easel.drawPath(specks(np.array([complex(at.x(), at.y())]), np.array([radius]), star_corners(4, 0.22)))


def _loosened(sky: Sky, tidy: Mapping[str, Position], lean: float) -> dict[str, Position]:
    """Tidy trees look like a diagram. These wander, as far as they can with no crossing, and lean."""
    for freedom in (1, 0.7, 0.4, 0):
        at = {root: complex(*tidy[root]) for root in ROOTS}
        turns = dict.fromkeys(ROOTS, 0.0)
        for star in sorted(sky, key=lambda star: len(sky.lines[star.id])):
            chance = zlib.crc32(f"{star.id} {star.value}".encode())
            turns[star.id] = turns[star.on] * 0.5 + (chance % 100 / 100 - 0.5) * 1.25 * freedom
            step = complex(*tidy[star.id]) - complex(*tidy[star.on])
            stretch = 1 + (chance // 100 % 100 / 100 - 0.55) * 0.55 * freedom
            at[star.id] = at[star.on] + step * cmath.rect(stretch, turns[star.id])
        places = {name: ((z := place * cmath.rect(1, lean)).real, z.imag) for name, place in at.items()}
        links = [(places[star.on], places[star.id]) for star in sky]
        if all(abs(at[a] - at[b]) > 0.6 for a in at for b in at if a < b) and not any(
            cross(first, second) for first in links for second in links
        ):
            break
    return places


def _flicker(number: int, seconds: float) -> float:
    return 0.2 * math.sin(seconds * (2 + number % 5 * 0.6))


def _grown(area: QRectF, about: QPointF, size: float) -> QRectF:
    return QRectF(about + (area.topLeft() - about) * size, area.size() * size)


class _TwinklingSky(StillLife):
    def __init__(self, beneath: Callable[[Easel], None], stars: list[tuple[QPointF, Sprite]]) -> None:
        super().__init__(beneath)
        self._stars = stars

    def moving(self, seconds: float) -> list[QRectF]:
        return [_grown(star.area, at, 1 + _flicker(n, seconds)) for n, (at, star) in enumerate(self._stars)]

    def paint_moving(self, easel: Easel, seconds: float) -> None:
        for area, (_, star) in zip(self.moving(seconds), self._stars):
            easel.drawImage(area, star.image)


class SkyArtwork(Artwork):
    def __init__(self, sky: Sky, player: Player, shape: float) -> None:
        """A sky that its player has arranged or painted stays as they left it."""
        places = arrange(sky, player.shape)
        if not player.shape and not player.paint.strokes and all(name.on for name in player.paint.names):
            places = _loosened(sky, places, -math.atan(1 / shape) if shape < 1.3 else -0.2)
        self._sky, self._paint, self._ground = sky, player.paint, SkyGround(places)
        self._at = {name: QPointF(*at) for name, at in self._ground.stars.items()}
        self._stars = dict.fromkeys(ROOTS, _FIRST) | sky.stars
        figure = (self._ground.points(stroke) for stroke in player.paint.strokes)
        points = np.vstack([list(self._ground.stars.values()), *(t[:, :2] for t in figure if t is not None)])
        used = QRectF(QPointF(*points.min(axis=0).tolist()), QPointF(*points.max(axis=0).tolist()))
        self.bounds = at_least(inset(used, -13), 3 * BRANCH)

    def paint(self, easel: Easel) -> None:
        self._paint_beneath(easel)
        for name in self._stars:
            self._paint_star(easel, name)

    def _paint_beneath(self, easel: Easel) -> None:
        paint_pile(easel, self._ground, self._paint.strokes)
        for star in self._sky:
            self._paint_link(easel, star)

    def _sprites(self, scale: float, theme: Theme, checkpoint: Checkpoint) -> dict[str, Sprite]:
        return {
            name: Sprite(
                partial(self._paint_star, name=name), square(at, 36), scale, theme, checkpoint
            ).trimmed()
            for name, at in self._at.items()
        }

    def life(self, scale: float, theme: Theme, checkpoint: Checkpoint) -> Life:
        stars = self._sprites(scale, theme, checkpoint)
        return _TwinklingSky(self._paint_beneath, [(self._at[name], star) for name, star in stars.items()])

    def _paint_star(self, easel: Easel, name: str) -> None:
        _paint_star(easel, self._at[name], self._stars[name], _radius(self._stars[name]))

    def _paint_link(self, easel: Easel, star: Star, share: float = 1) -> None:
        """It stops short of its stars, as in an atlas."""
        whole, ink = QLineF(self._at[star.on], self._at[star.id]), easel.theme.ink(_LINK)
        start, end = (
            min((_radius(self._stars[name]) + 2.2) / max(whole.length(), 1e-6), 0.45)
            for name in (star.on, star.id)
        )
        link = QLineF(whole.pointAt(start), whole.pointAt(start + (1 - end - start) * share))
        for width, alpha in ((2.2, 0.04), (1.1, 0.08), (0.34, 0.8))[0 if easel.theme.dark else 2 :]:
            easel.style(None, faded(ink, alpha), width)
            easel.drawLine(link)
        if share > 0.5 and star in self._sky.twinkles():
            _paint_twinkle(easel, whole.center(), 2.3)

    def landmarks(self) -> list[Landmark]:
        """Stars with no name are lettered from the brightest down."""
        names = {name.on: name.name for name in self._paint.names}
        brightest = sorted(self._sky, key=lambda star: -star.value)
        letters = {star.id: letter for star, letter in zip(brightest, "abcdefghijklmnopqrstuvwxyz")}
        spots = [Landmark(shapely.Point(n.at).buffer(1.5), n.name) for n in self._paint.names if not n.on]
        return spots + [
            Landmark(
                shapely.Point(self._ground.stars[name]).buffer(_radius(star) * 2),
                names.get(name, ""),
                letters.get(name, ""),
            )
            for name, star in self._stars.items()
        ]

    def lines(self) -> list[shapely.Geometry]:
        at = self._ground.stars
        links = [shapely.LineString([at[star.on], at[star.id]]) for star in self._sky]
        return links + self._ground.pen_lines(self._paint)

    def legend(self) -> list[LegendLine]:
        def line(star: Star, text: str, times: int = 0) -> LegendLine:
            radius = _radius(star) * 1.45
            return LegendLine(lambda easel, box: _paint_star(easel, box.center(), star, radius), text, times)

        colours = [star.colour for star in self._sky]
        lines = [line(_FIRST, tr("Starting star"))]
        for colour in (colour for colour in _LIGHTS if colour in colours):
            lines.append(line(Star("", colour, 6, 9, ""), label(colour), colours.count(colour)))
        for value in (12, 6, 1):
            lines.append(line(Star("", "white", 8, value, ""), tr("Brightness {value}", value=value)))
        return [
            *lines,
            LegendLine(lambda easel, box: _paint_twinkle(easel, box.center(), 7), label("twinkle")),
        ]

    def film(self, scale: float, theme: Theme, checkpoint: Checkpoint) -> Film:
        """Star by star as they were placed, each after its link. Then the figure. Then they twinkle."""
        stars = self._sprites(scale, theme, checkpoint)
        area, strokes = inset(self.bounds, -_BLEED), self._paint.strokes
        frame = QTransform().scale(scale, scale).translate(-area.x(), -area.y())
        size = QSize(round(area.width() * scale), round(area.height() * scale))
        figure, share = PileImage(self._ground, size, frame, theme), 1 - min(len(strokes) / 40, 0.45)

        def paint(easel: Easel, drawn: float, seconds: float) -> None:
            count = math.ceil(len(strokes) * max(drawn - share, 0) / max(1 - share, 1e-6))
            figure.show(strokes[:count], checkpoint)
            figure.paint(easel)
            ages = {name: drawn / share * (len(stars) + 0.6) - at for at, name in enumerate(self._stars)}
            for star in (star for star in self._sky if ages[star.id] > 0):
                self._paint_link(easel, star, min(ages[star.id] / 0.6, 1))
            for number, (name, age) in enumerate(ages.items()):
                lit = min(max(age - 0.5, 0), 1)
                grown = lit + 0.8 * math.sin(lit * math.pi) + _flicker(number, seconds)
                if lit:
                    easel.drawImage(_grown(stars[name].area, self._at[name], grown), stars[name].image)

        return paint
