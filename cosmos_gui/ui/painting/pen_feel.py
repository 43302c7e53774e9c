"""The pressure curve and the steadier line, over a place to try them."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, inset
from cosmos_gui.art.paint.brushes import shade_of
from cosmos_gui.art.paths import polyline
from cosmos_gui.core.painting import Brush
from cosmos_gui.core.words import tr
from cosmos_gui.paint.feel import curved
from cosmos_gui.ui.memory.settings import Setting, Settings
from cosmos_gui.ui.painting.live_stroke import nib_of
from cosmos_gui.ui.painting.surface import PenSurface
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.slider import Scrubber

_BRUSH = Brush(width=6)  # In design units.


class TrialPatch(PenSurface):
    """Nothing that is drawn here is kept."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self._made_for: object = None
        self.setAccessibleName(tr("Try a line here"))

    def wipe(self) -> None:
        self._made_for = None
        self.update()

    def compose(self) -> None:
        theme, unit = self.shell.settings.theme, self.shell.unit
        if self._made_for != (wanted := (self.size(), theme, self.accessibleName())):
            self._made_for, self._scene = wanted, self.blank()
            self._scene.fill(theme.panel)
            with Easel(self._scene, theme) as easel:
                easel.scale(unit, unit)
                box = QRectF(0, 0, self.width() / unit, self.height() / unit)
                easel.box(box, theme.sheet, theme.line)
                easel.text(rows(box, 0, 34)[1], tr("Try a line here"), 14, theme.muted, CENTRE)

    def begin(self, at: QPointF, pressure: float, erasing: bool) -> None:
        if erasing:
            self.wipe()
            return
        nib = nib_of(_BRUSH, shade_of(self.shell.settings.theme, _BRUSH.colour))
        self.start_ink(at, pressure, QTransform.fromScale(self.shell.unit, self.shell.unit), nib)

    def end(self) -> None:
        if self._live_stroke:
            self._live_stroke.catch_up(whole=True)
        self.rest()


def build(panel: Panel, box: QRectF) -> None:
    firmness = min(max(panel.shell.settings.firmness, -5), 5)
    pressure, steadying, trial = rows(box, 92, 92, 0, gap=14)
    pressure, curve = columns(pressure, 0, 92, gap=18)
    ends = tr("Light touch"), tr("Firm hand")
    _slider(panel, pressure, Settings.firmness, tr("Pressure curve"), ends, -5)
    panel.picture("curve", curve, partial(_paint_curve, firmness / 5), look=firmness)
    _slider(panel, steadying, Settings.steadiness, tr("Steadier line"), (tr("As drawn"), tr("Steadiest")), 0)
    patch = panel.part("trial", trial, TrialPatch)
    corner = QRectF(trial.right() - 50, trial.top() + 6, 44, 44)
    panel.button("wipe", corner, tr("Wipe it clean"), patch.wipe, "quiet", icon="clear").raise_()


def _slider(
    panel: Panel, box: QRectF, setting: Setting[int], name: str, ends: tuple[str, str], least: int
) -> None:
    def choose(value: int) -> None:
        panel.shell.settings.set(setting, value)
        panel.refresh()

    def make(parent: QWidget) -> Scrubber:
        slider = Scrubber(parent, panel.shell.gestures)
        slider.setRange(least, least + 10)
        slider.setValue(min(max(panel.shell.settings.get(setting), least), least + 10))
        slider.valueChanged.connect(choose)
        return slider

    title, track, words = rows(box, 28, 0, 22, gap=2)
    panel.text(f"label:{setting.key}", title, name, 17)
    panel.part(setting.key, track, make).setAccessibleName(name)
    left, right = columns(words, 0, 0)
    panel.text(f"least:{setting.key}", left, ends[0], 14, "muted")
    panel.text(f"most:{setting.key}", right, ends[1], 14, "muted", RIGHT)


def _paint_curve(firmness: float, easel: Easel, box: QRectF) -> None:
    easel.box(box, easel.theme.sheet, easel.theme.line)
    plot = inset(box, 12)
    easel.style(None, easel.theme.line, 1, dashed=True)
    easel.drawLine(plot.bottomLeft(), plot.topRight())
    shares = np.array([(at, -curved(at, firmness)) for at in np.linspace(0, 1, 40)])
    easel.style(None, easel.theme.accent, 2.5)
    easel.drawPolyline(polyline(shares * (plot.width(), plot.height()) + (plot.left(), plot.bottom())))
