"""Illustrated rules, built from the rules in force."""

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import inset
from cosmos_gui.core.game import Ruled
from cosmos_gui.core.words import tr, tr_in
from cosmos_gui.ui.play import rule_choice
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack

_KEYS = "keys"


class HelpPage(Page):
    def __init__(self, shell: Frame, tab: str = "") -> None:
        super().__init__(shell)
        self._fronts = {name: box.front() for name, box in shell.boxes.items()}
        self._rules: dict[str, Ruled] = {
            game: rule_choice.in_use(shell.settings, game).rules for game in shell.boxes
        }
        in_force = shell.open_game.shown.state.rules if shell.open_game else next(iter(self._rules.values()))
        self._rules[in_force.game] = in_force
        self._tab = tab or next(iter(self._fronts[in_force.game].help_tabs()), _KEYS)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("How to play"))
        tabs = {tab: text for front in self._fronts.values() for tab, text in front.help_tabs().items()}
        tabs[_KEYS] = tr("Shortcuts")
        self.choices("tab", inset(columns(head, 0, 780)[1], 0, 3), tabs, self._tab, self._turn_to)
        body = centred(body, 1500, 860)
        if self._tab == _KEYS:
            self._shortcuts(body)
        for game, front in self._fronts.items():
            if self._tab in front.help_tabs():
                front.lay_out_help(self, self._tab, body, self._rules[game])

    def _shortcuts(self, body: QRectF) -> None:
        everywhere = [
            (tr("Tab, arrows"), tr("Move between the controls")),
            (tr_in("keyboard", "Enter"), tr("Press the lit button")),
            (tr("Escape"), tr("Cancel a drag, or go back")),
            ("Ctrl+Z", tr("Undo")),
            ("Ctrl+Shift+Z", tr("Redo")),
            ("Ctrl+N", tr("New game")),
            ("Ctrl+O", tr("Open a game")),
            ("Ctrl+P", tr("Poster")),
            ("Ctrl+Shift+H", tr("History")),
            ("F11", tr("Full screen")),
            (tr("On a Mac"), tr("Command, in place of Ctrl")),
        ]
        lists = {tr("Everywhere"): everywhere}
        lists |= {self.shell.boxes[game].title: front.shortcuts() for game, front in self._fronts.items()}
        for card, (title, keys) in zip(columns(body, *[0] * len(lists), gap=12), lists.items()):
            self.card(f"keys:{title}", card)
            top, rest = rows(inset(card, 16, 12), 34, 0)
            self.text(f"title:{title}", top, title, 19, bold=True)
            for (key, does), line in zip(keys, stack(rest, max(len(keys), 1), 46, 2)):
                left, right = columns(line, 126, 0)
                self.text(
                    f"key:{title}:{key}:{does}", left, _as_on_the_keyboard(key), 15, "accent", bold=True
                )
                self.text(f"does:{title}:{key}:{does}", right, does, 15)


def _as_on_the_keyboard(keys: str) -> str:
    return keys.replace("Ctrl", tr_in("keyboard", "Ctrl")).replace("Shift", tr_in("keyboard", "Shift"))
