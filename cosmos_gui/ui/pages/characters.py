"""Choosing who a bot is."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset
from cosmos_gui.art.portraits import paint_portrait
from cosmos_gui.core.characters import CHARACTERS, Character, described
from cosmos_gui.core.words import tr
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, rows
from cosmos_gui.ui.widgets.tile import Tile


class CharactersPage(Page):
    def __init__(self, shell: Frame, now: Character, choose: Callable[[Character], object]) -> None:
        super().__init__(shell)
        self._now, self._choose = now, choose

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("Choose a bot"))
        for character, cell in zip(CHARACTERS.values(), grid(centred(body, 1000, 590), 3, 2, 16)):
            temperament, manner = described(character.temperament)
            name = tr("{name}, {temperament}", name=character.name, temperament=temperament)
            painting, press = partial(self._paint, character), partial(self._press, character)
            self.tile(f"character:{character.id}", cell, painting, name, manner, press)

    def _press(self, character: Character) -> None:
        self._choose(character)
        self.leave()

    def _paint(self, character: Character, easel: Easel, box: QRectF, tile: Tile) -> None:
        faces.paint_card(easel, box, tile.lit, character == self._now)
        portrait, name, kind, words = rows(inset(box, 18, 16), 0, 36, 24, 46, gap=2)
        temperament, manner = described(character.temperament)
        paint_portrait(easel, portrait, character.id)
        easel.text(name, character.name, 26, align=CENTRE, bold=True)
        easel.text(kind, temperament, 17, easel.theme.accent, CENTRE, bold=True)
        easel.text(words, manner, 15, easel.theme.muted, CENTRE, wrap=True)
