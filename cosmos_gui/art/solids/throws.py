"""How thrown dice fall, bounce, roll and rock to rest. Lengths are widths of a die, from the middle."""

import functools
import math
import random
from typing import NamedTuple

from PySide6.QtGui import QQuaternion, QVector3D

# Shares of the whole tumble: until the dice lie still, until they leave, and until they are home.
LANDED, LEAVING, HOME = 0.54, 0.69, 0.88
SPREAD = (4.9, 4.3)  # The width and height that the dice need where they land.
_STEPS = 40
# The first three lie well together, and so do all six.
_SPOTS = ((-0.82, -0.1), (0.72, -0.22), (0.02, 1.15), (-1.62, 1.1), (1.6, 0.98), (-0.1, -1.42))
_HEADING = (0.5, -0.866)
_DISTANCE = 5.2
_DROP, _FALL = 2.6, 0.15  # From this height, in this share of a die's time.
_FIRST_BOUNCE, _SPRING = 0.27, 0.64  # Its share of the time, and of that the next one's.
_ROLLED = 0.8  # From then on, it only rocks.


class DiePose(NamedTuple):
    x: float
    y: float
    height: float
    turn: QQuaternion


def resting(degrees: float) -> QQuaternion:
    return QQuaternion.fromAxisAndAngle(QVector3D(0, 0, 1), degrees)


def _height(time: float) -> float:
    if time < _FALL:
        return _DROP * (1 - (time / _FALL) ** 2)
    time, lasts = time - _FALL, _FIRST_BOUNCE
    for _ in range(4):
        if time < lasts:
            return 62 * time * (lasts - time)
        time, lasts = time - lasts, lasts * _SPRING
    return 0


@functools.cache
def path(lane: int) -> tuple[DiePose, ...]:
    """At even steps of time. It is worked backwards from its rest, so the first face always ends on top."""
    chance = random.Random(lane + 11)
    (x, y), (dx, dy) = _SPOTS[lane], _HEADING
    rest, late = resting(chance.uniform(-24, 24)), (y + 1.42) * 0.04 + chance.uniform(0, 0.03)
    forwards = QVector3D(-dy, dx, chance.uniform(-0.3, 0.3))
    sideways = QVector3D(dx, dy, chance.uniform(-1, 1))
    spin, twist, swerve = chance.uniform(620, 800), chance.choice((-260, 260)), chance.uniform(-0.25, 0.25)
    poses = []
    for step in range(_STEPS + 1):
        time = max(step / _STEPS - late, 0) / (1 - late)
        left, settling = max(1 - time / _ROLLED, 0), max(time - _ROLLED, 0) / (1 - _ROLLED)
        rock = 13 * math.sin(settling * math.tau) * (1 - settling)
        turn = QQuaternion.fromAxisAndAngle(forwards, rock - spin * left**1.35)
        turn *= QQuaternion.fromAxisAndAngle(sideways, twist * left**2)
        back, aside = _DISTANCE * left**2, swerve * math.sin(left * math.pi)
        poses.append(
            DiePose(x - dx * back - dy * aside, y - dy * back + dx * aside, _height(time), turn * rest)
        )
    return tuple(poses)


def paths() -> tuple[tuple[DiePose, ...], ...]:
    return tuple(map(path, range(len(_SPOTS))))


def pose(lane: int, time: float, mirrored: bool) -> DiePose:
    """`time` is a share of the whole tumble."""
    step = min(time / LANDED, 1) * _STEPS
    index = min(int(step), _STEPS - 1)
    (before, after), share = path(lane)[index : index + 2], step - index
    x, y, height = (a + (b - a) * share for a, b in zip(before[:3], after[:3]))
    turn = QQuaternion.nlerp(before.turn, after.turn, share)
    if mirrored:
        x, turn = -x, QQuaternion(turn.scalar(), turn.x(), -turn.y(), -turn.z())
    return DiePose(x, y, height, turn)
