"""The editor's commands: one list for the context menu and the keyboard."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from cosmos_gui.art.easel import font
from cosmos_gui.core.words import label, tr
from cosmos_gui.twinkle.editor.chart import can_paste
from cosmos_gui.twinkle.editor.workbench import Workbench
from cosmos_gui.twinkle.engine.layout import Position
from cosmos_gui.twinkle.engine.rules import COLOURS, SIDES
from cosmos_gui.twinkle.engine.sky import DICE
from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.twinkle.board.card import Act
from cosmos_gui.ui.widgets.panel import Panel

Change = Callable[[Workbench], Workbench]


class EditorCommand(NamedTuple):
    words: str
    keys: str
    change: Change
    offered: bool  # In the menu. Its keys always work.


def commands(bench: Workbench, at: Position | None) -> list[list[EditorCommand]]:
    """In groups. `at` is where pasted dice go."""
    chart, dice, link, only = bench.chart, bench.subjects, bench.link is not None, bench.only
    hung = [name for name in dice if chart.dice[name].on is not None]
    more = len(chart.branch(*(bench.selected or dice))) > len(bench.selected or dice)
    text = QGuiApplication.clipboard().text()
    paste = partial(Workbench.paste, text=text)
    return [
        [
            EditorCommand(tr("Hang from another star"), "L", Workbench.start_linking, link or len(dice) == 1),
            EditorCommand(
                tr("Insert a die above"), "I", Workbench.start_inserting, len(hung) == len(dice) == 1
            ),
            EditorCommand(tr("Insert a die"), "", Workbench.insert_spare, link),
            EditorCommand(tr("Cut the link"), "X", Workbench.cut_loose, link or bool(hung)),
        ],
        [
            EditorCommand(tr("Copy"), "Ctrl+C", _copy, bool(dice)),
            EditorCommand(tr("Copy the branch"), "Ctrl+Shift+C", lambda b: _copy(b.select_branch()), more),
            EditorCommand(tr("Cut"), "Ctrl+X", lambda b: _copy(b).delete() if b.subjects else b, bool(dice)),
            EditorCommand(tr("Duplicate"), "Ctrl+D", _duplicate, bool(dice)),
            EditorCommand(
                tr("Paste"), "Ctrl+V", partial(paste, at=at), can_paste(text) and not bench.selected
            ),
            EditorCommand(
                tr("Paste as its branch"),
                "Ctrl+Shift+V",
                partial(paste, parent=only),
                can_paste(text) and only is not None,
            ),
        ],
        [
            EditorCommand(tr("Select the branch"), "Ctrl+B", Workbench.select_branch, more),
            EditorCommand(
                tr("Select all"), "Ctrl+A", lambda b: b.select(b.chart.dice), not dice and not link
            ),
            EditorCommand(tr("Tidy"), "T", Workbench.tidy, bool(chart.pinned) and not dice and not link),
        ],
        [
            EditorCommand(tr("Delete"), "Del", Workbench.delete, bool(dice)),
            EditorCommand(tr("Delete the branch"), "Shift+Del", lambda b: b.select_branch().delete(), more),
        ],
    ]


def for_key(bench: Workbench, event: QKeyEvent, at: Position | None) -> Change | None:
    held = event.modifiers()
    erasing = event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
    keys = (
        "Alt+" * bool(held & Qt.KeyboardModifier.AltModifier)
        + "Ctrl+" * bool(held & Qt.KeyboardModifier.ControlModifier)
        + "Shift+" * bool(held & Qt.KeyboardModifier.ShiftModifier)
        + ("Del" if erasing else keyboard.latin(event).upper())
    )
    return next((c.change for group in commands(bench, at) for c in group if keys and c.keys == keys), None)


def pop_up(panel: Panel, bench: Workbench, at: Position | None, on_screen: QPointF, act: Act) -> None:
    menu = QMenu(panel)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setFont(font(round(15 * panel.shell.unit * panel.shell.settings.text_scale)))

    def add(to: QMenu, words: str, change: Change, on: bool | None = None) -> None:
        entry = to.addAction(words, lambda: act(change))
        entry.setCheckable(on is not None)
        entry.setChecked(bool(on))

    if nodes := [bench.chart.dice[name] for name in bench.subjects]:
        colours, shapes, values = (menu.addMenu(words) for words in (tr("Colour"), tr("Shape"), tr("Value")))
        for part in (colours, shapes, values):
            part.setFont(menu.font())
        for colour in COLOURS:
            on = all(DICE[node.die][0] == colour for node in nodes)
            add(colours, label(colour), partial(Workbench.change, colour=colour), on)
        for sides in SIDES:
            on = all(DICE[node.die][1] == sides for node in nodes)
            add(shapes, f"d{sides}", partial(Workbench.change, sides=sides), on)
        for value in range(1, max(DICE[node.die][1] for node in nodes) + 1):
            add(
                values,
                str(value),
                partial(Workbench.change, value=value),
                all(n.value == value for n in nodes),
            )
    for group in commands(bench, at):
        menu.addSeparator()
        for command in (command for command in group if command.offered):
            keys = QKeySequence(command.keys).toString(QKeySequence.SequenceFormat.NativeText)
            add(menu, f"{command.words}\t{keys}", command.change)
    menu.popup(on_screen.toPoint())


def _copy(bench: Workbench) -> Workbench:
    if not bench.subjects:
        return bench.saying(tr("Select some dice first."))
    QGuiApplication.clipboard().setText(bench.chart.copied(bench.subjects))
    return bench.saying(tr("Copied."))


def _duplicate(bench: Workbench) -> Workbench:
    if not bench.subjects:
        return bench.saying(tr("Select some dice first."))
    return bench.paste(bench.chart.copied(bench.subjects))
