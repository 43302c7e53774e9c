"""The editor's live score, in which the table can overrule any line."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import Easel, inset
from cosmos_gui.core.words import label, listed, tr
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.ui.play.frame import Page
from cosmos_gui.ui.play.open_game import OpenScorePad
from cosmos_gui.ui.twinkle import pieces
from cosmos_gui.ui.twinkle.categories import paint_mark
from cosmos_gui.ui.twinkle.missions import Missions
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.stepper import stepper
from cosmos_gui.ui.widgets.tile import Tile

Light = Callable[[str, bool], None]


def build(editor: Page, box: QRectF, table: OpenScorePad, seat: int, light: Light, pad: ScorePad) -> None:
    """`pad` is what is shown: the table's own, or that with a better arrangement in it."""
    layout = pad.layout
    count = len(layout.missions) + len(layout.own_missions)
    *cards, choose, lines, counted, finish = rows(
        box, *[44 if count < 4 else 34] * count, 36, 0, 36, 50, gap=5
    )

    def choosing() -> None:
        editor.shell.push(Missions(editor.shell, table))

    for name, cell in zip(layout.missions, cards):
        pieces.mission_card(editor, cell, pad, name, seat, choosing)
    for number, (own, cell) in enumerate(zip(layout.own_missions, cards[len(layout.missions) :])):
        winners = listed(player.name for s, player in enumerate(pad.players) if s in own.winners)
        painting = partial(
            pieces.paint_mission, own.name, winners or tr("No winner yet"), own.points, bool(winners)
        )
        editor.tile(f"own:{number}", cell, painting, own.name, "", choosing)
    editor.button("missions", choose, tr("Choose missions"), choosing)
    editor.card("lines", lines)
    categories, points = pad.rules.categories, pad.score(seat).points
    for category, line in zip(categories, stack(inset(lines, 6), len(categories), 60, 3)):
        _line(editor, line, table, seat, light, category, points[category])
    about = tr("If you scored twinkles as they happened, they are left out here.")
    editor.switch(
        "counted",
        counted,
        tr("Twinkles already counted"),
        layout.twinkles_counted,
        lambda on: table.edit(table.state.changed(twinkles_counted=on)),
        about,
    )
    editor.button(
        "finish",
        finish,
        tr("Who won?"),
        partial(_who_won, editor, table),
        "primary",
    )


def _who_won(editor: Page, table: OpenScorePad) -> None:
    if doubts := table.state.doubts():
        editor.ask(f"{' '.join(doubts)} {tr('Name a winner all the same?')}", (tr("Go ahead"), table.finish))
    else:
        table.finish()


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

    rule = "" if category == "missions" else f"{label(category)}: {wording.scoring(pad.rules, category)}. "
    editor.tile(
        f"line:{category}",
        words,
        painting,
        label(category),
        rule + tr("Change the number to overrule it."),
        point=partial(light, category),
        look=(),
    )
    if category in pad.layout.skies[seat].overruled:
        name = tr("Overruled. Press to go back to the app's count")
        editor.button(f"reset:{category}", reset, name, partial(overrule, None), icon="undo", on=True)
    stepper(editor, f"points:{category}", number, label(category), now, overrule)
