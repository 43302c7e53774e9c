"""A won objective leaves its place, shows itself over its winner's sheet, and settles by their name."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QHideEvent, QPaintEvent, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import CENTRE, Easel, inset, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.sparks import paint_sparks
from cosmos_gui.art.sprite import Sprite
from cosmos_gui.art.theme import mixed
from cosmos_gui.present.screen import Goal
from cosmos_gui.ui.widgets.layout import rows
from cosmos_gui.ui.widgets.motion import AnyPress, Tween, between
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import easel_on

_CARD = QRectF(-110, -62, 220, 124)
_REACH = 170  # Of the sparks.
_MILLISECONDS = 3400
# Shares of that time. Until the first, the new objects are drawing themselves.
_LEAVES, _ARRIVES, _SINKS = 0.3, 0.5, 0.84


class FlyingObjectives(QWidget):
    """It lies over the page and takes no input. Any press ends it, and still does what it would have."""

    def __init__(self, page: Panel, goals: Sequence[Goal]) -> None:
        super().__init__(page)
        self._page, self._covered = page, QRegion()
        self.flights = [(goal.key, seat) for goal in goals for seat in goal.takers]
        scale, theme = page.shell.unit * self.devicePixelRatioF(), page.shell.settings.theme
        self._cards = {goal.key: Sprite(partial(_paint_card, goal), _CARD, scale, theme) for goal in goals}
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(page.rect())
        self.tween = Tween(self, self._step, even=True)
        self.tween.run(_MILLISECONDS)
        AnyPress(self, page, self.tween.finish)
        self.show()

    def hideEvent(self, event: QHideEvent) -> None:
        self.tween.finish()

    def _box(self, key: str) -> QRectF:
        scale = 1 / self._page.shell.unit
        return QTransform.fromScale(scale, scale).mapRect(QRectF(self._page.parts[key].geometry()))

    def place(self, key: str, seat: int) -> tuple[QPointF, float]:
        """The middle of a card, and its size against its own."""
        start, sheet, name = self._box(key), self._box(f"sheet:{seat}"), self._box(f"caption:{seat}")
        flown, sunk = between(self.tween.at, _LEAVES, _ARRIVES), between(self.tween.at, _SINKS, 1)
        own = [won for won, taker in self.flights if taker == seat]
        full = min(
            sheet.width() * 0.72 / _CARD.width(), sheet.height() / len(own) / (_CARD.height() + 8), 1.3
        )
        shown = sheet.center() + QPointF(
            0, (own.index(key) - (len(own) - 1) / 2) * (_CARD.height() + 8) * full
        )
        at = start.center() + (shown - start.center()) * flown - QPointF(0, 70 * math.sin(flown * math.pi))
        return at + (name.center() - at) * sunk, (0.5 + (full - 0.5) * flown) * (1 - 0.85 * sunk)

    def _step(self) -> None:
        parts, unit = self._page.parts, self._page.shell.unit
        if self.tween.at < 1 and any(
            key not in parts or f"caption:{s}" not in parts for key, s in self.flights
        ):
            self.tween.finish()
        elif self.tween.at >= 1:
            self.hide()
            self.deleteLater()
        elif self.tween.at > _LEAVES:
            before, self._covered = self._covered, QRegion()
            for at, size in (self.place(*flight) for flight in self.flights):
                self._covered += square(at * unit, 2.2 * _REACH * size * unit).toAlignedRect()
            self.raise_()
            self.update(before + self._covered)

    def paintEvent(self, event: QPaintEvent) -> None:
        time, parts = self.tween.at, self._page.parts
        easel, _ = easel_on(self, self._page.shell)
        with easel:
            for key, seat in self.flights if time > _LEAVES else ():
                if key not in parts or f"caption:{seat}" not in parts:
                    continue
                at, size = self.place(key, seat)
                easel.save()
                easel.translate(at)
                easel.scale(size, size)
                paint_sparks(easel, QPointF(), _REACH, (time - _ARRIVES + 0.03) / (_SINKS - _ARRIVES), 40)
                easel.rotate(-14 * math.sin(between(time, _LEAVES, _ARRIVES) * math.pi))
                self._cards[key].paint(easel, between(time, _LEAVES, _LEAVES + 0.04) - between(time, 0.95, 1))
                easel.restore()


def _paint_card(goal: Goal, easel: Easel) -> None:
    theme = easel.theme
    easel.box(_CARD, mixed(theme.panel, theme.accent, 0.16), theme.accent, 3, 16)
    crown, name = rows(inset(_CARD, 14, 12), 40, 0, gap=2)
    paint_icon(easel, "crown", crown.center(), 38, theme.accent)
    easel.text(name, goal.name, 26, None, CENTRE, bold=True, wrap=True)
