"""The form at the end, for a paper seat that taps no cards."""

import contextlib
from collections import Counter
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from cosmos_gui.core.game import Move
from cosmos_gui.universe.engine import paper_tally, scoring
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Tally
from cosmos_gui.universe.engine.sheet import QUADRANTS, Sheet

_MOST_POINTS = 999
_MOST_OBJECTS = 99  # No game has more rounds.


@dataclass(frozen=True)
class EndForm:
    move: Tally

    @classmethod
    def begin(cls, state: Universe, seat: int, held: str = "", taken_back: Move | None = None) -> "EndForm":
        """With the numbers last handed in, or last typed, or else those of any cards once tapped."""
        known = (
            taken_back if isinstance(taken_back, Tally) and taken_back.counts | taken_back.points else None
        )
        with contextlib.suppress(msgspec.DecodeError):
            known = known or msgspec.json.decode(held, type=Tally)
        known = known or from_sheet(state, seat)
        layout = paper_tally.layout(state.rules, known.form)
        counts = {name: (*known.counts.get(name, ()), 0, 0, 0, 0)[:n] for name, n in layout.boxes.items()}
        return cls(
            Tally(seat, counts, {name: known.points.get(name, 0) for name in layout.added}, known.form)
        )

    @property
    def held(self) -> str:
        return msgspec.json.encode(self.move).decode()

    def scored(self, state: Universe) -> tuple[dict[str, int], int]:
        """What each count scores against the other sheets as they stand, and the whole sheet's points."""
        sheet = paper_tally.tallied(state.rules, self.move)
        by_kind = dict.fromkeys(paper_tally.layout(state.rules, self.move.form).scored, 0)
        for kind, _, points in (earned := _earned(state, self.move.player, sheet)):
            if kind in by_kind:
                by_kind[kind] += points
        return by_kind, sum(points for *_, points in earned)

    def with_number(self, counted: bool, key: str, place: int, number: int) -> "EndForm":
        """A box that the form lacks changes nothing."""
        move, number = self.move, min(max(number, 0), _MOST_OBJECTS if counted else _MOST_POINTS)
        if counted and key in move.counts:
            counts = tuple(number if at == place else old for at, old in enumerate(move.counts[key]))
            move = replace(move, counts=move.counts | {key: counts})
        elif not counted and key in move.points:
            move = replace(move, points=move.points | {key: number})
        return EndForm(move)


def _earned(state: Universe, seat: int, sheet: Sheet) -> list[tuple[str, str, int]]:
    """The kind, category and points of each award. A star's variety of planets is no one kind's."""
    rules, sheets = state.rules, (*state.sheets[:seat], sheet, *state.sheets[seat + 1 :])
    earned = []
    for award in scoring.awards(rules, sheets, seat):
        objects = award.earners or award.partners
        variety = not award.earners and award.partners in sheet.systems.values()
        earned.append(("" if variety or not objects else objects[0].kind, award.category, award.points))
    return earned


def from_sheet(state: Universe, seat: int) -> Tally:
    """The form, filled in from what the app knows of a sheet."""
    sheet, layout = state.sheets[seat], paper_tally.layout(state.rules, 2)
    counts, points = {}, dict.fromkeys(layout.added, 0)
    for name, boxes in layout.boxes.items():
        quadrants = Counter(placed.home for placed in sheet.all(name))
        counts[name] = tuple(quadrants[q] for q in QUADRANTS) if boxes > 1 else (quadrants.total(),)
    for kind, category, earned in _earned(state, seat, sheet):
        if kind not in layout.scored:
            points[category] += earned
    return Tally(seat, counts, points, 2)
