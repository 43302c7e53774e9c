"""Numbers as people type them: "22,5", "22.5 mm", "2 cm", "d10", "+3 pts", "85%"."""

import re
import unicodedata
from typing import NamedTuple

from cosmos_gui.core.words import decimal, tr

_NUMBER = re.compile(r"d?\s*([+-]?)\s*([0-9]*)(?:([.,])([0-9]*))?\s*([^0-9]*)")
_LENGTHS = {"mm": 1, "millimetres": 1, "millimeters": 1, "cm": 10}
_PLAIN_WORDS = ("", "p", "pt", "pts", "point", "points", "x", "\N{MULTIPLICATION SIGN}", "+")


class Mistyped(Exception):
    """The message says what to type instead."""


class Range(NamedTuple):
    least: float
    most: float
    whole: bool
    unit: str = ""

    @property
    def scale(self) -> int:
        """A share is shown and typed as a percentage."""
        return 100 if self.unit == "%" else 1

    def written(self, number: float) -> str:
        return decimal(number * self.scale)

    def read(self, text: str) -> float:
        tidy = unicodedata.normalize("NFKC", text).strip().lower().replace("\N{MINUS SIGN}", "-")
        match = _NUMBER.fullmatch(tidy)
        if not match or not (match[2] or match[4]):
            raise Mistyped(
                tr("“{text}” is not a number.", text=text.strip()) if tidy else tr("type a number.")
            )
        sign, whole, mark, fraction, unit = match.groups("")
        if mark == "," and len(fraction) == 3 and whole.strip("0"):
            raise Mistyped(tr("“{text}” can be read in two ways. Use a point, or no comma.", text=tidy))
        number = float(f"{sign}{whole or 0}.{fraction or 0}") * self._factor(unit.rstrip("."))
        # Where 0.85% is impossible, 0.85 can only be the share itself.
        if self.unit == "%" and (unit or not self._holds(number) or self._holds(number / 100)):
            number /= 100
        number = round(number, 9)
        if not self._holds(number):
            least, most = self.written(self.least), f"{self.written(self.most)} {self.unit}".strip()
            raise Mistyped(tr("it must be from {least} to {most}.", least=least, most=most))
        if self.whole and not number.is_integer():
            raise Mistyped(tr("it must be a whole number."))
        return int(number) if self.whole else number

    def _holds(self, number: float) -> bool:
        return self.least <= number <= self.most

    def _factor(self, unit: str) -> int:
        if self.unit == "mm" and unit in _LENGTHS:
            return _LENGTHS[unit]
        if unit in (*_PLAIN_WORDS, unicodedata.normalize("NFKC", self.unit), "rounds", "dice", "players"):
            return 1
        raise Mistyped(tr("type the number without “{unit}”.", unit=unit))
