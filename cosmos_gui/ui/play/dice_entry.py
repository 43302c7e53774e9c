"""Entering what real dice show."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from cosmos_gui.art.dice import paint_die
from cosmos_gui.art.easel import RIGHT, Easel, grid, inset
from cosmos_gui.core.dice import sides_of
from cosmos_gui.core.phrases import die_name, die_showing
from cosmos_gui.core.words import capital, tr
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.play.typed_face import TypedFace
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack


class DiceEntry(Page):
    """The last face ends the entry. A correction starts from the old faces, and ends with Done."""

    def __init__(
        self,
        shell: Frame,
        dice: Sequence[str],
        entered: Callable[[dict[str, int]], object],
        known: dict[str, int] | None = None,
    ) -> None:
        super().__init__(shell)
        self._dice, self._entered, self._faces = list(dice), entered, dict(known or {})
        self._correcting = len(self._faces) == len(dice)
        self._at = self._first_blank()
        self._typed = TypedFace()

    def _first_blank(self) -> int:
        return next((number for number, die in enumerate(self._dice) if die not in self._faces), 0)

    def compose(self, head: QRectF, body: QRectF) -> None:
        rest = self.heading(head, tr("What do your dice show?"))
        hint = (
            tr("1, 10, 11 or 12? Press Space for 1.")
            if self._typed.waiting
            else tr("Tap each face, or type them in order.")
        )
        self.text("hint", rest, hint, 17, "muted", RIGHT)
        most = max(map(sides_of, self._dice))
        lines, foot = rows(centred(body, 260 + most * 76, len(self._dice) * 86 + 64), 0, 52, gap=12)
        for number, (die, line) in enumerate(zip(self._dice, stack(lines, len(self._dice), 80))):
            self.picture(
                f"line:{die}", line, partial(self._paint_line, die, number == self._at), str(die_name(die))
            ).lower()
            cells = grid(columns(inset(line, 12), 220, 0)[1], most, 1)
            for face, cell in zip(range(1, sides_of(die) + 1), cells):
                tile = self.button(
                    f"{die}:{face}",
                    cell,
                    str(face),
                    partial(self._enter, die, face),
                    on=self._faces.get(die) == face,
                )
                tile.setAccessibleName(die_showing(die, face))
        if self._correcting:
            self.button("done", centred(foot, 260, 52), tr("Done"), self._finish, "primary")

    def _paint_line(self, die: str, due: bool, easel: Easel, box: QRectF) -> None:
        faces.paint_card(easel, box, chosen=due)
        picture, words, _ = columns(inset(box, 12, 8), 64, 140, 0)
        paint_die(easel, picture.center(), picture.height(), die, self._faces.get(die))
        easel.text(words, capital(die_name(die)), 19, bold=due)

    def _enter(self, die: str, face: int) -> None:
        self._faces[die], self._typed.waiting = face, False
        if self._correcting:
            self._at = (self._dice.index(die) + 1) % len(self._dice)
        elif len(self._faces) == len(self._dice):
            self._finish()
            return
        else:
            self._at = self._first_blank()
        self.refresh()

    def _finish(self) -> None:
        self.shell.back()
        self._entered({die: self._faces[die] for die in self._dice})

    def key(self, event: QKeyEvent) -> bool:
        die = self._dice[self._at]
        if event.key() == Qt.Key.Key_Backspace:
            if not self._typed.waiting:
                self._at = max(self._at - 1, 0)
                if not self._correcting:
                    self._faces.pop(self._dice[self._at], None)
            self._typed.waiting = False
        elif not self._typed.wants(event):
            return False
        elif face := self._typed.face(event, sides_of(die)):
            if face <= sides_of(die):
                self.explain("")
                self._enter(die, face)
                return True
            self.explain(tr("The {die} has no face {face}.", die=die_name(die), face=face))
        self.refresh()
        return True
