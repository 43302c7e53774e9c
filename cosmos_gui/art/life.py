"""A picture that is alive, in two layers, so that a screen paints again only what moves."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import Easel

GENTLY = 0.55  # A screen that people sit in front of runs slower than the time-lapse.


class Life:
    opening: float = 0  # Seconds that its first movement takes, if that deserves every frame.

    def paint_still(self, easel: Easel) -> None:
        return

    def paint_moving(self, easel: Easel, seconds: float) -> None:
        """Over the still layer."""

    def moving(self, seconds: float) -> list[QRectF]:
        """Where it is changing."""
        return []


class StillLife(Life):
    def __init__(self, painting: Callable[[Easel], None]) -> None:
        self._painting = painting

    def paint_still(self, easel: Easel) -> None:
        self._painting(easel)
