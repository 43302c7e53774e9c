"""Between Qt's images and numpy's arrays, and the few filters that a photo needs."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]
Value = TypeVar("Value", np.uint8, np.float32)


def grey(image: QImage) -> Bytes:
    """The green channel, which is the sharpest and least noisy that a camera has."""
    return _channels(image.convertToFormat(QImage.Format.Format_RGB32), 1)[0]


def planes(image: QImage) -> Bytes:
    """Red, green and blue, as an array of three pictures."""
    return _channels(image.convertToFormat(QImage.Format.Format_RGB32), 2, 1, 0)


def _channels(image: QImage, *places: int) -> Bytes:
    packed = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)
    return np.stack([packed[..., place] for place in places])


def image_of(colours: Bytes) -> QImage:
    _, height, width = colours.shape
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(0xFFFFFFFF)
    packed = np.frombuffer(image.bits(), np.uint8).reshape(height, width, 4)
    for place, plane in zip((2, 1, 0), colours):
        packed[..., place] = plane
    return image


def _spread(
    values: NDArray[Value], reach: int, pick: Callable[[NDArray[Value], NDArray[Value]], NDArray[Value]]
) -> NDArray[Value]:
    """The pick of each square neighbourhood, in steps that treble its width."""
    result, covered = values.copy(), 0
    while covered < reach:
        step = min(2 * covered + 1, reach - covered)
        for view in (result, result.swapaxes(-1, -2)):
            before = view.copy(order="K")
            view[..., step:] = pick(before[..., step:], before[..., :-step])
            view[..., :-step] = pick(view[..., :-step], before[..., step:])
        covered += step
    return result


def lightest(values: NDArray[Value], reach: int) -> NDArray[Value]:
    return _spread(values, reach, np.maximum)


def darkest(values: NDArray[Value], reach: int) -> NDArray[Value]:
    return _spread(values, reach, np.minimum)


def closed(values: NDArray[Value], reach: int) -> NDArray[Value]:
    """Without dark lines thinner than twice the reach. The edge of a shadow stays where it is."""
    return darkest(lightest(values, reach), reach)


def softened(values: Floats) -> Floats:
    """Blurred by 1-2-1 in each direction."""
    result = values.copy()
    for view in (result, result.swapaxes(-1, -2)):
        sides = view[..., :-2] + view[..., 2:]
        sides *= 0.25
        view[..., 1:-1] *= 0.5
        view[..., 1:-1] += sides
    return result


def halved(values: Bytes) -> Bytes:
    rows = values[..., ::2, :].astype(np.uint16) + values[..., 1::2, :]
    return ((rows[..., ::2] + rows[..., 1::2] + 2) >> 2).astype(np.uint8)


def enlarged(values: NDArray[Value], times: int) -> NDArray[Value]:
    return values.repeat(times, axis=-1).repeat(times, axis=-2)
