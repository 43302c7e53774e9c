"""Every figure against every other. `python -m tests.tools.likenesses ../shared` prints the table.

The limits in `ink/likeness.py` are set on each file's even-numbered drawings. The odd ones are held out.
"""

import math
import random
import sys
from pathlib import Path

import numpy as np

from cosmos_gui.ink.likeness import SORTS, Figure
from cosmos_gui.ink.strokes import as_stroke
from tests.tools.play import drawings

MATCHING = {
    "star": "spiky",
    "cloud": "puffy",
    "donut": "ringed",
    "sun": "rayed",
    "circle": "round",
    "spiral": "wound",
}
UNRELATED = ["house", "cat", "square", "triangle", "zigzag", "line"]


def spiral(number):
    """Made up, since the reference drawings have no galaxies: one to four wobbling arms, perhaps tilted."""
    chance = random.Random(number)
    arms, way, tilt = chance.choice([1, 1, 2, 2, 3, 4]), chance.choice([-1, 1]), chance.uniform(0.55, 1)
    turns, spin = chance.uniform(1.9, 3.2) / arms, np.exp(1j * chance.uniform(0, math.tau))
    strokes, t = [], np.linspace(0, 1, 70)
    for arm in range(arms):
        wobble = 1 + 0.05 * np.sin(t * chance.uniform(8, 20) + chance.uniform(0, 6))
        z = (
            (1.5 + chance.uniform(11, 14) * t)
            * wobble
            * np.exp(1j * math.tau * (way * turns * t + arm / arms))
        )
        z = (z.real + 1j * tilt * z.imag) * spin
        strokes.append(as_stroke(np.column_stack([z.real, z.imag])))
    return strokes


def hinted(shared, name, part):
    """For each sort, the share of a file's even (0) or odd (1) drawings that get a hint. And their number."""
    drawn = [spiral(number) for number in range(40)] if name == "spiral" else drawings(shared, name, 30)
    figures = [Figure(strokes) for strokes in drawn[part::2]]
    return {sort: np.mean([not fits(figure) for figure in figures]) for sort, fits in SORTS.items()}, len(
        figures
    )


if __name__ == "__main__":
    for part in map(int, sys.argv[2:] or "01"):
        print(f"{('tuned on', 'held out')[part]:13}", *(f"{sort:>7}" for sort in MATCHING.values()))
        for name in (*MATCHING, *UNRELATED):
            shares, count = hinted(Path(sys.argv[1]), name, part)
            print(f"{name:9}{count:4}", *(f"{shares[sort]:7.0%}" for sort in MATCHING.values()))
