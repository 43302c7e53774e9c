"""The editor's commands: on the context menu and the keyboard."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from cosmos_gui.art.easel import font
from cosmos_gui.core.phrases import shape_name
from cosmos_gui.core.words import label, tr
from cosmos_gui.present.twinkle.editor import Change, EditorCommand, commands
from cosmos_gui.twinkle.editor.workbench import Workbench
from cosmos_gui.twinkle.engine.layout import Position
from cosmos_gui.twinkle.engine.rules import COLOURS, SIDES
from cosmos_gui.twinkle.engine.sky import DICE
from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.twinkle.board.card import Act
from cosmos_gui.ui.widgets.panel import Panel


def _commands(bench: Workbench, at: Position | None) -> list[list[EditorCommand]]:
    clipboard = QGuiApplication.clipboard()
    return commands(bench, at, clipboard.text(), clipboard.setText)


def for_key(bench: Workbench, event: QKeyEvent, at: Position | None) -> Change | None:
    held = event.modifiers()
    erasing = event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
    keys = (
        "Alt+" * bool(held & Qt.KeyboardModifier.AltModifier)
        + "Ctrl+" * bool(held & Qt.KeyboardModifier.ControlModifier)
        + "Shift+" * bool(held & Qt.KeyboardModifier.ShiftModifier)
        + ("Del" if erasing else keyboard.latin(event).upper())
    )
    return next((c.change for group in _commands(bench, at) for c in group if keys and c.keys == keys), None)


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
            add(shapes, shape_name(sides), partial(Workbench.change, sides=sides), on)
        for value in range(1, max(DICE[node.die][1] for node in nodes) + 1):
            add(
                values,
                str(value),
                partial(Workbench.change, value=value),
                all(n.value == value for n in nodes),
            )
    for group in _commands(bench, at):
        menu.addSeparator()
        for command in (command for command in group if command.offered):
            keys = QKeySequence(command.keys).toString(QKeySequence.SequenceFormat.NativeText)
            add(menu, f"{command.words}\t{keys}", command.change)
    menu.popup(on_screen.toPoint())
