"""The drawing in hand as text, which outlives a reloaded page or a restarted laptop."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from cosmos_gui.universe.drawing.draft import Draft
from cosmos_gui.universe.drawing.reading.lines import Line
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Doodle, Stamp, Stroke

Tool = Literal["sketch", "drag", "doodle", "erase"]
Ink = Annotated[str, Meta(max_length=40)]
# A saved drawing holds 20,000 points, and the ring on offer needs some of them.
MOST_INK = 19_500
MOST_STROKES = 500
MOST_HELD = 1_500_000


class Held(Struct, frozen=True, omit_defaults=True):
    """A drawing that has no place yet is `big_strokes` alone, with none of it among the `lines`."""

    round: int
    option: str | None = None
    kind: str = ""
    lines: tuple[Line, ...] = ()
    stamp: Stamp | None = None
    path: Stroke = ()
    doodles: tuple[Doodle, ...] = ()
    big_strokes: tuple[Stroke, ...] = msgspec.field(default=(), name="pad")
    dragged: bool = False
    ink: Ink = ""
    tool: Tool = "sketch"
    big: bool = False

    @classmethod
    def of(cls, draft: Draft, picked: bool, tool: Tool, big: bool) -> "Held":
        option, kind = (draft.offer.option, draft.offer.kind) if picked else (None, "")
        drawing = draft.lines, draft.stamp, draft.path, draft.doodles, draft.big_strokes, draft.dragged
        return cls(draft.view.round, option, kind, *drawing, draft.ink, tool, big)

    @property
    def text(self) -> str:
        return msgspec.json.encode(self).decode()

    def draft(self, view: Universe, seat: int) -> Draft | None:
        """None unless the card is still on offer, and all is as a turn would have left it."""
        offer = view.offers.get(self.option or "star")
        if offer is None or self.round != view.round or (self.option and offer.kind != self.kind):
            return None
        drawing = self.lines, self.stamp, self.path, self.doodles, self.ink, self.dragged, self.big_strokes
        draft = Draft(view, seat, offer, *drawing)
        strokes = (
            *(drawn.points for drawn in self.lines),
            *(d.points for d in self.doodles),
            *self.big_strokes,
        )
        sound = (
            all(strokes)
            and all(drawn.role in draft.roles for drawn in self.lines)
            and not (self.stamp and (draft.strokes or draft.kind.form == "belt"))
            and not overfull(draft)
        )
        return draft if sound else None


def overfull(draft: Draft) -> bool:
    most_points = max(draft.points, sum(map(len, draft.big_strokes)))
    return (
        most_points > MOST_INK
        or max(len(draft.lines), len(draft.doodles), len(draft.big_strokes)) > MOST_STROKES
    )


def read(text: str) -> Held | None:
    if not text or len(text) > MOST_HELD:
        return None
    try:
        return msgspec.json.decode(text, type=Held)
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        return None
