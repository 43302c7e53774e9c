"""A universe in motion. Every part is painted once, so a frame costs little more than copying them."""

import cmath
import math
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QTransform

from cosmos_gui.art.easel import Easel, inset, square
from cosmos_gui.art.life import Life
from cosmos_gui.art.paint.layers import PileImage
from cosmos_gui.art.paths import specks, star_corners
from cosmos_gui.art.sprite import Sprite
from cosmos_gui.art.theme import Theme, faded, mixed
from cosmos_gui.art.universe import finish, objects
from cosmos_gui.art.universe.parts import SheetParts
from cosmos_gui.art.universe.rubble import normals
from cosmos_gui.art.universe.sheet import quadrant_rect, rect_of
from cosmos_gui.core.checkpoint import Checkpoint, never_wait
from cosmos_gui.ink.strokes import Array, length, resampled, winding, xy
from cosmos_gui.paint.grounds import middle_of
from cosmos_gui.universe.engine.sheet import Placed

_STEPS = 240
_BLEED = 16  # Millimetres of light and paint beyond the sheet.
_TURNS = {"wound": 22, "ringed": -30, "rayed": 40, "bursting": 8}  # Degrees a second.
_YEAR = 4.5  # Seconds, in a star's first orbit.
_MOTES = np.random.RandomState(5).random_sample((3, 46))
_DOT = star_corners(4)


def _complex(points: Array) -> Array:
    return points[:, 0] + 1j * points[:, 1]


def _area(placed: Placed) -> QRectF:
    if placed.form == "belt":
        return inset(rect_of(placed.body.bounds), -4)
    return square(QPointF(*middle_of(placed)), 2 * finish.radius_of(placed) * finish.RAYS + 6)


def _lap(planet: Placed) -> Array:
    """Once round the ring as it was drawn, from the point nearest the planet."""
    ring = xy(planet.path)
    lap = _complex(resampled(np.vstack([ring, ring[:1]]), _STEPS + 1))[:-1]
    return np.roll(lap, -int(np.abs(lap - complex(*middle_of(planet))).argmin()))


def _spin(placed: Placed, looks: str) -> float:
    """A galaxy turns so that its arms trail."""
    arm, middle = max(map(xy, placed.strokes), key=length), middle_of(placed)
    outwards = math.dist(arm[-1], middle) > math.dist(arm[0], middle)
    leading = looks == "wound" and (winding(arm, middle)[-1] > 0) == outwards
    return _TURNS.get(looks, 0) * (-1 if leading else 1)


class LivingSheet(Life):
    """Make it once, on any thread, for `scale` pixels to the millimetre. At 0 seconds all is in its place."""

    def __init__(
        self,
        parts: SheetParts,
        scale: float,
        theme: Theme,
        checkpoint: Checkpoint = never_wait,
        without: str = "",
    ):
        """`without` names an object to leave out."""
        named = [(name, placed) for name, placed in parts.ground.objects.items() if name != without]
        sprite = partial(Sprite, scale=scale, theme=theme, checkpoint=checkpoint)
        self._rules = parts.rules
        self._middles = {p: complex(*middle_of(p)) for p in parts.ground.objects.values()}
        self._laps = {p: _lap(p) for _, p in named if p.star and p.path}
        self._spins = {p: _spin(p, self._rules.objects[p.kind].looks) for _, p in named if p.form == "body"}
        trails = {p: resampled(xy(p.path), _STEPS) for _, p in named if p.form == "comet" and p.path}
        self._trails = {p: (_complex(trail), _complex(normals(trail))) for p, trail in trails.items()}
        self._streams = [inset(rect_of(_bounds(comet)), -4) for comet in trails]
        self._bodies = {
            placed: sprite(partial(parts.paint_body, name=name), _area(placed)).trimmed()
            for name, placed in named
            if placed in self._laps or placed.form == "star" or self._spins.get(placed)
        }

        def still(easel: Easel) -> None:
            parts.paint_sky(easel)
            for name, _ in named:
                parts.paint_path(easel, name)
            for name in (name for name, placed in named if placed not in self._bodies):
                parts.paint_body(easel, name)

        self._still = sprite(still, inset(quadrant_rect(parts.rules, None), -_BLEED))

    def paint(self, easel: Easel, seconds: float) -> None:
        """On an easel in millimetres, over the paper or a sky."""
        self.paint_still(easel)
        self.paint_moving(easel, seconds)

    def paint_still(self, easel: Easel) -> None:
        self._still.paint(easel)

    def paint_moving(self, easel: Easel, seconds: float) -> None:
        for placed in self._trails if seconds else ():
            self._paint_stream(easel, placed, seconds)
        frame = easel.transform()
        for placed, body in self._bodies.items():
            easel.setTransform(self._moved(placed, seconds) * frame)
            easel.drawImage(body.area, body.image)
        easel.setTransform(frame)

    def moving(self, seconds: float) -> list[QRectF]:
        return self._streams + [
            self._moved(p, seconds).mapRect(body.area) for p, body in self._bodies.items()
        ]

    def _moved(self, placed: Placed, seconds: float) -> QTransform:
        at, turn, size = self.pose(placed, seconds)
        spin = cmath.rect(size, math.radians(turn))
        shift = at - self._middles[placed] * spin
        return QTransform(spin.real, spin.imag, -spin.imag, spin.real, shift.real, shift.imag)

    def pose(self, placed: Placed, seconds: float) -> tuple[complex, float, float]:
        """An object's place, its turn in degrees, and its size."""
        home = self._middles[placed]
        if placed in self._laps and placed.star:
            lap, sun = self._laps[placed], self._middles[placed.star]
            step = seconds / (_YEAR * placed.orbit**0.7) * _STEPS
            last, following = (complex(lap[(int(step) + ahead) % _STEPS]) for ahead in (0, 1))
            at = last + (following - last) * (step % 1)
            at += (home - complex(lap[0])) * max(
                1 - seconds, 0
            )  # It may have been drawn a little off its ring.
            return at, math.degrees(cmath.phase(at - sun) - cmath.phase(home - sun)), 1
        if placed.form == "star":
            return home, 0, 1 + 0.05 * math.sin(seconds * (2.2 + placed.round % 5 * 0.3))
        return home, self._spins.get(placed, 0) * seconds, 1

    def _paint_stream(self, easel: Easel, comet: Placed, seconds: float) -> None:
        (trail, aside), (start, side, speed) = self._trails[comet], _MOTES
        age = (start + seconds * (0.25 + 0.25 * speed)) % 1
        step = (age * (_STEPS - 1)).astype(int)
        at = trail[step] + aside[step] * (side - 0.5) * (1.5 + 4 * age)
        colour = objects.colour_of(easel, self._rules.objects[comet.kind], comet.ink)
        easel.style(faded(mixed(colour, "#ffffff", 0.5 * easel.theme.dark), 0.9 * min(seconds * 2, 1)))
        easel.drawPath(specks(at, (0.2 + 0.3 * speed) * (1 - age), _DOT))


