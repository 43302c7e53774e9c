"""Settings."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import inset
from cosmos_gui.core.words import tr
from cosmos_gui.ui.kit.layout import centred, columns, stack
from cosmos_gui.ui.kit.screen import Screen


class Preferences(Screen):
    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("Settings"))
        shell, box = self.shell, centred(body, 680, 470)
        self.card("card", box)
        lines = iter(stack(inset(box, 26), 6, 60, 14))
        choices: dict[str, tuple[str, dict[object, str]]] = {
            "theme": (tr("Theme"), {"night": tr("Night"), "paper": tr("Paper")}),
            "text_size": (tr("Text size"), {100: tr("Usual"), 120: tr("Large"), 140: tr("Largest")}),
        }
        for name, (text, options) in choices.items():
            words, control = columns(next(lines), 170, 0)
            self.text(f"label:{name}", words, text, 17)
            self.choices(name, control, options, shell.settings[name], partial(shell.choose, name))
        switches = {
            "motion": (tr("Motion"), tr("Dice tumble, cards flip and the sheet glides.")),
            "left_handed": (
                tr("Left-handed"),
                tr("Swaps the side panels, so that your hand does not cover them."),
            ),
            "hints": (
                tr("Likeness hints"),
                tr("A quiet word when a sketch looks little like the key. It always counts."),
            ),
            "coach": (tr("Coach"), tr("Adds 'Suggest a move', and in Twinkle the odds of a roll.")),
        }
        for name, (text, about) in switches.items():
            self.switch(name, next(lines), text, shell.settings[name], partial(shell.choose, name), about)
