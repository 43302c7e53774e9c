"""The window's own art, as SVG. A view names each picture by a key, and the page fetches what it lacks."""

import functools
import itertools
import re
import secrets
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from xml.etree import ElementTree

import msgspec
from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtSvg import QSvgGenerator

from cosmos_gui.art.dice import paint_die
from cosmos_gui.art.easel import Easel, with_true_dashes
from cosmos_gui.art.theme import Theme
from cosmos_gui.core.words import language
from cosmos_gui.web.views.files.look import THEMES

Painting = Callable[[Easel], None]
# An icon is painted in this box, about the origin.
ICON = QRectF(-50, -50, 100, 100)
_KEPT = 5000
_MOST_AT_ONCE = 20
_MOST_STOPS = 12
_KEY = "\0"  # Stands for a key, and is in no XML.
_DECIMALS = re.compile(r"(\.\d\d)\d+")
_UNUSED = ("font-family", "font-style", "vector-effect", "stroke-miterlimit", "stroke-dashoffset", "space")
# What the page's style sheet, or SVG itself, gives a picture anyway.
_USUAL = {
    "fill-opacity": "1",
    "stroke-opacity": "1",
    "stop-opacity": "1",
    "opacity": "1",
    "stroke": "none",
    "fill": "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "transform": "matrix(1,0,0,1,0,0)",
}


@dataclass(frozen=True)
class _Picture:
    subject: Hashable
    painting: Painting = field(compare=False)
    language: str = field(default_factory=language)  # Some have words in them.


class Pictures:
    """What one seat has been shown. Nothing is painted until its page asks."""

    def __init__(self) -> None:
        # Keys from before a restart must not name other pictures after it.
        self._keys = map(f"p{secrets.token_hex(2)}{{:x}}".format, itertools.count())
        self._known: OrderedDict[Hashable, str] = OrderedDict()
        self._paintings: dict[str, _Picture] = {}
        self._runs: dict[str, Callable[[], object]] = {}

    def key(self, subject: Hashable, painting: Painting) -> str:
        """Equal subjects are one picture, at any seat of any table."""
        key = self._key_of(subject)
        if key not in self._paintings:
            self._paintings[key] = _Picture(subject, painting)
        return key

    def run(self, subject: Hashable, strokes: Callable[[], object]) -> str:
        """Paint goes as strokes, since its shapes would be a hundred times the size."""
        self._runs.setdefault(key := self._key_of(subject), strokes)
        return key

    def _key_of(self, subject: Hashable) -> str:
        if subject not in self._known:
            self._known[subject] = next(self._keys)
            if len(self._known) > _KEPT:
                oldest = self._known.popitem(last=False)[1]
                del (self._runs if oldest in self._runs else self._paintings)[oldest]
        self._known.move_to_end(subject)
        return self._known[subject]

    def die(self, die: str, value: int | None = None) -> str:
        return self.key((die, value), lambda easel: paint_die(easel, ICON.center(), ICON.width(), die, value))

    def file(self, name: str) -> tuple[bytes, str] | None:
        """THEME-KEY-KEY.svg has a group for each key that is known, and runs-KEY-KEY.json an entry."""
        theme, *keys = name.partition(".")[0].split("-")[: _MOST_AT_ONCE + 1]
        if theme == "runs":
            runs = {key: self._runs[key]() for key in keys if key in self._runs}
            return msgspec.json.encode(runs), "application/json"
        if theme not in THEMES:
            return None
        known = (key for key in keys if key in self._paintings)
        groups = (_group(self._paintings[key], THEMES[theme]).replace(_KEY, key) for key in known)
        return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(groups)}</svg>'.encode(), "image/svg+xml"


@functools.lru_cache(maxsize=400)
def _group(picture: _Picture, theme: Theme) -> str:
    """Painted once, for all the phones."""
    buffer, svg = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    svg.setOutputDevice(buffer)
    svg.setSize(QSize(10_000, 10_000))
    with Easel(svg, theme) as easel:
        picture.painting(easel)
    document = ElementTree.fromstring(with_true_dashes(bytes(buffer.data().data())))
    for element in document.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text, element.tail = element.text if element.tag == "text" else None, None
    group = ElementTree.Element("g", id=_KEY)
    for definitions in document.findall("defs"):
        group.extend(_thinned(gradient) for gradient in definitions)
    # Qt starts a group at every change of pen, brush or place, and most stay empty.
    group.extend(state for state in document.iterfind("g/g") if any(e.tag != "g" for e in state.iter()))
    for element in itertools.islice(group.iter(), 1, None):
        element.attrib = dict(_needed(element))
    return ElementTree.tostring(group, "unicode")


def _thinned(gradient: ElementTree.Element) -> ElementTree.Element:
    """Qt fills a see-through gradient out to fifty stops."""
    stops = list(gradient)
    if len(stops) > _MOST_STOPS:
        gradient[:] = [*stops[: -1 : len(stops) // _MOST_STOPS + 1], stops[-1]]
    return gradient


def _needed(element: ElementTree.Element) -> Iterable[tuple[str, str]]:
    for qualified, value in element.attrib.items():
        name = qualified.rpartition("}")[2]
        if name in _UNUSED or (name.startswith("font") and element.tag != "text"):
            continue
        if element.tag != "text" and _USUAL.get(name) == value:
            continue
        if name == "id":
            yield name, _KEY + value
        elif name in ("d", "points"):
            yield name, _DECIMALS.sub(r"\1", value)
        else:
            yield name, value.replace("url(#", f"url(#{_KEY}")
