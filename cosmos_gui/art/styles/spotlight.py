"""One picture's turn on the whole screen: alive, on a deep sky, and for a winner under bursts of stars."""

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.artwork import Artwork
from cosmos_gui.art.easel import Easel, square
from cosmos_gui.art.life import GENTLY, Life
from cosmos_gui.art.sparks import paint_sparks
from cosmos_gui.art.styles.deep_sky import DeepSky
from cosmos_gui.art.theme import Theme
from cosmos_gui.core.checkpoint import Checkpoint

# Where each is, in shares of the picture's place, and when it starts.
_BURSTS = ((0.2, 0.25, 0.4), (0.8, 0.3, 0.85), (0.3, 0.75, 1.3), (0.75, 0.72, 1.75), (0.5, 0.2, 2.2))
_BURST_SECONDS, _BURST_REACH = 1.2, 170


class SpotlitPicture(Life):
    """The sky fills `box`, and the picture `place`."""

    def __init__(
        self,
        artwork: Artwork,
        place: QRectF,
        seed: str,
        wins: bool,
        box: QRectF,
        scale: float,
        theme: Theme,
        checkpoint: Checkpoint,
    ) -> None:
        self._box, self._sky, self._frame = box, DeepSky(box, seed), artwork.onto(place)
        self._life = artwork.life(scale * self._frame.m11(), theme, checkpoint)
        self._bursts = [
            (place.topLeft() + QPointF(x * place.width(), y * place.height()), start)
            for x, y, start in _BURSTS * wins
        ]
        self.opening = max((start + _BURST_SECONDS for _, start in self._bursts), default=0)

    def paint_still(self, easel: Easel) -> None:
        def light(inner: Easel) -> None:
            inner.setTransform(self._frame, True)
            self._life.paint_still(inner)
            self._life.paint_moving(inner, 0)

        easel.fillRect(self._box, easel.theme.table)
        if easel.theme.dark:
            self._sky.paint_gas(easel, light, 0.8)
        self._sky.paint_stars(easel, 1600 if easel.theme.dark else 500, 14)
        easel.setTransform(self._frame, True)
        self._life.paint_still(easel)

    def paint_moving(self, easel: Easel, seconds: float) -> None:
        easel.save()
        easel.setTransform(self._frame, True)
        self._life.paint_moving(easel, seconds * GENTLY)
        easel.restore()
        for centre, start in self._bursts:
            paint_sparks(easel, centre, _BURST_REACH, (seconds - start) / _BURST_SECONDS, 48)

    def moving(self, seconds: float) -> list[QRectF]:
        under_way = (centre for centre, start in self._bursts if 0 < seconds - start < _BURST_SECONDS)
        return [
            *map(self._frame.mapRect, self._life.moving(seconds * GENTLY)),
            *(square(centre, 2.2 * _BURST_REACH) for centre in under_way),
        ]
