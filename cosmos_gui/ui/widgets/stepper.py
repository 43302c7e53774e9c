"""A number that can be tapped up and down, or typed."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator

from cosmos_gui.core.words import tr
from cosmos_gui.ui.widgets.layout import columns
from cosmos_gui.ui.widgets.panel import Panel

_MOST = 999


def stepper(
    panel: Panel, key: str, box: QRectF, name: str, number: int, change: Callable[[int], object]
) -> None:
    def typed(text: str) -> None:
        change(int(text or 0))

    side = min(box.height(), box.width() / 3.4)
    less, middle, more = columns(box, side, 0, side, gap=2)
    for way, cell, step, icon, words in (
        ("less", less, -1, "minus", tr("{name}: less")),
        ("more", more, 1, "plus", tr("{name}: more")),
    ):

        def press(step: int = step) -> None:
            change(min(max(int(field.text() or 0) + step, 0), _MOST))

        tile = panel.button(
            f"{key}:{way}", cell, words.format(name=name), press, "quiet", icon=icon, repeats=True
        )
        tile.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    field = panel.field(key, middle, name, str(number), typed, most=3)
    field.setPlaceholderText("0")
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    if field.validator() is None:
        field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]*"), field))
