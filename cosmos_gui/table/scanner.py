"""Reads a saved game's JSON one move at a time, so memory stays bounded and a torn file keeps its start."""

import itertools
import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, NoReturn

from cosmos_gui.core.words import tidy_id, tr
from cosmos_gui.storage.files import MOST_NESTING, BadFile, PastTheLimit, on_line, too_deep

MOST_MOVES = 2_000
MOST_POINTS = 20_000
_MOST_KEYS = 1_000
_MOST_PAINT = 100_000  # More than a full table may paint.
_MOST_VALUES = 1_000_000
_SPACE = re.compile(r"\s*")
_NOT_A_BRACKET = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|[^\[\]{}"]+')


class Value(NamedTuple):
    line: int
    text: str


class Scanner:
    """After `scan`, or as far as it came, `header`, `moves` and `paint` hold the JSON of each part."""

    def __init__(self, text: str, each_move: Callable[[], None]) -> None:
        self._each_move = each_move
        self.header: dict[str, Value] = {}
        self.moves: list[Value] = []
        self.paint: list[Value] = []
        self._text, self._at = text, 0
        self._line, self._counted = 1, 0

    def scan(self) -> None:
        if not self._text.strip():
            raise BadFile(tr("the file is empty"))
        for _ in self._items("{", "}"):
            key = self._value(1)
            if not key.text.startswith('"'):
                self._fail(tr("expected a key in double quotes"))
            name = tidy_id(json.loads(key.text))
            if name in self.header:
                self._fail(tr("'{name}' is given twice", name=name[:60]))
            if len(self.header) >= _MOST_KEYS:
                self._fail(tr("past the limit of {most:,} keys", most=_MOST_KEYS), PastTheLimit)
            self._expect(":")
            if name == "moves":
                self.header[name] = key
                self._list(
                    self.moves, MOST_MOVES, lambda: tr("past the limit of {most:,} moves", most=MOST_MOVES)
                )
            elif name == "paint" and self._peek() == "[":
                self.header[name] = key
                self._list(
                    self.paint,
                    _MOST_PAINT,
                    lambda: tr("past the limit of {most:,} painted strokes", most=_MOST_PAINT),
                )
            else:
                self.header[name] = self._value(1)
        if self._peek():
            self._fail(tr("there is more text after the end of the game"))

    def _list(self, values: list[Value], most: int, too_many: Callable[[], str]) -> None:
        for _ in self._items("[", "]"):
            if len(values) == most:
                self._fail(too_many(), PastTheLimit)
            values.append(self._value(2))
            self._each_move()

    def _items(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self._peek() != closing:
            yield
            while self._peek() == ",":
                self._at += 1
                yield
        self._expect(closing)

    def _peek(self) -> str:
        self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
        return self._text[self._at : self._at + 1]

    def _expect(self, mark: str) -> None:
        found = self._peek()
        if found != mark:
            self._fail(
                tr("expected '{mark}' but found {found}", mark=mark, found=repr(found))
                if found
                else tr("the file stops short")
            )
        self._at += 1

    def _here(self) -> int:
        self._line += self._text.count("\n", self._counted, self._at)
        self._counted = self._at
        return self._line

    def _fail(self, problem: str, sort: type[BadFile] = BadFile) -> NoReturn:
        raise sort(on_line(self._here(), problem))

    def _value(self, depth: int) -> Value:
        self._peek()
        text = self._text[self._at : self._at + self._length()]
        brackets = _NOT_A_BRACKET.sub("", text)
        levels = itertools.accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        if depth + max(levels, default=0) > MOST_NESTING:
            self._fail(too_deep(), PastTheLimit)
        value = Value(self._here(), text)
        self._at += len(text)
        return value

    def _length(self) -> int:
        """Of the JSON value that starts here, found in a window that grows only while it is safe to parse."""
        size = 8192
        while True:
            window = self._text[self._at : self._at + size]
            if window.count(",") + window.count("[") + window.count("{") > _MOST_VALUES:
                self._fail(
                    tr("one entry is far past the limit of {most:,} points in a drawing", most=MOST_POINTS),
                    PastTheLimit,
                )
            try:
                return _DECODER.raw_decode(window)[1]
            except json.JSONDecodeError as error:
                cut = error.pos > len(window) - 12 or error.msg.startswith("Unterminated")
                if cut and len(window) == size:
                    size *= 3
                    continue
                self._at += error.pos
                torn = error.msg.startswith("Unterminated") or not window[error.pos :].strip()
                self._fail(
                    tr("the file stops short")
                    if torn
                    else tr("this is not JSON: {problem}", problem=error.msg.lower())
                )
            except RecursionError:
                self._fail(too_deep(), PastTheLimit)
            except ValueError as error:
                self._fail(str(error).split(":")[0])


def _no_constant(word: str) -> Any:
    raise ValueError(tr("{word} is not a usable number", word=word))


_DECODER = json.JSONDecoder(parse_constant=_no_constant)
