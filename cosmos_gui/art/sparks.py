"""A burst of small stars."""

import math

import numpy as np
from PySide6.QtCore import QPointF

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paths import specks, star_corners
from cosmos_gui.art.theme import faded

_CHANCE = np.random.RandomState(11).random_sample((3, 120))
_SHAPE = star_corners(4, 0.3)
_COLOURS = ("#ffd76e", "#fff6dc", "#ffb454")


def paint_sparks(easel: Easel, centre: QPointF, reach: float, time: float, count: int) -> None:
    """They fly out as `time` goes from 0 to 1, and stay within 1.1 times `reach`."""
    if not 0 < time < 1:
        return
    turn, speed, size = _CHANCE[:, :count]
    way = np.exp(1j * math.tau * (np.arange(count) + turn) / count)
    at = complex(centre.x(), centre.y()) + way * reach * (0.45 + 0.55 * speed) * (1 - (1 - time) ** 3)
    radii = reach**0.5 * (0.35 + 0.6 * size) * (1 - time**2) * (0.8 + 0.2 * np.sin(time * 24 + turn * 9))
    for number, colour in enumerate(_COLOURS):
        easel.style(faded(easel.theme.ink(colour), 1 - time**4))
        easel.drawPath(specks(at[number::3], radii[number::3], _SHAPE))
