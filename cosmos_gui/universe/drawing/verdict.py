"""What the referee makes of a draft, and help with one that is nearly right."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import shapely

from cosmos_gui.core.game import Refusal, Refused
from cosmos_gui.ink.strokes import Geometry, joined, length, span_of, xy
from cosmos_gui.universe.drawing.autofix import fix, scale_to
from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.engine import referee, shapes
from cosmos_gui.universe.engine.hints import unlike_key
from cosmos_gui.universe.engine.sheet import Placed
from cosmos_gui.universe.space import free_space

_NUDGES = (0.5, 1, 2, 3.5, 5.5)
_MOST_INK_TRIED = 60_000


@dataclass(frozen=True)
class Verdict:
    draft: Draft
    finished: Draft  # What Done takes: with the ring on offer, and at the nearest legal size.
    body: Geometry = None
    placed: Placed | None = None  # Set when the move would be accepted.
    fault: Refusal | None = None  # Wrong however the sketch goes on.
    lack: Refusal | None = None  # Wrong only if the sketch stops here.
    refitted: str = ""  # How `finished` was changed to be legal: "larger", "smaller" or "joined".

    @cached_property
    def solid(self) -> Geometry:
        """All the room that it takes: its body, with the round core that the rules may give it."""
        if self.placed or self.body is None:
            return self.placed and self.placed.solid
        return shapes.solid_of(self.draft.rules, self.draft.kind, self.body)

    @cached_property
    def worth(self) -> int:
        return self.draft.view.worth(self.draft.seat, self.placed) if self.placed else 0


def _judged(draft: Draft, partial: bool = False) -> Placed | Refusal:
    try:
        return referee.judge(draft.rules, draft.sheet, draft.offer, draft.move, draft.view.round, partial)
    except Refused as refused:
        return refused.refusal


def _is_legal(draft: Draft) -> bool:
    return isinstance(_judged(draft.completed()), Placed)


def review(draft: Draft) -> Verdict:
    if not draft.outline:
        return Verdict(draft, draft)
    finished = draft.completed()
    verdict = _judged(finished)
    if isinstance(verdict, Placed):
        return Verdict(draft, finished, verdict.body, verdict)
    # A belt has no greatest size. Anything else that is no larger than allowed need not be measured again.
    measured = verdict.reason == "too_large" or draft.kind.form == "belt"
    wild = measured and span_of(joined(draft.outline)) > draft.rules.sheet.size * 1.5
    near = None if wild else fix(draft, verdict.reason, _judged)
    if near and isinstance(near.verdict, Placed):
        return Verdict(draft, near.draft, near.verdict.body, near.verdict, refitted=near.how)
    body = None if wild else shapes.body_of(draft.rules, draft.kind, draft.outline)
    sized = draft
    if near and isinstance(near.verdict, Refusal):
        sized, verdict = near.draft, near.verdict
    could_grow = not draft.stamp and (verdict.reason == "too_small" or draft.kind.form in ("planet", "comet"))
    begun = sized.with_path(()) if _half_way(draft) or not draft.path else sized
    so_far = _judged(begun, partial=True) if could_grow else verdict
    if isinstance(so_far, Refusal):
        return Verdict(draft, finished, body, fault=so_far)
    return Verdict(draft, finished, body, lack=verdict)


def _half_way(draft: Draft) -> bool:
    """Whether the next stroke may well carry on the ring or trail."""
    if len(draft.path) < 2:
        return False
    rules, chord = draft.rules, math.dist(draft.path[0][:2], draft.path[-1][:2])
    if draft.kind.form == "planet":
        return chord > rules.paths.ring_gap * length(xy(draft.path))
    return (
        draft.kind.form == "comet"
        and chord < rules.sheet.size / 2 - 2 * rules.paths.end_zone - draft.kind.span
    )


def needs_hint(seen: Verdict) -> bool:
    return bool(seen.placed and seen.draft.strokes and unlike_key(seen.draft.rules, seen.placed))


def mended(draft: Draft) -> Draft | None:
    """The nearest legal version: resized, nudged, or with its ring or trail made good."""
    if not draft.outline:
        return None
    tries = max(_MOST_INK_TRIED // sum(map(len, draft.outline)), 6)
    for _, attempt in zip(range(min(tries, 500)), _attempts(draft)):
        if _is_legal(attempt):
            return attempt
    return None


def _attempts(draft: Draft) -> Iterator[Draft]:
    sizes, kind, (centre, radius) = draft.rules.sizes, draft.kind, draft.disc
    share, least, most = 2 * radius / kind.span, sizes.smallest, sizes.largest
    if kind.form == "belt":
        scales = [1, 0.9] if share >= 1 else [scale_to(draft, 1.02)]
    else:
        scales = [1] * (least <= share <= most) + [
            scale_to(draft, 1),
            scale_to(draft, least + 0.03),
            scale_to(draft, most - 0.1),
        ]
    steps = [(0.0, 0.0)]
    for scale in scales:
        # The nearest place where a disc around the drawing is clear.
        free = free_space.places(draft.rules, draft.sheet, draft.offer, 2 * radius * scale / kind.span + 0.02)
        if not free.is_empty and kind.form != "belt":
            x, y = shapely.shortest_line(free, shapely.Point(centre)).coords[0]
            steps.append((x - centre[0], y - centre[1]))
    steps += [
        (far * math.cos(n * math.tau / 8), far * math.sin(n * math.tau / 8))
        for far in _NUDGES
        for n in range(8)
    ]
    near = [step for step in steps if math.hypot(*step) <= max(radius, kind.span)]
    changes = [(step, scale) for step in near for scale in scales]
    for step, scale in sorted(
        changes, key=lambda change: math.hypot(*change[0]) + 2 * scales.index(change[1])
    ):
        moved = draft.adjusted(*step, scale, whole=False)
        yield moved
        if kind.form == "planet":
            yield moved.with_ring()
        elif kind.form == "comet":
            if moved.path:
                yield replace(moved, path=moved.path + moved.with_trail().path[-1:])
            yield moved.with_trail()
