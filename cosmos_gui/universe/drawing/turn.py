"""One player's turn. Each event gives a new turn, so any thread may hold one."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from cosmos_gui.core.checkpoint import Checkpoint, never_wait
from cosmos_gui.core.game import Move, Refusal, Throw
from cosmos_gui.core.words import tr
from cosmos_gui.ink.strokes import Point, Stroke, length, line, rounded, xy
from cosmos_gui.universe.drawing import handles, held, prompts, verdict
from cosmos_gui.universe.drawing.draft import Draft, sparing
from cosmos_gui.universe.drawing.draw_big import enlarged, shrunk
from cosmos_gui.universe.drawing.held import Held, Tool
from cosmos_gui.universe.drawing.reading.lines import Line, Role
from cosmos_gui.universe.drawing.verdict import Prospect, Verdict
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Draw, Pass

MOST_HELD = held.MOST_HELD
# A drawing with more points is judged only when asked, so that a worker can do it.
_QUICK_POINTS = 350
_MOST_UNDO = 200
_FAR = 5000.0


@dataclass(frozen=True, eq=False)
class Turn:
    draft: Draft  # As shown. Under the pointer it is not yet `kept`.
    past: tuple[Draft, ...]
    future: tuple[Draft, ...] = ()
    picked: bool = False
    tool: Tool = "sketch"
    favourite: Tool = "sketch"  # Sketch or drag, whichever was last in use.
    ink: str = ""
    shading: bool = False
    hints: bool = True
    note: str = ""  # Said in place of the prompt, until the drawing changes.
    insisted: bool = False  # Done was pressed on this drawing.
    ghost: Draft | None = None  # The coach's suggestion.
    prospects: dict[str, Prospect] = field(default_factory=dict)
    verdict: Verdict | None = None
    unlike: bool = False

    @classmethod
    def begin(cls, state: Universe, seat: int, held: str = "", taken_back: Move | None = None) -> "Turn":
        """With the drawing that was `held` if it can be read, or else the move that was `taken_back`."""
        blank, young = Draft(state, seat, state.offers["star"]), state.players[seat].young
        turn = cls(blank, (blank,), picked=len(state.offers) == 1, shading=young, hints=not young)
        if resumed := turn._resumed(held):
            return resumed
        if isinstance(taken_back, Draw):
            return turn.take(taken_back)
        return turn.keep(replace(blank, doodles=taken_back.doodles)) if isinstance(taken_back, Pass) else turn

    def _resumed(self, text: str) -> "Turn | None":
        stored = held.read(text)
        if stored is None or (draft := stored.draft(self.view, self.seat)) is None:
            return None
        picked = self.picked or stored.option is not None
        start = replace(self.draft, offer=draft.offer, ink=draft.ink)
        return replace(self, past=(start,), picked=picked, ink=stored.ink).use(stored.tool).keep(draft)

    @cached_property
    def held(self) -> str:
        """The whole drawing in hand, for `begin`. Empty while there is nothing to lose."""
        if self.kept.blank and not (self.picked and len(self.view.offers) > 1):
            return ""
        return Held.of(self.kept, self.picked, self.tool).text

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
    def prompt(self) -> str:
        if self.note:
            return self.note
        if fault := self.fault:
            return fault.message
        if self.tool == "doodle":
            return tr("Decorate anywhere on your sheet. It takes no room, and never changes a score.")
        if not self.picked:
            return tr("{name}: pick one of the four cards.", name=self.view.players[self.seat].name)
        if self.seen and self.seen.placed:
            return prompts.fitting(self.seen, self.unlike)
        return prompts.next_step(self.draft, self.tool == "drag")

    @property
    def tag(self) -> str:
        """The few words beside the drawing."""
        if fault := self.fault:
            return fault.message
        if not (self.seen and self.seen.placed):
            return ""
        return f"{self.seen.worth:+}" + (" · " + tr("not much like the key, but it counts")) * self.unlike

    @property
    def can_undo(self) -> bool:
        return len(self.past) > 1 and not all(draft.blank for draft in self.past)

    @property
    def can_redo(self) -> bool:
        return bool(self.future)

    # Choosing.

    def pick(self, option: str) -> "Turn":
        """A card brings back what was drawn for it. The first one picked gets all drawn so far."""
        offer, now, past = self.view.offers.get(option), self.kept, self.past
        if offer is None:
            return self.say(tr("That card is not on offer."))
        fresh = Draft(self.view, self.seat, offer)
        if not self.picked:
            draft = fresh.read(tuple(Line(drawn.points) for drawn in now.lines))
        else:
            draft = next((earlier for earlier in reversed(past) if earlier.offer == offer), fresh)
            draft = now if now.offer == offer else draft.with_asides_of(now)
        if now.offer != offer and now.empty and len(past) > 1:
            past = past[:-1] if past[-2].decoration == now.decoration else past
        turn = replace(self, picked=True, tool=self.favourite, past=past)
        return turn.keep(replace(draft, doodles=now.doodles, ink=self.ink))

    def use(self, tool: Tool) -> "Turn":
        favourite = tool if tool in ("sketch", "drag") else self.favourite
        return replace(self, tool=tool, favourite=favourite).keep(self.kept)

    def dip(self, ink: str) -> "Turn":
        ink = ink[:40]
        return replace(self, ink=ink).keep(
            self.kept if self.tool == "doodle" else replace(self.kept, ink=ink)
        )

    def shade(self, on: bool) -> "Turn":
        return replace(self.say(""), shading=on)

    def hinting(self, on: bool) -> "Turn":
        return replace(self, hints=on and not self.young)

    def say(self, note: str) -> "Turn":
        return replace(self, note=note, verdict=self.seen)

    def suggest(self, move: Move | Throw, reason: str) -> "Turn":
        if not isinstance(move, Draw):
            return self.say(reason)
        turn = self.pick(move.option)
        return replace(turn, ghost=turn.holding(move)).say(reason)

    # Drawing.

    def sketch(self, stroke: Stroke) -> "Turn":
        if not (stroke := _sound(stroke)):
            return self
        if self.picked:
            return self.keep(self.kept.sketched(stroke))
        turn = self.keep(replace(self.kept, lines=(*self.kept.lines, Line(rounded(stroke), "aside"))))
        return turn.say(turn.note or tr("Pick a card, to say what you are drawing."))

    def doodle(self, stroke: Stroke) -> "Turn":
        stroke = _sound(stroke)
        return self.keep(self.kept.doodled(stroke, self.ink)) if stroke else self

    def erase(self, start: Point, end: Point, reach: float) -> "Turn":
        return self.keep(self.kept.erased(start, end, reach)) if _finite(*start, *end, reach) else self

    def clear(self) -> "Turn":
        return self.keep(
            self.kept.cleared() if self.kept.lines or not self.kept.empty else replace(self.kept, doodles=())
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
        """What the pad shows. A sketch that was begun on the sheet goes on there, enlarged."""
        return self.kept.big_strokes or enlarged(self.kept)

    def sketch_big(self, stroke: Stroke) -> "Turn":
        """A stroke on the pad. Slow until the card is `surveyed`."""
        stroke = _sound(stroke)
        return self._with_big_strokes((*self.big_strokes, rounded(stroke))) if stroke else self

    def erase_big(self, start: Point, end: Point, reach: float) -> "Turn":
        if not _finite(*start, *end, reach):
            return self
        left = tuple(filter(sparing(start, end, reach), self.big_strokes))
        return self if left == self.big_strokes else self._with_big_strokes(left)

    def _with_big_strokes(self, strokes: tuple[Stroke, ...]) -> "Turn":
        if not self.picked:
            return self._unpicked()
        turn = self.surveyed([self.kept.offer.option])
        draft, seen = shrunk(self.kept, strokes, turn.prospects[self.kept.offer.option])
        return replace(turn.keep(draft), verdict=seen)

    def _unpicked(self) -> "Turn":
        return self.say(tr("Pick a card first: it says what you may draw."))

    # Placing.

    def stamp(self, at: Point) -> "Turn":
        if not self.picked:
            return self._unpicked()
        return self.keep(self.kept.stamped(self.near_sheet(at))) if _finite(*at) else self

    def move_to(self, at: Point) -> "Turn":
        if self.kept.empty:
            return self.stamp(at)
        return self.adjust(at[0] - self.kept.disc[0][0], at[1] - self.kept.disc[0][1])

    def adjust(self, dx: float = 0, dy: float = 0, scale: float = 1, degrees: float = 0) -> "Turn":
        if self.kept.empty or not _finite(dx, dy, scale, degrees):
            return self
        return self.keep(self.kept.adjusted(dx, dy, scale, degrees))

    def pull(self, start: Point, at: Point, unit: float) -> "Turn":
        """Press on a handle or on the drawing, and let go elsewhere. `unit` is a pixel in millimetres."""
        pull = handles.pull_from(self, start, unit) if _finite(*start, *at, unit) else None
        return self.keep(pull(self.near_sheet(at))) if pull else self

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
        return replace(self, picked=True, ink=ink).keep(replace(self.holding(move), ink=ink, doodles=doodles))

    # The drawing's own history.

    def trying(self, draft: Draft) -> "Turn":
        """Showing a drawing that is still under the pointer."""
        verdict = self.seen if draft is self.draft else self.verdict
        return replace(self, draft=draft, verdict=verdict, note="", unlike=False, insisted=False)

    def keep(self, draft: Draft) -> "Turn":
        if held.overfull(draft):
            return self.trying(self.kept).say(
                tr("That is more ink than one drawing can hold. Undo a few strokes.")
            )
        if (draft.move, draft.big_strokes) == (self.kept.move, self.kept.big_strokes):
            return replace(self.trying(draft), past=(*self.past[:-1], draft), ghost=None)
        return replace(self.trying(draft), past=(*self.past[-_MOST_UNDO:], draft), future=(), ghost=None)

    def undo(self) -> "Turn":
        if not self.can_undo:
            return self
        return self._back_to(self.past[:-1], (*self.future, self.kept))

    def redo(self) -> "Turn":
        return self._back_to((*self.past, self.future[-1]), self.future[:-1]) if self.future else self

    def _back_to(self, past: tuple[Draft, ...], future: tuple[Draft, ...]) -> "Turn":
        return replace(self.trying(past[-1]), past=past, future=future)

    # Slow steps, for a worker.

    def judged(self) -> "Turn":
        return self if self.seen else replace(self, verdict=verdict.review(self.draft))

    @property
    def wants_hint(self) -> bool:
        return self.hints and self.ready and bool(self.draft.strokes)

    def hinted(self) -> "Turn":
        turn = self.judged()
        if turn.seen and turn.wants_hint and verdict.needs_hint(turn.seen):
            return replace(turn, verdict=turn.seen, unlike=True)
        return turn

    def surveyed(self, options: Collection[str] = (), checkpoint: Checkpoint = never_wait) -> "Turn":
        """Knowing where some cards have room. With none named, all of them."""
        found = {
            option: verdict.prospect(Draft(self.view, self.seat, self.view.offers[option]), checkpoint)
            for option in options or self.view.offers
            if option not in self.prospects
        }
        return self.knowing(found) if found else self

    def knowing(self, prospects: Mapping[str, Prospect]) -> "Turn":
        return replace(self, prospects={**self.prospects, **prospects}, verdict=self.seen)

    def settled(self) -> "Turn":
        return self.surveyed().hinted()

    def mend(self) -> "Turn":
        """The wand."""
        if draft := verdict.mended(self.kept):
            return self.keep(draft)
        note = tr("There is no legal place close by. Move it, or draw it again.")
        return replace(self.judged(), insisted=True).say(note if self.kept.outline else "")

    def finish(self) -> "Turn":
        """Done. Afterwards there is a `move`, or the prompt says why not."""
        turn = self.judged()
        if turn.ready:
            return turn
        if self.young and self.kept.outline:
            turn = turn.mend().judged()
        return replace(turn, insisted=True, note="", verdict=turn.seen)


def _finite(*values: float) -> bool:
    return sum(map(abs, values)) <= _FAR  # Never true of a NaN.


def _sound(stroke: Stroke) -> Stroke:
    """Without the points that no saved game could hold."""
    return tuple(point[:3] for point in stroke if len(point) >= 2 and sum(map(abs, point)) <= _FAR)
