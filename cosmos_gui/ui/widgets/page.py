"""One whole page of the app: a heading, a body, and a last line that explains whatever is pointed at."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent

from cosmos_gui.art.easel import CENTRE, Easel, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.core.words import tr
from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows, towards
from cosmos_gui.ui.widgets.panel import Entries, Panel
from cosmos_gui.ui.widgets.shell import Shell
from cosmos_gui.ui.widgets.tile import ENTER, Action, Tile, easel_on

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def _paint_backdrop(easel: Easel, box: QRectF) -> None:
    easel.fillRect(box, easel.theme.table)
    easel.stardust(box, 150, 1.1)


class BasePage(Panel):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.stage)
        self.question: tuple[str, Entries] | None = None
        self._explained = ""
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def compose(self, head: QRectF, body: QRectF) -> None:
        raise NotImplementedError

    def key(self, event: QKeyEvent) -> bool:
        """Whether the screen has a use of its own for a key."""
        return False

    def undo(self) -> None:
        """Only some screens have anything to undo."""

    def redo(self) -> None:
        """See `undo`."""

    @property
    def unsaved(self) -> bool:
        return False

    def leaving(self, action: Action) -> None:
        """Do something that closes this screen. One with unsaved work asks first."""
        action()

    def leave(self) -> None:
        self.leaving(self.shell.back)

    def closing(self) -> None:
        """The screen is about to go for good."""

    def build(self) -> None:
        head, body, foot = rows(
            self.area.adjusted(14, 4, -14, -2), 44, 0, 36 if self.shell.warning else 24, gap=6
        )
        self.compose(head, body)
        if self.shell.warning:
            words, action = columns(foot, 0, 130)
            self.text("warning", words, self.shell.warning, 15, "bad", CENTRE, bold=True)
            self.button("save as", action, tr("Save as…"), self.shell.save_as)
        else:
            self.picture("explained", foot, self._paint_explained, look=())
        if self.question:
            self._build_question(body, *self.question)

    def heading(self, head: QRectF, title: str) -> QRectF:
        """A way back and a title. Returns the area that is left."""
        back, words, rest = columns(head, 100, 340, 0, gap=14)
        self.button("back", back, tr("Back"), self.leave, "quiet", icon="back")
        self.text("title", words, title, 24, bold=True)
        return rest

    def sides(self, body: QRectF, *widths: float) -> list[QRectF]:
        """Columns, in the opposite order for a left-hander."""
        if self.shell.settings.left_handed:
            return columns(body, *widths[::-1], gap=10)[::-1]
        return columns(body, *widths, gap=10)

    def explain(self, text: str) -> None:
        changed, self._explained = text != self._explained, text
        if changed and (line := self.parts.get("explained")):
            line.setAccessibleName(text)
            line.update()

    def _paint_explained(self, easel: Easel, box: QRectF) -> None:
        easel.text(box, self._explained, 15, easel.theme.muted, CENTRE)

    def ask(self, text: str, *answers: tuple[str, Action]) -> None:
        """A question beside the game, which blocks nothing. With no answers it is only a notice."""
        self.question = (text, answers)
        self.refresh()
        self.setFocus()

    def _answer(self, action: Action | None) -> None:
        self.question = None
        if action:
            action()
        self.refresh()

    def _build_question(self, body: QRectF, text: str, answers: Entries) -> None:
        bar = centred(rows(body, 0, 84, 56)[1], 940, 84)

        def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
            easel.box(box, easel.theme.panel, easel.theme.accent, 2.5, 16)
            paint_icon(
                easel, "help" if answers else "warning", QPointF(32, box.center().y()), 26, easel.theme.accent
            )
            easel.text(box.adjusted(58, 6, -24 - 148 * (len(answers) + 1), -6), text, 16, wrap=True)

        self.tile("question", bar, painting, text, look=text).raise_()
        cells = columns(inset(bar, 16, 18), 0, *[140] * (len(answers) + 1))[1:]
        everything: list[tuple[str, Action | None]] = [
            *answers,
            (tr("Not now") if answers else tr("OK"), None),
        ]
        for number, (cell, (words, action)) in enumerate(zip(cells, everything)):
            style: faces.Style = "plain" if number else "primary"
            self.button(f"answer:{number}", cell, words, partial(self._answer, action), style).raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        easel, box = easel_on(self, self.shell)
        with easel:
            faces.kept(easel, box, "backdrop", _paint_backdrop)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        stops, focus = self.stops(), self.window().focusWidget()
        at = stops.index(focus) if focus in stops else -1 if forwards else 0
        stops[(at + (1 if forwards else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, gestures = event.key(), self.shell.gestures
        if keyboard.is_modifier(event) or keyboard.is_stray_repeat(event):
            return
        if key == Qt.Key.Key_Escape and gestures.cancel():
            return
        gestures.settle()
        if key == Qt.Key.Key_Escape and self.question:
            self._answer(None)
        elif not (self.question and key in ENTER) and self.key(event):
            return
        elif key == Qt.Key.Key_Escape and "back" in self.parts:
            self.leave()
        elif key in ARROWS:
            self._step_focus(*ARROWS[key])
        elif key in ENTER:
            primaries = [stop for stop in self.stops() if isinstance(stop, Tile) and stop.property("primary")]
            if primaries:
                primaries[-1].click()

    def _step_focus(self, dx: int, dy: int) -> None:
        """To the nearest control in a direction."""
        stops, focus = self.stops(), self.window().focusWidget()
        if focus is None or focus not in stops:
            self.focusNextPrevChild(True)
            return
        places = {stop: QPointF(stop.mapTo(self, stop.rect().center())) for stop in stops}
        towards(places, focus, dx, dy).setFocus(Qt.FocusReason.TabFocusReason)
