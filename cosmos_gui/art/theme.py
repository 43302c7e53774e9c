"""The two looks: a night table and a paper one."""

from dataclasses import dataclass

from PySide6.QtGui import QColor

from cosmos_gui.paint.named_inks import NAMED_INKS

INKS = NAMED_INKS


def faded(colour: str | QColor, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(min(max(alpha, 0), 1))
    return result


def mixed(colour: str | QColor, other: str | QColor, share: float) -> QColor:
    first, second = QColor(colour), QColor(other)
    pairs = ((first.red(), second.red()), (first.green(), second.green()), (first.blue(), second.blue()))
    red, green, blue = (round(a + (b - a) * share) for a, b in pairs)
    return QColor(red, green, blue)


@dataclass(frozen=True)
class Theme:
    dark: bool
    table: str
    panel: str
    raised: str
    sheet: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    good: str
    bad: str

    def ink(self, colour: str) -> QColor:
        """A luminous colour, or its deep twin on paper."""
        shade = QColor(colour)
        if self.dark:
            return shade
        return QColor.fromHslF(max(shade.hslHueF(), 0), min(shade.hslSaturationF(), 0.72), 0.33)


NIGHT = Theme(
    dark=True,
    table="#0a0f26",
    panel="#161d3f",
    raised="#242d5a",
    sheet="#0d1434",
    line="#414d8a",
    text="#f0f2ff",
    muted="#b0b9e2",
    accent="#ffb454",
    on_accent="#251600",
    good="#86e8ae",
    bad="#ff9696",
)
PAPER = Theme(
    dark=False,
    table="#efe6d2",
    panel="#faf5e8",
    raised="#ffffff",
    sheet="#fffdf7",
    line="#bdb092",
    text="#23263d",
    muted="#56546b",
    accent="#9f420c",
    on_accent="#ffffff",
    good="#17653c",
    bad="#ac2119",
)
