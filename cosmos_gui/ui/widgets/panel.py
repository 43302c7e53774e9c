"""A widget that declares its children afresh from the state, and keeps those that it names again.

Lengths are design units: the window is at least 1280 by 696 of them, whatever its size in pixels.
"""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from cosmos_gui.art.easel import LEFT, Easel, fitted, font, grid
from cosmos_gui.ui.input.gestures import Drag
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.field import Field
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.shell import Shell
from cosmos_gui.ui.widgets.tile import Action, Label, Painting, Tile

W = TypeVar("W", bound=QWidget)
T = TypeVar("T")
Entries = Sequence[tuple[str, Action]]


class Panel(QWidget):
    def __init__(self, shell: Shell, parent: QWidget) -> None:
        super().__init__(parent)
        self.shell = shell
        self.parts: dict[str, QWidget] = {}
        self._declared: dict[str, QWidget] = {}
        self._looks: dict[str, object] = {}
        self._building = self._again = False

    def build(self) -> None:
        raise NotImplementedError

    @property
    def area(self) -> QRectF:
        return QRectF(0, 0, self.width() / self.shell.unit, self.height() / self.shell.unit)

    def locate(self, on_screen: QPointF) -> QPointF:
        return self.mapFromGlobal(on_screen) / self.shell.unit

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        self._again = True
        if self._building or not self.isVisible():
            return
        self._building = True
        try:
            while self._again:
                self._again, self._declared = False, {}
                self.build()
                for key in self.parts.keys() - self._declared.keys():
                    self.discard(key)
                self.parts = self._declared
        finally:
            self._building = False

    def discard(self, key: str) -> None:
        part = self.parts.pop(key)
        self._looks.pop(key, None)
        focus = self.window().focusWidget()
        if focus and (focus is part or part.isAncestorOf(focus)):
            self.shell.screen_now.setFocus()
        if part.underMouse():
            self.shell.explain("")
        part.hide()
        part.deleteLater()

    def stops(self) -> list[QWidget]:
        """Where the keyboard's focus can go, in the order of declaration."""
        found: list[QWidget] = []
        for part in self.parts.values():
            if isinstance(part, Panel):
                found += part.stops()
            elif part.isEnabled() and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
                found.append(part)
        return found

    def part(self, key: str, rect: QRectF, make: Callable[[Any], W], look: object = None) -> W:
        """The child of this name. It is painted again unless `look` is given and is as it was."""
        PAINTING.note()
        widget: Any = self.parts.get(key)
        if widget is None:
            widget = self.parts[key] = make(self)
            widget.setObjectName(key)
        self._declared[key] = widget
        unit = self.shell.unit
        corner, far = (rect.topLeft() * unit).toPoint(), (rect.bottomRight() * unit).toPoint()
        widget.setGeometry(QRect(corner, far - QPoint(1, 1)))
        if look is None or self._looks.get(key) != look:
            self._looks[key] = look
            widget.update()
        widget.show()
        return widget

    def picture(
        self, key: str, rect: QRectF, painting: Painting, name: str = "", look: object = None
    ) -> Label:
        label = self.part(key, rect, partial(Label, self.shell), look)
        label.painting = painting
        label.setText(name)
        return label

    def card(self, key: str, rect: QRectF) -> None:
        self.picture(key, rect, faces.paint_card, look=()).lower()

    def text(
        self,
        key: str,
        rect: QRectF,
        text: str,
        size: float = 15,
        ink: str = "text",
        align: Qt.AlignmentFlag = LEFT,
        bold: bool = False,
    ) -> Label:
        """`ink` names one of the theme's colours."""

        def painting(easel: Easel, box: QRectF) -> None:
            easel.text(box, text, size, getattr(easel.theme, ink), align, bold, wrap=True)

        return self.picture(key, rect, painting, text, (text, size, ink, bold))

    def tile(
        self,
        key: str,
        rect: QRectF,
        painting: Callable[[Easel, QRectF, Tile], None],
        name: str,
        about: str = "",
        press: Action | None = None,
        *,
        point: Callable[[bool], None] | None = None,
        drag: Drag | None = None,
        repeats: bool = False,
        look: object = None,
        cue: object = None,
        milliseconds: int = 450,
    ) -> Tile:
        """The tile's tween runs whenever `cue` takes a new value other than None."""
        tile = self.part(key, rect, partial(Tile, self.shell), look)
        tile.painting, tile.press, tile.point, tile.drag = painting, press, point, drag
        tile.repeats = repeats
        tile.setAccessibleName(name)
        tile.setAccessibleDescription(about)
        tile.setCursor(Qt.CursorShape.PointingHandCursor if press else Qt.CursorShape.ArrowCursor)
        if cue != tile.cue:
            tile.cue = cue
            tile.tween.run(self.shell.lasting(milliseconds) if cue is not None else 0)
        return tile

    def button(
        self,
        key: str,
        rect: QRectF,
        text: str,
        press: Action,
        style: faces.Style = "plain",
        *,
        icon: str = "",
        about: str = "",
        on: bool | None = None,
        enabled: bool = True,
        repeats: bool = False,
    ) -> Tile:
        """With an icon and little width, the text is only its name."""
        shown = "" if icon and rect.width() < 70 else text
        painting = partial(faces.paint_button, text=shown, icon=icon, style=style)
        about = about or ("" if shown else text)
        tile = self.tile(key, rect, painting, text, about, press, repeats=repeats, look=(shown, icon, style))
        if not enabled and tile.hasFocus():
            self.shell.screen_now.setFocus()
        tile.setEnabled(enabled)
        tile.setCheckable(on is not None)
        tile.setChecked(bool(on))
        tile.setProperty("primary", style == "primary")
        return tile

    def switch(
        self, key: str, rect: QRectF, text: str, on: bool, turn: Callable[[bool], object], about: str = ""
    ) -> None:
        self.button(key, rect, text, lambda: turn(not on), "switch", about=about, on=on)

    def choices(
        self,
        key: str,
        rect: QRectF,
        options: dict[T, str],
        now: T,
        choose: Callable[[T], object],
        about: str = "",
    ) -> None:
        for cell, (value, text) in zip(grid(rect, len(options), 1, 6), options.items()):
            self.button(f"{key}:{value}", cell, text, partial(choose, value), on=value == now, about=about)

    def menu(
        self, key: str, rect: QRectF, text: str, entries: Entries, icon: str = "", about: str = ""
    ) -> None:
        opening = partial(self.pop_up, key, entries)
        self.button(key, rect, text, opening, "quiet" if icon else "menu", icon=icon, about=about)

    def pop_up(self, key: str, entries: Entries, ticked: Collection[str] = ()) -> None:
        self.shell.gestures.settle()
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setFont(font(round(15 * self.shell.unit * self.shell.settings.text_scale)))
        for text, action in entries:
            entry = menu.addAction(text.replace("&", "&&").replace("\t", " "), partial(_call, action))
            entry.setCheckable(bool(ticked))
            entry.setChecked(text in ticked)
        menu.popup(self.parts[key].mapToGlobal(self.parts[key].rect().bottomLeft()))

    def field(
        self,
        key: str,
        rect: QRectF,
        name: str,
        text: str,
        typed: Callable[[str], Any],
        live: bool = False,
        most: int = 40,
    ) -> Field:
        field = self.part(key, rect, Field, ())
        field.typed, field.live = typed, live
        field.setAccessibleName(name)
        field.setPlaceholderText(name)
        field.setMaxLength(max(most, len(text) * 2 if len(text) > most else 0))
        wanted = round(16 * self.shell.settings.text_scale)
        size = max(
            fitted(name, rect.width() - 24, rect.height(), wanted, False, False)[1], 16 if text else 12
        )
        field.setFont(font(round(size * self.shell.unit)))
        if field.text() != text and not field.isModified():
            field.setText(text)
            field.setCursorPosition(0)
        return field


def _call(action: Action) -> None:
    action()
