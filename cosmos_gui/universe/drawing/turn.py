"""One player's turn. Each event gives a new turn, so any thread may hold one."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from cosmos_gui.core.checkpoint import Checkpoint, never_wait
from cosmos_gui.core.game import Move, Refusal, Throw
from cosmos_gui.ink.strokes import Point, Stroke, length, line, rounded, xy
from cosmos_gui.universe.drawing import draw_big, handles, held, placing, verdict
from cosmos_gui.universe.drawing.draft import Draft, sparing
from cosmos_gui.universe.drawing.held import Held, Tool
from cosmos_gui.universe.drawing.prospects import Prospect, prospect
from cosmos_gui.universe.drawing.reading.lines import Line, Role
from cosmos_gui.universe.drawing.verdict import Verdict
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Draw, Pass

Favourite = Literal["sketch", "big", "drag"]
# Why the last event did nothing. The presenter has the words.
Note = Literal["", "not_offered", "no_card", "too_much_ink", "no_place_near"]

# A drawing with more points is judged only when asked, so that a worker can do it.
_QUICK_POINTS = 350
_MOST_UNDO = 200
_FAR = 5000.0


@dataclass(frozen=True, eq=False)
class Turn:
    """What a player has in hand, from the roll until Done. A star is drawn big, and then placed:

    >>> from cosmos_gui.core.game import Player
    >>> from cosmos_gui.table import rulebook
    >>> from cosmos_gui.universe.engine.game import dealt
    >>> rules = rulebook.standard("universe")
    >>> state = Universe.start(rules, (Player("Red"),)).play(dealt(rules, 1, deal_number=7))
    >>> turn = Turn.begin(state, 0).sketch_big(((50, 10), (74, 82), (12, 38), (88, 38), (26, 82), (50, 10)))
    >>> turn.kept.unplaced, turn.move
    (True, None)
    >>> turn = turn.show_sheet().put((30, 40))
    >>> [round(value) for value in state.play(turn.move).sheets[0].objects[0].centre]
    [30, 40]
    >>> Turn.begin(state, 0, turn.held).move == turn.move
    True
    """

    draft: Draft  # As shown. Under the pointer it is not yet `kept`.
    past: tuple[Draft, ...]
    future: tuple[Draft, ...] = ()
    picked: bool = False
    tool: Tool = "sketch"
    big: bool = False  # Whether the tool works in the big area, and not on the sheet.
    favourite: Favourite = "sketch"  # How the next card's drawing is begun.
    ink: str = ""
    shading: bool = False
    note: Note = ""  # Until the drawing changes.
    insisted: bool = False  # Done was pressed on this drawing.
    ghost: Draft | None = None  # The coach's suggestion.
    advice: str = ""  # And its reason.
    prospects: dict[str, Prospect] = field(default_factory=dict)
    verdict: Verdict | None = None
    unlike: bool | None = None  # None until the sketch is `hinted`.

    @classmethod
    def begin(cls, state: Universe, seat: int, held: str = "", taken_back: Move | None = None) -> "Turn":
        """With the drawing that was `held` if it can be read, or else the move that was `taken_back`."""
        blank = Draft(state, seat, state.offers["star"])
        turn = cls(blank, (blank,), picked=len(state.offers) == 1, shading=state.players[seat].young)
        if resumed := turn._resumed(held):
            return resumed
        if isinstance(taken_back, Draw):
            turn = turn.take(taken_back)
        elif isinstance(taken_back, Pass):
            turn = turn.keep(replace(blank, doodles=taken_back.doodles))
        return replace(turn, past=(turn.kept,))

    def _resumed(self, text: str) -> "Turn | None":
        stored = held.read(text)
        if stored is None or (draft := stored.draft(self.view, self.seat)) is None:
            return None
        picked = self.picked or stored.option is not None
        turn = replace(self, draft=draft, past=(draft,), picked=picked, ink=stored.ink)
        return turn.use(stored.tool, stored.big)

    @cached_property
    def held(self) -> str:
        """The whole drawing in hand, for `begin`. Empty while there is nothing to lose."""
        if self.kept.blank and not (self.picked and len(self.view.offers) > 1):
            return ""
        return Held.of(self.kept, self.picked, self.tool, self.big).text

    @property
    def view(self) -> Universe:
        return self.draft.view

    @property
    def seat(self) -> int:
        return self.draft.seat

    @property
    def young(self) -> bool:
        return self.view.players[self.seat].young

    @property
    def kept(self) -> Draft:
        return self.past[-1]

    @property
    def option(self) -> str | None:
        return self.draft.offer.option if self.picked else None

    @property
    def prospect(self) -> Prospect | None:
        return self.prospects.get(self.option or "")

    @property
    def has_room(self) -> bool:
        """Whether some option may fit. True until all are surveyed."""
        return len(self.prospects) < len(self.view.offers) or any(p.example for p in self.prospects.values())

    @property
    def full(self) -> bool:
        """Whether the picked card is known to have no room, and no clever shape has found some."""
        return bool(self.prospect and self.prospect.full) and not self.ready

    @property
    def drawing_big(self) -> bool:
        return self.big and self.picked

    @property
    def wants_sheet(self) -> bool:
        """Whether the next step is Place it."""
        return self.kept.unplaced and self.tool != "drag"

    @cached_property
    def seen(self) -> Verdict | None:
        """The referee's view. None for a large drawing until it is `judged`."""
        draft = self.draft
        if self.verdict and self.verdict.draft is draft:
            return self.verdict
        quick = draft.stamp or sum(map(len, (*draft.strokes, draft.path))) <= _QUICK_POINTS
        return verdict.review(draft) if quick else None

    @property
    def ready(self) -> bool:
        return bool(self.seen and self.seen.placed)

    @property
    def move(self) -> Draw | None:
        """What Done would play."""
        seen = self.judged().seen
        return seen.finished.move if self.picked and seen and seen.placed else None

    @property
    def passing(self) -> Pass:
        return Pass(self.seat, self.kept.decoration)

    @property
    def fault(self) -> Refusal | None:
        """What a sketch still lacks is a fault only once the player has pressed Done."""
        if self.seen is None:
            return None
        fault = self.seen.fault or (self.seen.lack if self.insisted or self.draft.dragged else None)
        forgiven = self.young and fault and fault.reason in ("too_large", "too_small") and not self.insisted
        return None if forgiven else fault

    @property
    def can_undo(self) -> bool:
        return not all(draft.blank for draft in self.past)

    @property
    def can_redo(self) -> bool:
        return bool(self.future)

    # Choosing.

    def pick(self, option: str) -> "Turn":
        """A card brings back what was drawn for it. The first one picked gets all drawn so far."""
        offer, now, past = self.view.offers.get(option), self.kept, self.past
        if offer is None:
            return self._noting("not_offered")
        fresh = Draft(self.view, self.seat, offer)
        if not self.picked:
            draft = fresh.read(tuple(Line(drawn.points) for drawn in now.lines))
        else:
            draft = next((earlier for earlier in reversed(past) if earlier.offer == offer), fresh)
            draft = now if now.offer == offer else draft.with_asides_of(now)
        if now.offer != offer and not now.begun and len(past) > 1:
            past = past[:-1] if past[-2].decoration == now.decoration else past
        # A belt is drawn where it goes, and what is on the sheet stays in view.
        big = draft.unplaced or (self.favourite == "big" and draft.kind.form != "belt" and draft.empty)
        tool: Tool = "drag" if self.favourite == "drag" and not big else "sketch"
        if option == self.option and self.tool in ("sketch", "drag"):
            tool, big = self.tool, self.big
        turn = replace(self, picked=True, tool=tool, big=big, past=past)
        return turn.keep(replace(draft, doodles=now.doodles, ink=self.ink))

    def use(self, tool: Tool, big: bool = False) -> "Turn":
        """A tool that begins a drawing is also the one for the next card."""
        big, favourite = big and tool in ("sketch", "erase"), self.favourite
        if tool == "sketch":
            favourite = "big" if big else "sketch"
        elif tool == "drag" and not self.kept.begun:
            favourite = "drag"
        return replace(self.at_rest()._noting(""), tool=tool, big=big, favourite=favourite)

    def show_sheet(self) -> "Turn":
        """Place it. Only a young astronomer's drawing then has a place already."""
        if not self.kept.unplaced:
            return replace(self.use(self.tool), favourite=self.favourite)
        turn = self.use("drag")
        return turn.tuck() if self.young else turn

    def dip(self, ink: str) -> "Turn":
        ink = ink[:40]
        return replace(self, ink=ink).keep(
            self.kept if self.tool == "doodle" else replace(self.kept, ink=ink)
        )

    def shade(self, on: bool) -> "Turn":
        return replace(self.show_sheet(), shading=on)

    def _noting(self, note: Note) -> "Turn":
        return replace(self, note=note, verdict=self.seen)

    def suggest(self, move: Move | Throw, reason: str) -> "Turn":
        if not isinstance(move, Draw):
            return replace(self, advice=reason)
        turn = self.pick(move.option)
        return replace(turn, ghost=turn.holding(move), advice=reason, big=False)

    # Drawing.

    def sketch(self, stroke: Stroke) -> "Turn":
        if not (stroke := _sound(stroke)):
            return self
        if self.picked:
            return self.keep(self.kept.sketched(stroke))
        turn = self.keep(replace(self.kept, lines=(*self.kept.lines, Line(rounded(stroke), "aside"))))
        return turn._noting(turn.note or "no_card")

    def doodle(self, stroke: Stroke) -> "Turn":
        stroke = _sound(stroke)
        return self.keep(self.kept.doodled(stroke, self.ink)) if stroke else self

    def erase(self, start: Point, end: Point, reach: float) -> "Turn":
        return self.keep(self.kept.erased(start, end, reach)) if _finite(*start, *end, reach) else self

    def clear(self) -> "Turn":
        return self.keep(
            self.kept.cleared() if self.kept.lines or self.kept.begun else replace(self.kept, doodles=())
        )

    def line_at(self, at: Point, reach: float) -> int | None:
        """The nearest line within reach. A tap where the pen last lifted is a bounce, and finds none."""
        if not self.picked or not _finite(*at):
            return None
        last = self.kept.lines[-1].points if self.kept.lines else ()
        if len(last) > 1 and math.dist(last[-1][:2], at[:2]) <= reach < length(xy(last)):
            return None
        spot = line(xy((at,)))
        gaps = [(line(xy(drawn.points)).distance(spot), n) for n, drawn in enumerate(self.kept.lines)]
        return min(gaps)[1] if gaps and min(gaps)[0] <= reach else None

    def tap(self, at: Point, reach: float) -> "Turn":
        index = self.line_at(at, reach)
        return self if index is None else self.retag(index)

    def retag(self, index: int, role: Role | None = None) -> "Turn":
        return self.retag_all((index,), role)

    def retag_all(self, indices: Collection[int], role: Role | None = None) -> "Turn":
        """Read some lines in another way: as `role`, or as the one after their present role."""
        draft, roles = self.kept, self.kept.roles
        chosen = [index for index in indices if 0 <= index < len(draft.lines)]
        if not (chosen and self.picked) or role not in (None, *roles):
            return self
        role = role or roles[(roles.index(draft.lines[chosen[0]].role) + 1) % len(roles)]
        return self.keep(draft.retagged(chosen, role))

    @property
    def big_strokes(self) -> tuple[Stroke, ...]:
        """What the big area shows. A sketch that was begun on the sheet goes on there, enlarged."""
        return self.kept.big_strokes or draw_big.enlarged(self.kept)

    def sketch_big(self, stroke: Stroke) -> "Turn":
        stroke = _sound(stroke)
        return self._with_big_strokes((*self.big_strokes, rounded(stroke))) if stroke else self

    def erase_big(self, start: Point, end: Point, reach: float) -> "Turn":
        if not _finite(*start, *end, reach):
            return self
        left = tuple(filter(sparing(start, end, reach), self.big_strokes))
        return self if left == self.big_strokes else self._with_big_strokes(left)

    def _with_big_strokes(self, strokes: tuple[Stroke, ...]) -> "Turn":
        return self.keep(draw_big.redrawn(self.kept, strokes)) if self.picked else self._noting("no_card")

    # Placing. A drawing is `carried` or `pulled` for as long as the pointer is down, and then `dropped`.

    def put(self, at: Point) -> "Turn":
        """A tap: the drawing goes there, or with nothing drawn the key's picture."""
        if not self.picked:
            return self._noting("no_card")
        return self.keep(placing.put(self.kept, self.near_sheet(at))) if _finite(*at) else self

    def carried(self, at: Point) -> "Turn":
        if not (self.picked and _finite(*at)):
            return self
        return self.trying(placing.moved(self.kept, self.near_sheet(at)))

    def pulled(self, start: Point, at: Point, unit: float) -> "Turn":
        """By a handle, or by its body. `unit` is a pixel in millimetres."""
        pull = handles.pull_from(self.at_rest(), start, unit) if _finite(*start, *at, unit) else None
        return self.trying(pull(self.near_sheet(at))) if pull else self

    def dropped(self) -> "Turn":
        """Let go. It is nudged only if it has been moved, and not just turned, resized or aimed."""
        draft, kept = self.draft, self.kept
        if draft is kept:
            return self
        moved = not kept.outline or (
            math.dist(draft.disc[0], kept.disc[0]) > 0.01 and abs(draft.disc[1] - kept.disc[1]) < 0.01
        )
        return self.keep(placing.nudged(draft) if moved else draft)

    def tuck(self) -> "Turn":
        """The one move that the app makes itself: to a snug place. Slow until the card is `surveyed`."""
        if not self.option:
            return self._noting("no_card")
        turn = self.surveyed([self.option])
        if (example := turn.prospects[self.option].example) is None:
            return turn
        if turn.kept.outline or turn.kept.unplaced:
            return turn.keep(placing.tucked(turn.kept, example))
        return turn.keep(turn.holding(example))

    def adjust(self, dx: float = 0, dy: float = 0, scale: float = 1, degrees: float = 0) -> "Turn":
        if self.kept.empty or not _finite(dx, dy, scale, degrees):
            return self
        return self.keep(self.kept.adjusted(dx, dy, scale, degrees))

    def move_end(self, dx: float, dy: float) -> "Turn":
        """Of a trail or a belt. Anything else is moved whole."""
        draft = self.kept
        if not draft.path or draft.kind.form == "planet" or not _finite(dx, dy):
            return self.adjust(dx, dy)
        return self.keep(
            draft.with_end(-1, self.near_sheet((draft.path[-1][0] + dx, draft.path[-1][1] + dy)))
        )

    def near_sheet(self, at: Point) -> Point:
        return tuple(min(max(value, -5), self.view.rules.sheet.size + 5) for value in at[:2])

    def holding(self, move: Draw) -> Draft:
        dragged = not move.strokes and not move.path_ink and (bool(move.stamp) or len(move.path) <= 3)
        return replace(self.kept, offer=self.view.offers[move.option], dragged=dragged).holding(move)

    def take(self, move: Draw) -> "Turn":
        """Make a whole move the drawing in hand."""
        if move.option not in self.view.offers:
            return self
        ink, doodles = move.ink or self.ink, move.doodles or self.kept.decoration
        return replace(self, picked=True, ink=ink, big=False).keep(
            replace(self.holding(move), ink=ink, doodles=doodles)
        )

    # The drawing's own history.

    def trying(self, draft: Draft) -> "Turn":
        """Showing a drawing that is still under the pointer."""
        verdict = self.seen if draft is self.draft else self.verdict
        return replace(self, draft=draft, verdict=verdict, note="", advice="", unlike=None, insisted=False)

    def at_rest(self) -> "Turn":
        return self if self.draft is self.kept else self.trying(self.kept)

    def keep(self, draft: Draft) -> "Turn":
        if held.overfull(draft):
            return self.trying(self.kept)._noting("too_much_ink")
        if (draft.move, draft.big_strokes) == (self.kept.move, self.kept.big_strokes):
            return replace(self.trying(draft), past=(*self.past[:-1], draft), ghost=None)
        return replace(self.trying(draft), past=(*self.past[-_MOST_UNDO:], draft), future=(), ghost=None)

    def undo(self) -> "Turn":
        """Where the history ends, as after a restart, strokes go on coming off one by one."""
        if not self.can_undo:
            return self
        earlier = self.past[:-1] or (_one_stroke_less(self.kept, self.tool == "doodle"),)
        return self._back_to(earlier, (*self.future, self.kept))

    def redo(self) -> "Turn":
        return self._back_to((*self.past, self.future[-1]), self.future[:-1]) if self.future else self

    def _back_to(self, past: tuple[Draft, ...], future: tuple[Draft, ...]) -> "Turn":
        return replace(self.trying(past[-1]), past=past, future=future, ghost=None)

    # Slow steps, for a worker.

    def judged(self) -> "Turn":
        return self if self.seen else replace(self, verdict=verdict.review(self.draft))

    @property
    def wants_hint(self) -> bool:
        return self.unlike is None and not self.young and self.ready and bool(self.draft.strokes)

    def hinted(self) -> "Turn":
        turn = self.judged()
        if turn.seen and turn.wants_hint:
            return replace(turn, verdict=turn.seen, unlike=verdict.needs_hint(turn.seen))
        return turn

    def surveyed(self, options: Collection[str] = (), checkpoint: Checkpoint = never_wait) -> "Turn":
        """Knowing where some cards have room. With none named, all of them."""
        found = {
            option: prospect(Draft(self.view, self.seat, self.view.offers[option]), checkpoint)
            for option in options or self.view.offers
            if option not in self.prospects
        }
        return self.knowing(found) if found else self

    def knowing(self, prospects: Mapping[str, Prospect]) -> "Turn":
        return replace(self, prospects={**self.prospects, **prospects}, verdict=self.seen)

    def mend(self) -> "Turn":
        """Make it fit: close to where it is."""
        if draft := verdict.mended(self.kept):
            return self.keep(draft)
        return replace(self.judged(), insisted=True)._noting("no_place_near" if self.kept.outline else "")

    def finish(self) -> "Turn":
        """Done. Afterwards there is a `move`, or a `fault` that says why not."""
        turn = self.at_rest().judged()
        if self.young and self.kept.outline and not turn.ready:
            helped = turn.mend().judged()
            helped = helped if helped.ready else turn.tuck().judged()
            turn = helped if helped.ready else turn
        return turn if turn.ready else replace(turn, insisted=True, note="", verdict=turn.seen)


def _one_stroke_less(draft: Draft, doodling: bool) -> Draft:
    if draft.doodles and (doodling or not (draft.begun or draft.lines)):
        return replace(draft, doodles=draft.doodles[:-1])
    if draft.big_strokes and (draft.unplaced or len(draft.lines) <= len(draft.big_strokes)):
        return draw_big.redrawn(draft, draft.big_strokes[:-1])
    if len(draft.lines) > 1 or (draft.lines and draft.stamp):
        return draft.read(draft.lines[:-1])
    return draft.cleared()


def _finite(*values: float) -> bool:
    return sum(map(abs, values)) <= _FAR  # Never true of a NaN.


def _sound(stroke: Stroke) -> Stroke:
    """Without the points that no saved game could hold."""
    return tuple(point[:3] for point in stroke if len(point) >= 2 and sum(map(abs, point)) <= _FAR)
