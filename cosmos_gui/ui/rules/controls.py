"""An entry's form, laid out as controls that edit a draft."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Generic

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog

from cosmos_gui.art.dice import COLOURS, paint_die, paint_star
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, grid, inset, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.phrases import rule_name
from cosmos_gui.core.schema import Key, dotted
from cosmos_gui.core.words import listed, message, tr
from cosmos_gui.ui.rules.art import Art
from cosmos_gui.ui.rules.draft import RulesDraft
from cosmos_gui.ui.rules.forms import (
    WHOLE,
    Choice,
    Faces,
    FormSetting,
    Number,
    Press,
    R,
    Repeatable,
    Scale,
    Several,
    Steps,
    Ticks,
)
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.field import Field
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Action, Tile

_CAPTION, _CONTROL, _GAP = 18, 38, 9
_MOST_COLUMNS, _COLUMNS_IN_A_ROW = 20, 10
_SWATCHES = {
    "#ffd76e": message("Gold"),
    "#ffb85c": message("Amber"),
    "#f0a27e": message("Rust"),
    "#ff8f8f": message("Red"),
    "#ff9ad5": message("Pink"),
    "#b79cff": message("Violet"),
    "#8fb4ff": message("Blue"),
    "#8ff0e6": message("Turquoise"),
    "#7be3a4": message("Green"),
    "#d5f57e": message("Lime"),
    "#c9d6ff": message("Silver"),
}
# A small sky: each die's place and its parent. The die that scores is "a".
_DIAGRAM = {
    "a": (-0.9, 0.0, "left"),
    "b": (-0.1, 0.0, "left"),
    "c": (-1.3, -0.8, "a"),
    "d": (-0.5, -0.8, "a"),
    "e": (1.0, 0.0, "right"),
    "f": (1.0, -0.8, "e"),
}
_ROOTS = {"left": (-0.5, 0.8), "right": (1.0, 0.8)}
_WITHIN = {"neighbours": "cd", "star": "ab", "line": "ac", "constellation": "abcd", "sky": "abcdef"}


class Controls(Generic[R]):
    def __init__(self, panel: Panel, draft: RulesDraft[R], art: Art[R], draw: Action) -> None:
        self._panel, self._draft, self._art, self._draw = panel, draft, art, draw
        self._faulty = {note.key for note in draft.notes() if note.blocks}

    def lay_out(self, box: QRectF) -> None:
        lines = list(_in_lines(self._draft.book.form(self._draft.rules, self._draft.entry)))
        heights = [max(map(self._height, line)) for line in lines]
        squeeze = min((box.height() + _GAP) / sum(height + _GAP for height in heights), 1.15)
        for line, row in zip(lines, rows(box, *(h * squeeze for h in heights), gap=_GAP * squeeze)):
            left, unit = row.left(), (row.width() + 12) / WHOLE
            for setting in line:
                self._setting(setting, QRectF(left, row.top(), setting.width * unit - 12, row.height()))
                left += setting.width * unit

    def _list(self, setting: FormSetting) -> list[object]:
        value = self._draft.at(setting.path)
        return value if isinstance(value, list) else []

    def _height(self, setting: FormSetting) -> float:
        match setting.control:
            case "switch" | Press():
                return _CONTROL
            case Choice(look="places") | Faces():
                return _CAPTION + (92 if isinstance(setting.control, Faces) else 72)
            case Several(options):
                return _CAPTION + _CONTROL * -(-len(options) // _across(len(options)))
            case Scale() | Steps():
                height = 78 if isinstance(setting.control, Steps) else 62
                return _CAPTION + height * -(-len(self._list(setting)) // _COLUMNS_IN_A_ROW)
        return _CAPTION + _CONTROL

    def _set(self, setting: FormSetting, value: object) -> None:
        self._draft.set(setting.path, value)
        self._panel.refresh()

    def _setting(self, setting: FormSetting, box: QRectF) -> None:
        panel, key, now = self._panel, dotted(setting.path), self._draft.at(setting.path)
        choose = partial(self._set, setting)
        foot = box.adjusted(
            0, max(box.height() - _CONTROL, 0), 0, 0
        )  # In line with those that have captions.
        if setting.control == "switch":
            panel.switch(key, foot, setting.name, bool(now), choose, setting.about)
            return
        if isinstance(press := setting.control, Press):
            panel.button(
                f"{key}:{press.key}", foot, setting.name, partial(choose, press.value), icon=press.icon
            )
            return
        caption, box = rows(box, _CAPTION, 0, gap=2)
        faulty = any(fault[: len(setting.path)] == setting.path for fault in self._faulty)
        panel.text(f"caption:{key}", caption, setting.name, 13, "bad" if faulty else "muted", bold=faulty)
        match setting.control:
            case "words":
                words_field(panel, self._draft, setting.path, box, setting.name)
            case "picture":
                panel.button(key, box, tr("Draw it…"), self._draw, icon="pen")
            case "colour":
                self._swatches(setting, box)
            case Number(unit) if setting.width == WHOLE:
                control, sentence = columns(box, 190, 0, gap=14)
                self._stepped(setting, control, unit)
                panel.text(f"about:{key}", sentence, setting.about, 15)
            case Number(unit):
                self._stepped(setting, box, unit)
            case Choice(options, "menu"):
                entries = [(text, partial(choose, value)) for value, text in options.items()]
                panel.menu(key, box, options.get(str(now), str(now)), entries, about=setting.about)
            case Choice(options, "buttons"):
                panel.choices(key, box, dict(options), str(now), choose, setting.about)
            case Choice(options):
                for (value, text), cell in zip(options.items(), grid(box, len(options), 1, 6)):
                    painting = partial(_paint_place, value, text, value == now)
                    panel.tile(f"{key}:{value}", cell, painting, text, press=partial(choose, value))
            case Several() as several:
                self._several(setting, box, several)
            case Ticks() as ticks:
                self._ticks(setting, box, ticks)
            case Repeatable() as repeatable:
                self._lineup(setting, box, repeatable)
            case Scale() | Steps() as table:
                self._table(setting, box, table)
            case Faces() as die:
                self._faces(setting, box, die)

    def _number(self, key: Key, box: QRectF, name: str, number: object, unit: str = "") -> None:
        draft, panel = self._draft, self._panel

        def typed(text: str) -> None:
            draft.type_number(key, text, unit)
            panel.refresh()

        written = draft.range_of(key, unit).written(number if isinstance(number, int | float) else 0)
        text = draft.mistyped[key][0] if key in draft.mistyped else f"{written} {unit}".strip()
        field = panel.field(dotted(key), box, name, text, typed, most=24)
        field.setPlaceholderText("")
        field.setAlignment(CENTRE)
        theme = panel.shell.settings.theme
        style = f"border: 2px solid {theme.bad};" * (key in self._faulty) + "padding: 0;"
        if field.styleSheet() != style:
            field.setStyleSheet(style)

    def _stepped(self, setting: FormSetting, box: QRectF, unit: str) -> None:
        draft, now = self._draft, self._draft.at(setting.path)
        limits, number = draft.range_of(setting.path, unit), now if isinstance(now, int | float) else 0
        step = 0.01 if unit == "%" else 0.1 if not limits.whole and limits.most <= 10 else 1
        less, middle, more = columns(box, 32, 0, 32, gap=2)
        self._number(setting.path, middle, setting.name, number, unit)
        for cell, icon, name, to in (
            (less, "minus", tr("{name}: less", name=setting.name), max(number - step, limits.least)),
            (more, "plus", tr("{name}: more", name=setting.name), min(number + step, limits.most)),
        ):
            press, key = partial(self._set, setting, round(to, 6)), f"{dotted(setting.path)}:{icon}"
            button = self._panel.button(
                key, cell, name, press, "quiet", icon=icon, about=setting.about, repeats=True
            )
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _several(self, setting: FormSetting, box: QRectF, several: Several) -> None:
        chosen, across = self._list(setting), _across(len(several.options))
        cells = grid(box, across, -(-len(several.options) // across), 5)
        for (value, text), cell in zip(several.options.items(), cells):
            then = [each for each in several.options if (each in chosen) != (each == value)]
            press = partial(self._set, setting, then if len(then) >= several.least else chosen)
            key = f"{dotted(setting.path)}:{value}"
            self._panel.button(key, cell, text, press, on=value in chosen, about=setting.about)

    def _ticks(self, setting: FormSetting, box: QRectF, ticks: Ticks) -> None:
        key, chosen = dotted(setting.path), self._list(setting)
        ticked = [text for name, text in ticks.options.items() if name in chosen]
        entries = [
            (text, partial(self._set, setting, ticks.toggled(chosen, name)))
            for name, text in ticks.options.items()
        ]
        about = setting.about or tr(
            "{things}. Open it again to tick or untick another.", things=listed(ticked)
        )
        opening = partial(self._panel.pop_up, key, entries, ticked)
        self._panel.button(key, box, listed(ticked) or ticks.none, opening, "menu", about=about)

    def _lineup(self, setting: FormSetting, box: QRectF, repeatable: Repeatable) -> None:
        panel, key, names = self._panel, dotted(setting.path), self._list(setting)
        box.setWidth(min(box.width(), 190 * len(names) + 44))
        body, last = columns(box, 0, 36)
        for at, cell in enumerate(grid(body, len(names), 1, 6)):
            before, after = names[:at], names[at + 1 :]
            entries = [(tr("Take this one out"), partial(self._set, setting, before + after))] * (
                len(names) > 1
            )
            entries += [
                (text, partial(self._set, setting, [*before, name, *after]))
                for name, text in repeatable.options.items()
            ]
            panel.menu(
                f"{key}:{at + 1}", cell, repeatable.options[str(names[at])], entries, about=setting.about
            )
        growing, more = partial(self._set, setting, [*names, names[-1]]), len(names) < repeatable.most
        panel.button(
            f"{key}:plus",
            last,
            repeatable.adding,
            growing,
            icon="plus",
            about=repeatable.adding,
            enabled=more,
        )

    def _table(self, setting: FormSetting, box: QRectF, table: Scale | Steps) -> None:
        panel, key, values = self._panel, dotted(setting.path), self._list(setting)
        starts = range(0, len(values), _COLUMNS_IN_A_ROW)
        grown = [*values, [min(n + 1, 999) for n in last] if isinstance(last := values[-1], list) else last]
        body, buttons = columns(box, 0, 36)
        for start, strip in zip(starts, grid(body, 1, len(starts), 4)):
            count = max(min(len(values), _COLUMNS_IN_A_ROW), 6)
            names, *cells = columns(strip, 70, *[0] * count, gap=4)
            top = 0 if isinstance(table, Steps) else 22
            heading = (
                tr("{heading} from", heading=table.heading) if isinstance(table, Steps) else table.heading
            )
            for cell, text in zip(rows(names, top, 0, gap=3), (heading, tr("Points"))):
                panel.text(f"{key}:{text}:{start}", cell.adjusted(0, 0, -4, 0), text, 14, align=RIGHT)
            for at, cell in zip(range(start, min(start + _COLUMNS_IN_A_ROW, len(values))), cells):
                above, below = rows(cell, top, 0, gap=3)
                name = tr("{table}, column {number}", table=setting.name, number=at + 1)
                if isinstance(row := values[at], list):
                    self._number((*setting.path, at, 0), above, f"{name}, {table.heading}", row[0])
                    self._number((*setting.path, at, 1), below, name, row[1])
                else:
                    more = isinstance(table, Scale) and table.last_repeats and at + 1 == len(values)
                    panel.text(f"{key}:column:{at}", above, f"{at + 1}{'+' * more}", 14, align=CENTRE)
                    self._number((*setting.path, at), below, name, row)
        for cell, icon, name, then in zip(
            rows(buttons, 0, 0, gap=3),
            ("plus", "minus"),
            (tr("Add a column"), tr("Take the last column away")),
            (grown, values[:-1]),
        ):
            press = partial(self._set, setting, then)
            panel.button(
                f"{key}:{icon}",
                cell,
                name,
                press,
                icon=icon,
                repeats=True,
                enabled=0 < len(then) <= _MOST_COLUMNS,
            )

    def _faces(self, setting: FormSetting, box: QRectF, die: Faces) -> None:
        names = [str(name) for name in self._list(setting)]
        for at, cell in enumerate(grid(box, len(names), 1, 6)):
            key, rules = f"{dotted(setting.path)}:{at + 1}", self._draft.rules
            title = self._draft.book.title(rules, ("objects", names[at]))
            entries = [
                (text, partial(self._set, setting, [*names[:at], name, *names[at + 1 :]]))
                for name, text in die.options.items()
            ]
            emblem = partial(self._art.emblem, rules=rules, entry=("objects", names[at]))
            painting = partial(_paint_face, f"{die.die} d6", at + 1, title, emblem)
            about = tr("Press to put another object on this face.")
            opening = partial(self._panel.pop_up, key, entries)
            self._panel.tile(key, cell, painting, f"{setting.name}, {at + 1}: {title}", about, opening)

    def _swatches(self, setting: FormSetting, box: QRectF) -> None:
        key, now = dotted(setting.path), str(self._draft.at(setting.path))
        *cells, last = grid(box, len(_SWATCHES) + 1, 1, 0)
        for (colour, name), cell in zip(_SWATCHES.items(), cells):
            painting, press = (
                partial(_paint_swatch, colour, colour == now),
                partial(self._set, setting, colour),
            )
            self._panel.tile(f"{key}:{name.lower()}", cell, painting, tr(name), tr(name), press)

        def mix() -> None:
            dialog = QColorDialog(QColor(now), self._panel)
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.colorSelected.connect(lambda colour: self._set(setting, colour.name()))
            dialog.open()

        painting = partial(_paint_swatch, "" if now in _SWATCHES else now, now not in _SWATCHES)
        self._panel.tile(f"{key}:other", last, painting, tr("Another colour"), tr("Mix another colour."), mix)


def words_field(
    panel: Panel, draft: RulesDraft[R], path: Key, box: QRectF, name: str, blank: str = ""
) -> None:
    """The card follows each keystroke, and the field keeps the space that was just typed.

    An empty field stands for `blank`.
    """

    def typed(text: str) -> None:
        draft.type_words(path, text if text.strip() or not blank else blank)
        panel.refresh()

    text, field = _as_shown(path, str(draft.at(path))), panel.parts.get(dotted(path))
    if path in draft.mistyped:
        text = draft.mistyped[path][0]
    elif isinstance(field, Field) and field.text().split() == text.split():
        text = field.text()
    elif text == blank:
        text = ""
    panel.field(dotted(path), box, name, text, typed, live=True, most=80)


def _in_lines(settings: list[FormSetting]) -> Iterator[list[FormSetting]]:
    line: list[FormSetting] = []
    for setting in settings:
        if sum(each.width for each in line) + setting.width > WHOLE:
            yield line
            line = []
        line.append(setting)
    yield line


def _across(count: int) -> int:
    return count if count <= 6 else 4 if count <= 16 else 6


def _as_shown(path: tuple[str | int, ...], text: str) -> str:
    """One of our own names is translated until the player types over it."""
    match path:
        case ("objects", _, "name"):
            return rule_name("object", text)
        case ("objects", _, "plural"):
            return rule_name("objects", text)
        case ("objectives", _, "name"):
            return rule_name("objective", text)
        case ("missions", _, "name"):
            return rule_name("mission", text)
    return text


def _paint_swatch(colour: str, chosen: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
    theme, radius = easel.theme, min(box.width(), box.height()) / 2 - 1
    if colour:
        easel.disc(box.center(), radius - 4, colour, theme.ink(colour))
    else:
        paint_icon(easel, "plus", box.center(), 18, theme.muted)
    if chosen or tile.lit:
        easel.disc(box.center(), radius - 0.5, None, theme.text if chosen else theme.muted, 2)


def _paint_face(
    die: str,
    face: int,
    title: str,
    emblem: Callable[[Easel, QRectF], None],
    easel: Easel,
    box: QRectF,
    tile: Tile,
) -> None:
    faces.paint_card(easel, box, tile.lit)
    easel.box(box, faded(COLOURS[die.split()[0]][0], 0.1))
    picture, words = rows(inset(box, 4), 0, 28, gap=0)
    emblem(easel, picture.adjusted(picture.width() * 0.24, 8, -picture.width() * 0.1, 0))
    easel.text(words, title, 14, align=CENTRE, wrap=True)
    paint_die(easel, box.topLeft() + QPointF(19, 19), 34, die, face)


def _paint_place(place: str, text: str, chosen: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
    theme = easel.theme
    faces.paint_card(easel, box, tile.lit, chosen)
    picture, words = rows(inset(box, 4, 5), 0, 18, gap=1)
    easel.text(words, text, 14, align=CENTRE, bold=chosen)
    unit = picture.height() / 2.2
    spots = {
        name: picture.center() + QPointF(x, y) * unit for name, (x, y, *_) in (_DIAGRAM | _ROOTS).items()
    }
    easel.style(None, theme.line, 1.5)
    for name, (_, _, parent) in _DIAGRAM.items():
        easel.drawLine(QLineF(spots[name], spots[parent]))
    for name in _ROOTS:
        paint_star(easel, spots[name], unit * 0.26, theme.muted)
    for name in _DIAGRAM:
        fill = theme.accent if name in _WITHIN[place] else theme.line
        easel.box(square(spots[name], unit * 0.5), fill, theme.text if name == "a" else None, 1.8, 2.5)
