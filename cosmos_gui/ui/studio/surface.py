"""The painting under the pen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QColor, QImage, QPaintEvent, QTransform

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.brushes import seed_of, shade_of
from cosmos_gui.art.paint.layers import is_slow
from cosmos_gui.art.theme import faded
from cosmos_gui.core.painting import UNPAINTED, PlayerPaint
from cosmos_gui.paint.points import rows, thinned
from cosmos_gui.present.studio import commands
from cosmos_gui.present.studio.screen import StudioScreen
from cosmos_gui.present.studio.state import new_id
from cosmos_gui.ui.painting.live_stroke import Nib, nib_of
from cosmos_gui.ui.painting.surface import PenSurface
from cosmos_gui.ui.studio.layers import StudioLayers
from cosmos_gui.ui.studio.subjects import Subject
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.work import LatestJob

_ERASER = 6  # Design units.
_CLOSEST = 10  # Times the whole.
_SETTLING = 120  # Milliseconds for which a view that is being moved is only scaled.


class StudioSurface(PenSurface):
    subject: Subject
    told: StudioScreen

    def __init__(self, panel: Panel, do: Callable[[commands.StudioCommand], None]) -> None:
        super().__init__(panel)
        self._do, self._job = do, LatestJob(self)
        self._paint = UNPAINTED
        self._zoom, self._pan = 1.0, QPointF()  # The pan is in millimetres from the middle.
        self._layers: StudioLayers | None = None
        # What the layers were made for, what was last asked of them, and where the scene lies.
        self._layers_for: object = None
        self._asked_for: object = None
        self._scene_frame = QTransform()
        self._finish: Callable[[], commands.StudioCommand] | None = None  # Of the gesture under way.
        self._before = UNPAINTED
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING)
        self._settling.timeout.connect(self.update)

    def present(self, subject: Subject, paint: PlayerPaint, told: StudioScreen) -> None:
        self.subject, self._paint, self.told = subject, paint, told
        self.setAccessibleName(told.title)
        self.setAccessibleDescription(told.tip)
        if not self.inking:
            self.update()

    def close_down(self) -> None:
        self._job.cancel()
        if self._layers:
            self._layers.outdated = True

    @property
    def up_to_date(self) -> bool:
        return not (self._job.busy or self._settling.isActive()) and self._asked_for == self._wanted

    @property
    def frame(self) -> QTransform:
        """From millimetres to the widget's pixels."""
        bounds = self.subject.bounds
        scale = max(min(self.width() / bounds.width(), self.height() / bounds.height()), 0.01) * self._zoom
        shift = QPointF(self.width(), self.height()) / 2 - (bounds.center() + self._pan) * scale
        return QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def _spot(self, at: QPointF) -> commands.Spot:
        spot = self.frame.inverted()[0].map(at)
        return spot.x(), spot.y()

    def shift(self, at: QPointF, by: QPointF, zoom: float) -> None:
        if self.inking:
            return
        held, bounds = QPointF(*self._spot(at)), self.subject.bounds
        self._zoom = min(max(self._zoom * zoom, 1), _CLOSEST)
        pan, free = self._pan + held - QPointF(*self._spot(at + by)), min(self._zoom - 1, 1) / 2
        across, down = bounds.width() * free, bounds.height() * free
        self._pan = QPointF(min(max(pan.x(), -across), across), min(max(pan.y(), -down), down))
        self._settling.start()
        self.update()

    def zoom(self, factor: float) -> None:
        self.shift(QPointF(self.rect().center()), QPointF(), factor)

    def hover(self, at: QPointF | None, pen: bool) -> None:
        self.shell.explain("" if at is None else self.told.tip)

    def begin(self, at: QPointF, pressure: float, erasing: bool) -> None:
        told, theme, spot, id = self.told, self.shell.settings.theme, self._spot(at), new_id()
        self._before = self._paint
        self._settling.stop()
        if erasing or told.tool == "eraser":
            reach = min(max(_ERASER * self.shell.unit / self.frame.m11(), 0.1), 30)
            self.start_ink(at, pressure, self.frame, Nib(faded(theme.text, 0.14), 2 * reach, 0))
            self._finish = lambda: commands.ErasePaint(self._touches(tap=True), reach)
        elif brush := told.brush:
            within = self.subject.within(self.subject.ground.thing_at(spot))
            nib = nib_of(brush, shade_of(theme, brush.colour), seed_of(id), within)
            self.start_ink(at, pressure, self.frame, nib)
            self._finish = lambda: commands.PaintLine(id, brush, self._touches())
        elif told.tool == "fill":
            self._finish = partial(commands.FillPart, id, told.colour, spot)
        else:
            self._finish = partial(commands.PickToName, spot)

    def _touches(self, tap: bool = False) -> commands.Touches:
        """With `tap`, a hand that hardly moved gives one point."""
        assert self._live_stroke
        table = thinned(rows(self._live_stroke.table))
        return tuple(map(tuple, table[: 1 if tap and self._live_stroke.is_tap else None].tolist()))

    def end(self) -> None:
        command = self._finish() if self._finish else None
        if self._live_stroke:
            self._live_stroke.catch_up(whole=True)
        self.rest()
        if command:
            self._do(command)

    def rest(self) -> None:
        self._finish = self._asked_for = None
        super().rest()

    def retract(self) -> None:
        if self._paint != self._before:
            self._do(commands.UndoPaint())

    @property
    def _view(self) -> object:
        return self.subject, self.size(), self.devicePixelRatioF(), self.frame, self.shell.settings.theme

    @property
    def _wanted(self) -> object:
        return self._view, self._paint, self.told.names

    def compose(self) -> None:
        """The picture that there is stays in view, moved if need be, until the next is ready."""
        frame, first = self.frame, self._scene.isNull()
        if first or frame != self._scene_frame or self._scene.deviceIndependentSize().toSize() != self.size():
            moved = self.blank()
            if not first:
                with Easel(moved, self.shell.settings.theme) as easel:
                    easel.setTransform(self._scene_frame.inverted()[0] * frame)
                    easel.drawImage(0, 0, self._scene)
            self._scene, self._scene_frame = moved, frame
        if self._asked_for == self._wanted:
            return
        if self._layers is None or self._layers_for != self._view:
            self.close_down()
            ratio, theme = self.devicePixelRatioF(), self.shell.settings.theme
            pixels = frame * QTransform.fromScale(ratio, ratio)
            layers = StudioLayers(self.subject, self._scene.size(), pixels, self.shell.unit * ratio, theme)
            self._layers, self._layers_for = layers, self._view
        # The objects never wait for their paint.
        bare = first and is_slow(self._paint.strokes)
        self._asked_for = self._wanted
        job = partial(self._layers.picture, UNPAINTED if bare else self._paint, self.told.names)
        self._job.run(job, partial(self._show, frame, bare))

    def _show(self, frame: QTransform, bare: bool, image: QImage) -> None:
        if self.inking:
            return
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self._scene, self._scene_frame = image, frame
        self._asked_for = None if bare else self._asked_for
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        PAINTING.note()
        if not self._settling.isActive():
            super().paintEvent(event)
            return
        with Easel(self, self.shell.settings.theme) as easel:
            easel.fillRect(self.rect(), QColor(easel.theme.table))
            easel.setTransform(self._scene_frame.inverted()[0] * self.frame)
            easel.drawImage(0, 0, self._scene)
