"""What every die, at every value, would add on every branch of a sky.

A bot asks this hundreds of times a move, so each colour's kind is tabulated once. A property test holds the
result equal to scoring.py's.
"""

import functools
import weakref
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from cosmos_gui.twinkle.engine import scoring
from cosmos_gui.twinkle.engine.kinds import COLOURS, RELATIVE, SIDES, ColourScoring
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.twinkle.engine.sky import DICE, ROOTS, Sky, Star

Array = NDArray[np.float64]
NO_FIT = -1e9
FACES = [(die, value) for die, (_, sides) in DICE.items() for value in range(1, sides + 1)]
FACE = {face: index for index, face in enumerate(FACES)}
_STARS = [Star.of(die, value, ROOTS[0]) for die, value in FACES]
_INDEX = {(star.colour, star.sides, star.value): index for index, star in enumerate(_STARS)}
_VALUES, _SIDES = np.array([star.value for star in _STARS]), np.array([star.sides for star in _STARS])
# A tally is one integer made of counters this wide, so that tallying a place is a plain sum.
_BITS = 10
_FULL = (1 << _BITS) - 1
_REMEMBERED = 2048


class _Reckoner:
    """One colour's kind. Faces of that colour that count the same dice share a view."""

    def __init__(self, colour: str, kind: ColourScoring) -> None:
        self.colour, self.kind = colour, kind
        self._counters = 1 if kind.counts in ("dice", "sum") else SIDES[-1]
        self._halves = 2 if kind.parity == "better" else 1
        self._width = self._counters * self._halves * _BITS
        owners: dict[tuple[int, int], list[int]] = {}
        for face, star in enumerate(_STARS):
            if star.colour == colour:
                value = star.value if kind.value in RELATIVE else star.value % 2 * (kind.parity in RELATIVE)
                owners.setdefault((star.sides * (kind.shape in RELATIVE), value), []).append(face)
        self._view = {face: view for view, faces in enumerate(owners.values()) for face in faces}
        self._marks = [[self._mark(_STARS[faces[0]], die) for die in _STARS] for faces in owners.values()]
        self._sorts = [_sorted_out(marks) for marks in self._marks]
        # Every view's mark side by side, for a die that is yet to be placed.
        self._all_marks = [
            sum(marks[face] << view * self._width for view, marks in enumerate(self._marks))
            for face in range(len(FACES))
        ]
        self._paid = functools.lru_cache(16 * _REMEMBERED)(self._pay)
        self._joined = functools.lru_cache(_REMEMBERED)(self._join)
        self._arrived = functools.lru_cache(_REMEMBERED)(self._arrive)

    def _mark(self, owner: Star, die: Star) -> int:
        if not scoring.is_counted(self.kind, owner, die):
            return 0
        sorts = {
            "colours": COLOURS.index(die.colour),
            "shapes": SIDES.index(die.sides),
            "values": die.value - 1,
        }
        counter = sorts.get(self.kind.counts, 0) + die.value % self._halves * self._counters
        return (die.value if self.kind.counts == "sum" else 1) << counter * _BITS

    def _pay(self, tally: int) -> int:
        counters = [tally >> shift & _FULL for shift in range(0, self._width, _BITS)]
        if self._counters > 1:
            halves = (counters[: self._counters], counters[self._counters :])[: self._halves]
            counters = [sum(map(bool, half)) for half in halves]
        return max(map(self.kind.paid, counters))

    def _join(self, view: int, tally: int, now: int | None = None, elsewhere: int = 0) -> Array:
        """What a placed die gains as each face joins its place."""
        now = self._paid(tally) if now is None else now
        marks, sort = self._sorts[view]
        return np.array([max(self._paid(tally + mark), elsewhere) - now for mark in marks], float)[sort]

    def _arrive(self, tallies: int) -> Array:
        """What each face of this colour earns on coming to a place."""
        earned, whole = np.zeros(len(FACES)), (1 << self._width) - 1
        itself = self.kind.where != "neighbours"
        earned[list(self._view)] = [
            self._paid((tallies >> view * self._width & whole) + itself * self._marks[view][face])
            for face, view in self._view.items()
        ]
        return earned

    def changes(self, sky: Sky, faces: dict[str, int], parent: str, place: Iterable[Star]) -> Iterator[Array]:
        """The gains that come of a new die on `parent`, which would share `place`."""
        owners, tallies = [], 0
        for die in place:
            tallies += self._all_marks[faces[die.id]]
            if die.colour == self.colour:
                owners.append(die)
        together, where = self.kind.scores == "together", self.kind.where
        if not (together and owners):
            yield self._arrived(tallies)
        for owner in owners[:1] if together else owners:
            view = self._view[faces[owner.id]]
            marks, tally = self._marks[view], tallies >> view * self._width & (1 << self._width) - 1
            if where == "neighbours":
                yield self._joined(view, sum(marks[faces[die.id]] for die in sky.neighbours(parent)))
            elif where == "line":
                lines = {
                    line[-1].id: self._paid(sum(marks[faces[die.id]] for die in line))
                    for line in sky.lines_through(owner.id)
                }
                now = max(lines.values())
                lines.pop(parent, None)  # A tip that is built on ends a line no more.
                yield self._joined(view, tally, now, max(lines.values(), default=0))
            else:
                yield self._joined(view, tally)


