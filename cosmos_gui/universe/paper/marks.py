"""What is printed around a paper sheet so that a photo of it can be read: a frame, and four corner codes.

Lengths are millimetres from the sheet's top left corner. Sheets already printed rest on these values.
"""

import re
from typing import NamedTuple

FRAME = 0.6  # The width of the line that lies just outside the sheet.
CODE = 11.0
CLEAR = 3.0  # White on every side of a code.
REACH = FRAME + CLEAR + CODE


class Code(NamedTuple):
    """A Data Matrix above or below one corner. It names that corner, and the size of its sheet."""

    corner: int  # Clockwise from the top left.
    size: float

    @property
    def text(self) -> str:
        return f"7{self.corner}{round(self.size * 10):04d}"

    @classmethod
    def saying(cls, text: str) -> "Code | None":
        found = re.fullmatch(r"7([0-3])([0-2][0-9]{3})", text)
        return cls(int(found[1]), int(found[2]) / 10) if found and int(found[2]) >= 600 else None

    @property
    def outline(self) -> tuple[tuple[float, float], ...]:
        """Clockwise from its own top left."""
        left = self.size + FRAME - CODE if self.corner in (1, 2) else -FRAME
        top = self.size + FRAME + CLEAR if self.corner in (2, 3) else -REACH
        return (left, top), (left + CODE, top), (left + CODE, top + CODE), (left, top + CODE)
