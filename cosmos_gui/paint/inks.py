"""The brush of a turn. A move names it in its `ink`, at which no rule looks."""

import functools
import re
from typing import NamedTuple, cast

from cosmos_gui.core.painting import Brush, PaintTool
from cosmos_gui.paint.named_inks import NAMED_INKS

INK_TOOLS: tuple[PaintTool, ...] = ("pen", "pencil", "glow", "stardust")
# Of the sheet's pen, for each width. They are modest, so that a line still shows where its object ends.
_WEIGHTS = (0.6, 1, 1.4, 1.9)
_SPREAD = {"pencil": 1.8, "glow": 4.5, "stardust": 4.0}  # In widths of the line.
_SPELLED = re.compile(rf"({'|'.join(INK_TOOLS)}) ([0-3])(?: (#[0-9a-f]{{6}}))?")


class TurnInk(NamedTuple):
    tool: PaintTool = "pen"
    step: int = 1  # Which of the four widths.
    colour: str = ""  # Else the object's own.

    @property
    def weight(self) -> float:
        return _WEIGHTS[self.step]

    def marks(self, colour: str, pen: float) -> tuple[Brush | None, float]:
        """The brush, and the width of the line that runs through it so that an outline stays plain."""
        width = pen * self.weight
        if self.tool == "pen":
            return None, width
        return Brush(self.tool, colour, width * _SPREAD[self.tool]), width * (
            0.3 if self.tool == "pencil" else 0.5
        )

    def spelled(self) -> str:
        """Such as 'glow 2 #159bb0'. The usual pen is only the name of its colour, if that has one."""
        names = {colour: name for name, colour in NAMED_INKS.items()} | {"": ""}
        if self == TurnInk(colour=self.colour) and self.colour in names:
            return names[self.colour]
        return f"{self.tool} {self.step} {self.colour}".strip()


@functools.lru_cache(maxsize=256)
def read_ink(ink: str) -> TurnInk:
    """Anything unknown is the usual pen."""
    if found := _SPELLED.fullmatch(ink):
        return TurnInk(cast(PaintTool, found[1]), int(found[2]), found[3] or "")
    return TurnInk(colour=NAMED_INKS.get(ink, ""))