def _sorted_out(marks: list[int]) -> tuple[list[int], NDArray[np.intp]]:
    """The different marks, and which of them each face makes."""
    different = list(dict.fromkeys(marks))
    return different, np.array([different.index(mark) for mark in marks])


@functools.lru_cache(maxsize=4)
def _reckoners(kinds: tuple[ColourScoring, ...]) -> list[_Reckoner]:
    return [_Reckoner(colour, kind) for colour, kind in zip(COLOURS, kinds)]


@functools.lru_cache(maxsize=256)
def _under(sides: int, most: int, twinkle: int) -> Array:
    return np.where(most < _VALUES, NO_FIT, twinkle * (sides < _SIDES))


# One sky is asked about before a roll, after it, and by every rival.
_KNOWN: weakref.WeakKeyDictionary[Sky, tuple[Rules, tuple[list[str], Array]]] = weakref.WeakKeyDictionary()


def gains(rules: Rules, sky: Sky) -> tuple[list[str], Array]:
    """The stars that can take a die, and for each what every entry of FACES would add there."""
    known = _KNOWN.get(sky)
    if known is None or known[0] is not rules:
        known = _KNOWN[sky] = rules, _gains(rules, sky)
    return known[1]


def _gains(rules: Rules, sky: Sky) -> tuple[list[str], Array]:
    openings, reckoners = sky.openings(rules.play.branches), _reckoners(tuple(rules.kinds.values()))
    if not openings:
        return [], np.zeros((0, len(FACES)))
    faces = {star.id: _INDEX[star.colour, star.sides, star.value] for star in sky}
    wide = {root: _wide(reckoners, sky, faces, root) for root in {sky.root(name) for name in openings}}
    near = [reckoner for reckoner in reckoners if reckoner.kind.where not in ("constellation", "sky")]
    rows = []
    for name, most in openings.items():
        line = sky.lines[name]
        row = wide[sky.root(name)] + _under(line[-1].sides if line else SIDES[-1], most, rules.twinkle.points)
        places: dict[str, Iterable[Star]] = {
            "neighbours": line[-1:],
            "star": sky.branches[name],
            "line": line,
        }
        for reckoner in near:
            for change in reckoner.changes(sky, faces, name, places[reckoner.kind.where]):
                row += change
        rows.append(row)
    return list(openings), np.array(rows)


def _wide(reckoners: list[_Reckoner], sky: Sky, faces: dict[str, int], root: str) -> Array:
    """The gains that are the same all over one constellation."""
    places: dict[str, Iterable[Star]] = {"constellation": sky.under(root), "sky": sky}
    row = np.zeros(len(FACES))
    for reckoner in reckoners:
        if reckoner.kind.where in places:
            for change in reckoner.changes(sky, faces, root, places[reckoner.kind.where]):
                row += change
    return row
