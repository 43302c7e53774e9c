"""Thrown dice cross the page, land, and fly to the tiles that they become."""

import math
from collections.abc import Callable, Sequence

import shiboken6
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QHideEvent, QPaintEvent, QPixmap, QQuaternion, QRegion, QTransform
from PySide6.QtWidgets import QGraphicsOpacityEffect, QWidget

from cosmos_gui.art.easel import inset, square
from cosmos_gui.art.solids import painting, throws
from cosmos_gui.art.theme import faded
from cosmos_gui.present.screen import ThrownDie, Tumble
from cosmos_gui.ui.widgets.motion import AnyPress, Tween, between
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import easel_on

# The keys of the tiles that wait for a die, given its place in the throw. It flies to the first that exists.
Homes = Callable[[int, ThrownDie], Sequence[str]]
_LARGEST, _LARGEST_AT_HOME = 104, 76
_OPENING = throws.HOME - 0.02


class TumblingDice(QWidget):
    """It lies over the page and takes no input. Any press ends it, and still does what it would have."""

    def __init__(self, page: Panel, tumble: Tumble, homes: Homes, floor: QRectF) -> None:
        super().__init__(page)
        self.tumble, self._page, self._homes = tumble, page, homes
        self._middle = floor.center()
        self._size = min(floor.width() / throws.SPREAD[0], floor.height() / throws.SPREAD[1], _LARGEST)
        self._veils: dict[QWidget, QGraphicsOpacityEffect] = {}
        self._faces: dict[QWidget, QPixmap] = {}
        self._covered = QRegion()
        self.setObjectName("tumble")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(page.rect())
        self.tween = Tween(self, self._step, even=True)
        self.tween.run(page.shell.lasting(round(tumble.seconds * 1000)))
        AnyPress(self, page, self.tween.finish)
        self.show()
        self._step()

    def hideEvent(self, event: QHideEvent) -> None:
        self.tween.finish()

    def _tiles(self, lane: int) -> list[QWidget]:
        keys = self._homes(lane, self.tumble.dice[lane])
        return [self._page.parts[key] for key in keys if key in self._page.parts]

    def _all_tiles(self) -> set[QWidget]:
        return {tile for lane in range(len(self.tumble.dice)) for tile in self._tiles(lane)}

    def _box(self, tile: QWidget) -> QRectF:
        scale = 1 / self._page.shell.unit
        return QTransform.fromScale(scale, scale).mapRect(QRectF(tile.geometry()))

    def _place(self, lane: int) -> tuple[QPointF, float, float, QQuaternion]:
        """Its spot on the table, its width, its height above the table, and how it is turned."""
        time = self.tween.at
        x, y, height, turn = throws.pose(lane, time, self.tumble.mirrored)
        at, size = self._middle + QPointF(x, y) * self._size, self._size
        if tiles := self._tiles(lane):
            flown, home = between(time, throws.LEAVING, throws.HOME), self._box(tiles[0])
            last = min(home.width() * 0.8, home.height() * 0.8, _LARGEST_AT_HOME)
            at += (home.center() + QPointF(self.tumble.dice[lane].aside * last, 0) - at) * flown
            size += (last - size) * flown
            height += math.sin(flown * math.pi)
            turn = QQuaternion.nlerp(turn, QQuaternion(), flown)
        return at, size, height, turn

    def _step(self) -> None:
        lanes, time = range(len(self.tumble.dice)), self.tween.at
        if time >= 1:
            self._end()
            return
        tiles = self._all_tiles()
        for tile in tiles - self._veils.keys():
            self._veils[tile] = QGraphicsOpacityEffect(tile, opacity=0)
            tile.setGraphicsEffect(self._veils[tile])
        # While the dice lie still, there is time to paint a tile in each frame.
        if time > throws.LANDED:
            for tile in list(tiles - self._faces.keys())[: 1 if time < _OPENING else None]:
                self._faces[tile] = self._face_of(tile)
        # Only what the dice touch is painted again.
        before, self._covered, unit = self._covered, QRegion(), self._page.shell.unit
        for at, size, height, _ in map(self._place, lanes):
            self._covered += square(at * unit, size * unit * (2 + 0.9 * height)).toAlignedRect()
        for tile in tiles if time > _OPENING else ():
            self._covered += tile.geometry()
        if not throws.LANDED + 0.03 < time < throws.LEAVING or before != self._covered:
            self.update(before + self._covered)

    def _face_of(self, tile: QWidget) -> QPixmap:
        face = QPixmap(tile.size() * tile.devicePixelRatioF())
        face.setDevicePixelRatio(tile.devicePixelRatioF())
        face.fill(Qt.GlobalColor.transparent)
        self._veils[tile].setEnabled(False)
        tile.render(face, renderFlags=QWidget.RenderFlag.DrawChildren)
        self._veils[tile].setEnabled(True)
        return face

    def _end(self) -> None:
        for tile in filter(shiboken6.isValid, self._veils):
            tile.setGraphicsEffect(None)  # type: ignore[arg-type]
        self._veils.clear()
        self.hide()
        self.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, lanes = self.tween.at, range(len(self.tumble.dice))
        places, gone = [self._place(lane) for lane in lanes], between(time, _OPENING, 0.95)
        easel, _ = easel_on(self, self._page.shell)
        with easel:
            opened = between(time, _OPENING, 1)
            for tile in {tile for lane in lanes for tile in self._tiles(lane)[:1]}:
                easel.box(self._box(tile), None, faded(easel.theme.line, 1 - opened), 1.5)
            easel.setOpacity(opened)
            for tile in self._all_tiles() & self._faces.keys() if opened else ():
                box, face, closed = self._box(tile), self._faces[tile], 0.25 * (1 - opened)
                easel.drawPixmap(inset(box, box.width() * closed, box.height() * closed), face, face.rect())
            easel.setOpacity(min(time / 0.05, 1 - gone))
            for at, size, height, _ in places:
                painting.paint_shadow(easel, at, size, height)
            for lane in sorted(lanes, key=lambda lane: places[lane][2]):
                (at, size, height, turn), die = places[lane], self.tumble.dice[lane]
                at, size = painting.raised(at, size, height)
                painting.paint_solid(easel, at, size * (1 - 0.4 * gone), die.die, die.face, turn)