class SheetFilm:
    """Objects in the order of play, each as the pen went; then the paint, stroke by stroke; then life."""

    def __init__(self, parts: SheetParts, scale: float, theme: Theme, checkpoint: Checkpoint) -> None:
        self._parts, self._checkpoint = parts, checkpoint
        self._living = LivingSheet(parts, scale, theme, checkpoint)
        sprite = partial(Sprite, scale=scale, theme=theme, checkpoint=checkpoint)
        whole, named = inset(quadrant_rect(parts.rules, None), -_BLEED), parts.ground.objects.items()
        self._doodles = sprite(parts.paint_free_doodles, whole)
        self._bare = {n: sprite(partial(parts.paint_body, name=n, painted=False), _area(p)) for n, p in named}
        self._paths = {
            name: sprite(partial(parts.paint_path, name=name), inset(rect_of(_bounds(placed)), -8))
            for name, placed in named
            if placed.path
        }
        side, frame = round(whole.width() * scale), QTransform().scale(scale, scale).translate(_BLEED, _BLEED)
        self._sky, self._colours = (PileImage(parts.ground, QSize(side, side), frame, theme) for _ in "12")

    def paint(self, easel: Easel, drawn: float, seconds: float) -> None:
        if drawn >= 1:
            self._living.paint(easel, seconds)
            return
        parts, strokes = self._parts, self._parts.player_paint.strokes
        # The share of the time that goes to the objects.
        share = 1 - min(len(strokes) / 60, 0.4) if parts.ground.objects else 1e-6
        done = strokes[: math.ceil(len(strokes) * max(drawn - share, 0) / max(1 - share, 1e-6))]
        if done:
            self._sky.show([stroke for stroke in done if not stroke.on], self._checkpoint)
            self._colours.show([stroke for stroke in done if stroke.on], self._checkpoint)
            self._sky.paint(easel)
        self._doodles.paint(easel, min(drawn / share, 1) ** 4)
        ages = {n: drawn / share * (len(self._bare) + 0.6) - at for at, n in enumerate(self._bare)}
        for sprites in (self._paths, self._bare):
            for name, sprite in sprites.items():
                if ages[name] > 0.9:
                    sprite.paint(easel, min((ages[name] - 0.9) / 0.7, 1))
        for name, age in ages.items():
            if 0 < age < 1.6:
                easel.setOpacity(min((1.6 - age) / 0.4, 1))
                objects.paint_object(easel, parts.rules, parts.ground.objects[name], min(age, 0.999))
        easel.setOpacity(1)
        if done:
            self._colours.paint(easel)
            for name in {stroke.on for stroke in done} & ages.keys():
                objects.paint_line(easel, parts.rules, parts.ground.objects[name])


def _bounds(placed: Placed) -> tuple[float, float, float, float]:
    points = np.vstack([xy(stroke) for stroke in (placed.path, *placed.path_ink) if stroke])
    (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
    return left, top, right, bottom
