"""The form at the end, for a paper seat that taps no cards."""

import contextlib
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from cosmos_gui.core.game import Move
from cosmos_gui.core.words import label, tr
from cosmos_gui.universe.engine import paper_tally, wording
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Tally
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import QUADRANTS

MOST = 999


class FormLine(NamedTuple):
    """Counts of one kind (one number, or one for each quadrant), or the points of one category."""

    counted: bool
    key: str
    name: str
    how: str
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class EndForm:
    rules: Rules
    move: Tally

    @classmethod
    def begin(cls, state: Universe, seat: int, held: str = "", taken_back: Move | None = None) -> "EndForm":
        """With the numbers last handed in, or last typed, or else those of any cards once tapped."""
        known = taken_back if isinstance(taken_back, Tally) else None
        with contextlib.suppress(msgspec.DecodeError):
            known = known or msgspec.json.decode(held, type=Tally)
        known, rules = known or _so_far(state, seat), state.rules
        counts = {
            name: (*known.counts.get(name, ()), 0, 0, 0, 0)[:boxes]
            for name, boxes in paper_tally.counted_kinds(rules).items()
        }
        points = {name: known.points.get(name, 0) for name in paper_tally.added_categories(rules)}
        return cls(rules, Tally(seat, counts, points))

    @property
    def held(self) -> str:
        return msgspec.json.encode(self.move).decode()

    @property
    def lines(self) -> list[FormLine]:
        lines = []
        for name, counts in sorted(self.move.counts.items(), key=lambda item: -len(item[1])):
            plural = tr(self.rules.objects[name].plural)
            lines.append(
                FormLine(
                    True, name, plural if counts[1:] else tr("{things} in all", things=plural), "", counts
                )
            )
        for name, points in self.move.points.items():
            lines.append(FormLine(False, name, label(name), self._how(name), (points,)))
        return lines

    def with_number(self, counted: bool, key: str, place: int, number: int) -> "EndForm":
        """A box that the form lacks changes nothing."""
        move, number = self.move, min(max(number, 0), MOST)
        if counted and key in move.counts:
            counts = tuple(number if at == place else old for at, old in enumerate(move.counts[key]))
            move = replace(move, counts=move.counts | {key: counts})
        elif not counted and key in move.points:
            move = replace(move, points=move.points | {key: number})
        return EndForm(self.rules, move)

    def _how(self, category: str) -> str:
        rules = self.rules
        kinds = [kind for kind in rules.objects.values() if kind.category == category]
        how = f"{wording.scoring(rules, kinds[0])}." if len(kinds) == 1 else tr("Each as on the key.")
        return f"{how} {wording.variety(rules)}" if category == rules.variety.category else how


def _so_far(state: Universe, seat: int) -> Tally:
    sheet, counts = state.sheets[seat], {}
    for name, boxes in paper_tally.counted_kinds(state.rules).items():
        quadrants = Counter(placed.quadrant for placed in sheet.all(name))
        counts[name] = tuple(quadrants[q] for q in QUADRANTS) if boxes > 1 else (quadrants.total(),)
    return Tally(seat, counts, state.score(seat).points)
