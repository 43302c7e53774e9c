"""Settings."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import inset
from cosmos_gui.core.catalogue import languages
from cosmos_gui.core.words import language_name, tr
from cosmos_gui.ui.memory.settings import Setting, Settings, T
from cosmos_gui.ui.painting import pen_feel
from cosmos_gui.ui.play import routes, sounds
from cosmos_gui.ui.play.frame import Page
from cosmos_gui.ui.widgets.layout import centred, columns, stack
from cosmos_gui.ui.widgets.slider import Scrubber


class PreferencesPage(Page):
    def compose(self, head: QRectF, body: QRectF) -> None:
        try_pen = columns(self.heading(head, tr("Settings")), 0, 180)[1]
        visit, about = partial(self.shell.visit, routes.TryPen()), tr("A sheet with no referee.")
        self.button("try pen", try_pen, tr("Try your pen"), visit, icon="pen", about=about)
        shell, (box, pen) = self.shell, columns(centred(body, 1140, 596), 680, 0, gap=16)
        self.card("card", box)
        lines = iter(stack(inset(box, 26), 8, 58, 10))
        self._language(next(lines))
        themes = {"night": tr("Night"), "paper": tr("Paper")}
        self._choice(next(lines), Settings.theme_name, tr("Theme"), themes)
        sizes = {100: tr("Usual"), 120: tr("Large"), 140: tr("Largest")}
        self._choice(next(lines), Settings.text_size, tr("Text size"), sizes)
        self._sound(next(lines))
        switches = {
            Settings.motion: (tr("Motion"), tr("Dice tumble, cards flip and the sheet glides.")),
            Settings.left_handed: (
                tr("Left-handed"),
                tr("Swaps the side panels, so that your hand does not cover them."),
            ),
            Settings.hints: (
                tr("Likeness hints"),
                tr("A quiet word when a sketch looks little like the key. It always counts."),
            ),
            Settings.coach: (tr("Coach"), tr("Adds 'Suggest a move', and in Twinkle the odds of a roll.")),
        }
        for setting, (text, about) in switches.items():
            on = shell.settings.get(setting)
            self.switch(setting.key, next(lines), text, on, partial(shell.choose, setting), about)
        self.card("pen card", pen)
        pen_feel.build(self, inset(pen, 26))

    def _language(self, line: QRectF) -> None:
        names = {"": tr("As the system")} | {code: language_name(code) for code in languages()}
        (words, control), shell = columns(line, 170, 0), self.shell
        entries = [(name, partial(shell.choose, Settings.language, code)) for code, name in names.items()]
        self.text("label:language", words, tr("Language"), 17)
        self.menu("language", control, names.get(shell.settings.language, names[""]), entries)

    def _sound(self, line: QRectF) -> None:
        settings, (switch, volume) = self.shell.settings, columns(line, 170, 0)
        about = tr("Dice, verdicts and the table's big moments. Each phone has a switch of its own.")
        self.switch(
            "sound", switch, tr("Sound"), settings.sound, partial(self.shell.choose, Settings.sound), about
        )
        self.part("volume", inset(volume, 8, 12), self._volume_slider).setEnabled(settings.sound)

    def _volume_slider(self, parent: QWidget) -> Scrubber:
        slider = Scrubber(parent, self.shell.gestures)
        slider.setAccessibleName(tr("Volume"))
        slider.setRange(1, 10)
        slider.setValue(min(max(self.shell.settings.volume, 0), 100) // 10)
        slider.valueChanged.connect(self._set_volume)
        return slider

    def _set_volume(self, tenths: int) -> None:
        self.shell.settings.volume = tenths * 10
        sounds.play(self.shell.settings, "fits")

    def _choice(self, line: QRectF, setting: Setting[T], text: str, options: dict[T, str]) -> None:
        (words, control), shell = columns(line, 170, 0), self.shell
        self.text(f"label:{setting.key}", words, text, 17)
        self.choices(
            setting.key, control, options, shell.settings.get(setting), partial(shell.choose, setting)
        )
