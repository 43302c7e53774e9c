"""The editor's live score, in which the table can overrule any line."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import Easel, inset
from cosmos_gui.core.words import label
from cosmos_gui.present.twinkle import score_pad
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.ui.play.frame import Page
from cosmos_gui.ui.play.open_game import OpenScorePad
from cosmos_gui.ui.twinkle.categories import paint_mark
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.stepper import stepper
from cosmos_gui.ui.widgets.tile import Tile

Light = Callable[[str, bool], None]


def build(editor: Page, box: QRectF, table: OpenScorePad, seat: int, light: Light, pad: ScorePad) -> None:
    """`pad` is what is shown: the table's own, or that with a better arrangement in it."""
    lines, counted = rows(box, 0, 34, gap=5)
    editor.card("lines", lines)
    categories, points = pad.rules.categories, pad.score(seat).points
    for category, line in zip(categories, stack(inset(lines, 6), len(categories), 60, 3)):
        _line(editor, line, table, seat, light, category, points[category])

    def count(on: bool) -> None:
        table.edit(table.state.changed(twinkles_counted=on))

    text, about = score_pad.twinkles_counted()
    editor.switch("counted", counted, text, pad.layout.twinkles_counted, count, about)


def _line(
    editor: Page, box: QRectF, table: OpenScorePad, seat: int, light: Light, category: str, now: int
) -> None:
    pad = table.state
    words, reset, number = columns(box, 0, 26, 112, gap=2)

    def overrule(points: int | None) -> None:
        table.edit(table.state.overruled(seat, category, points))

    def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
        mark, name = columns(inset(box, 2), 28, 0, gap=6)
        paint_mark(easel, mark, category)
        easel.text(name, label(category), 15, bold=tile.lit)

    editor.tile(
        f"line:{category}",
        words,
        painting,
        label(category),
        score_pad.about_overruling(pad.rules, category),
        point=partial(light, category),
        look=(),
    )
    if category in pad.layout.skies[seat].overruled:
        name = score_pad.overruled()
        editor.button(f"reset:{category}", reset, name, partial(overrule, None), icon="undo", on=True)
    stepper(editor, f"points:{category}", number, label(category), now, overrule)
