"""Shows a chart through a camera. Each star is also a control, for the keyboard and for screen readers."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent

from cosmos_gui.art.easel import Easel, inset, square
from cosmos_gui.art.theme import faded
from cosmos_gui.art.twinkle.chart import UNIT, ChartScene, paint_chart
from cosmos_gui.art.twinkle.sky import CAPTION, paint_caption, paint_night
from cosmos_gui.present.twinkle import editor
from cosmos_gui.twinkle.editor import drags
from cosmos_gui.twinkle.editor.drags import Spot
from cosmos_gui.twinkle.engine.layout import NODE, Position, bud
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.ui.twinkle.board.camera import ChartCamera
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import towards
from cosmos_gui.ui.widgets.motion import Tween
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile, easel_on

_GLIDE = 260


class ChartView(Panel):
    tapped: Callable[[Spot | None, bool], None]  # With whether it adds to the selection.

    def __init__(self, parent: Panel) -> None:
        super().__init__(parent.shell, parent)
        self.look: ChartScene | None = None
        self.still = False  # Whether the camera is left to follow the sky, and cannot be moved.
        self.pointed: Spot | None = None
        self.tag: tuple[QPointF, str, bool] | None = None  # Words by the pointer, and whether all is well.
        self.dragged: ChartScene | None = None
        self._rules: Rules | None = None
        self._sheet: object = None
        self._following = True  # Until the player moves the camera, it keeps everything in view.
        self._from = self._goal = ChartCamera(QPointF(), UNIT)
        self._start: dict[str, Position] = {}
        self._glide, self._flight = Tween(self, self.update), Tween(self, self.update)
        self._rested = QTimer(self, singleShot=True, interval=60)
        self._rested.timeout.connect(self.refresh)

    @property
    def camera(self) -> ChartCamera:
        return self._from.towards(self._goal, self._flight.at)

    @property
    def open_area(self) -> QRectF:
        """What the controls that lie on the board leave free."""
        return self.area.adjusted(12, 50, -50, -CAPTION)

    def places(self, look: ChartScene) -> dict[str, Position]:
        t, places = self._glide.at, {}
        for name, (x, y) in look.chart.places.items():
            was = self._start.get(name, (x, y))
            places[name] = (was[0] * (1 - t) + x * t, was[1] * (1 - t) + y * t)
        return places

    def show_look(self, look: ChartScene, rules: Rules, sheet: object) -> None:
        """With another `sheet`, nothing glides from the last."""
        before, fresh = self.look, sheet != self._sheet
        self.look, self._rules, self._sheet = look, rules, sheet
        if before is None or fresh:
            self.pointed = None
            self._glide.run(0)
            self.fit(0)
        elif before.chart != look.chart:
            self.pointed = None
            was = self.places(before) | dict(self.dragged.sight.moved if self.dragged else {})
            self._start = {
                n.id: was[n.on] for n in look.chart.nodes if n.on in was and not self.dragged
            } | was
            self._glide.run(self.shell.lasting(_GLIDE))
            if look.handles != before.handles or (before.chart.pinned and not look.chart.pinned):
                self.fit()
            self._keep_up(look, look.chart.dice.keys() - before.chart.dice.keys())
        self.refresh()

    def _keep_up(self, look: ChartScene, new: set[str]) -> None:
        """A sky that the player has shaped stays still under their hand, for as long as it is in view."""
        inside = all(self.open_area.contains(self._goal.point(place)) for place in look.chart.places.values())
        if self._following and not (look.chart.pinned and inside):
            self.fit()
        for name in sorted(new):
            self.reveal(name)

    def fit(self, milliseconds: int = _GLIDE) -> None:
        if self.look:
            chart, self._following = self.look.chart, True
            # A handle is smaller than a die, so it may lie nearer to the edge.
            handles = [
                ((x * 2 + chart.places[name][0]) / 3, (y * 2 + chart.places[name][1]) / 3)
                for name, (x, y) in chart.ports.items()
            ]
            self._fly(ChartCamera.fitting([*chart.places.values(), *handles], self.open_area), milliseconds)

    def reveal(self, name: str) -> None:
        if (
            self.look
            and (goal := self._goal.showing(self.look.chart.places[name], self.open_area)) != self._goal
        ):
            self._fly(goal, _GLIDE)

    def zoom(self, factor: float) -> None:
        self._following = False
        self._fly(self._goal.shifted(self.open_area.center(), QPointF(), factor), _GLIDE // 2)

    def shift(self, about: QPointF, pan: QPointF, zoom: float = 1) -> None:
        if self.still:
            return
        self._following = False
        self._goal = self.camera.shifted(about, pan, zoom)
        self._flight.run(0)
        self._rested.start()
        self.update()

    def _fly(self, goal: ChartCamera, milliseconds: int) -> None:
        self._from, self._goal = self.camera, goal
        self._flight.run(self.shell.lasting(milliseconds))
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._following:
            self.fit(0)
        super().resizeEvent(event)

    def spot_on_screen(self, spot: Spot) -> QPointF:
        assert self.look
        return self.mapToGlobal(self._goal.point(drags.centre_of(self.look.chart, spot)) * self.shell.unit)

    def neighbour(self, name: str, dx: int, dy: int) -> str:
        assert self.look
        return towards({n: QPointF(*at) * UNIT for n, at in self.look.chart.places.items()}, name, dx, dy)

    def build(self) -> None:
        if (look := self.look) is None:
            return
        for name in look.chart.places:
            about = f"{self.why(name)} {editor.about_hanging(look.chart, name)}".strip()
            self._control(name, Spot("star", name), NODE * 1.3, str(look.chart.called(name)), about)
            if look.handles and name in look.chart.ports:
                words = editor.port_name(look.chart, name, name in look.elsewhere)
                self._control(bud(name), Spot("port", name), 0.44, words, "")
        self.update()

    def _control(self, key: str, spot: Spot, size: float, name: str, about: str) -> None:
        assert self.look
        box = square(self._goal.point(drags.centre_of(self.look.chart, spot)), size * self._goal.scale)
        press, point = partial(self.tapped, spot, False), partial(self._focused, spot)
        tile = self.tile(key, box, _unpainted, name, about, press, point=point, look=())
        tile.radius = box.width() / 2
        tile.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def _focused(self, spot: Spot, on: bool) -> None:
        self.point_at(spot if on else None)
        if on and self.look and spot.name in self.look.chart.places:
            self.reveal(spot.name)

    def point_at(self, spot: Spot | None) -> None:
        if spot != self.pointed:
            self.pointed = spot
            self.update()

    def why(self, name: str) -> str:
        look, rules = self.look, self._rules
        return (
            editor.why(rules, look.chart, look.score, name, look.faults.get(name, ""))
            if look and rules
            else ""
        )

    def _explained(self, look: ChartScene) -> str | None:
        if self.pointed and self.pointed.kind == "star" and self.pointed.name in look.chart.places:
            return self.pointed.name
        return next(iter(look.selected)) if len(look.selected) == 1 else None if look.selected else look.last

    def _hovered(self, look: ChartScene) -> ChartScene:
        spot = self.pointed
        if spot is None or look.targets:
            return look
        if spot.kind != "star" or spot.name not in look.chart.sky.stars or look.selected:
            return replace(look, aim=spot)
        awards = [award for award in look.score.awards if spot.name in award.earners]
        partners = (str(piece) for award in awards for piece in award.earners + award.partners)
        return replace(look, lit=frozenset((spot.name, *partners)))

    def paintEvent(self, event: QPaintEvent) -> None:
        easel, box = easel_on(self, self.shell)
        with easel:
            faces.kept(easel, box, "night", paint_night)
            if self.look is None:
                return
            look, camera, theme = self.dragged or self._hovered(self.look), self.camera, easel.theme
            easel.save()
            easel.setClipRect(inset(box, 3))
            if not self.still:
                _paint_grid(easel, box, camera)
            easel.translate(camera.origin)
            easel.scale(camera.scale / UNIT, camera.scale / UNIT)
            paint_chart(easel, look, self.places(look))
            easel.restore()
            if self.tag:
                at, words, fine = self.tag
                easel.tag(at - QPointF(0, 52), words, theme.text if fine else theme.bad, box)
            elif (name := self._explained(look)) is not None and not self.dragged:
                paint_caption(easel, box, self.why(name), theme.bad if name in look.faults else theme.text)


def _paint_grid(easel: Easel, box: QRectF, camera: ChartCamera) -> None:
    """Faint dots that move with the chart, so that panning shows even in empty space."""
    step = camera.scale / 2 ** math.floor(math.log2(camera.scale / 44))
    left, top = camera.origin.x() % step, camera.origin.y() % step
    columns, rows = range(math.ceil(box.width() / step)), range(math.ceil(box.height() / step))
    easel.style(None, faded(easel.theme.line, 0.7), 2)
    easel.drawPoints([QPointF(left + column * step, top + row * step) for column in columns for row in rows])


def _unpainted(easel: Easel, box: QRectF, tile: Tile) -> None:
    """The view paints its stars together, since they move as one."""
