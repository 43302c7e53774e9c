"""Every sheet side by side, with what each player has just drawn."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art import objects
from cosmos_gui.art import sheet as sheet_art
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, gallery
from cosmos_gui.core.words import tr
from cosmos_gui.ui import boards
from cosmos_gui.ui.kit.layout import columns, rows
from cosmos_gui.ui.kit.panel import Panel
from cosmos_gui.ui.kit.tile import Tile
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.sheet import Placed

_CAPTION = 46


def reveal(panel: Panel, box: QRectF, state: Universe) -> None:
    for seat, cell in enumerate(gallery(box, len(state.players), _CAPTION)):
        player, new = state.players[seat], [p for p in state.sheets[seat].objects if p.round == state.round]
        before = replace(state, sheets=state.at_roll).score(seat).total
        total = state.score(seat).total
        gain = (
            total
            - before
            + sum(
                state.rules.objectives[name].points
                for name, done in state.achieved.items()
                if done.round == state.round and seat in done.seats
            )
        )
        what = (
            tr(state.rules.objects[new[0].kind].name)
            if new
            else tr("On paper")
            if player.paper
            else tr("Passed")
        )
        caption = f"{what} {gain:+}" if gain or new else what
        score = "" if boards.scores_are_secret(state) or player.paper else str(total)
        painting = partial(_paint_revealed, state, seat, new[0] if new else None, caption, score)
        name = f"{player.name}: {caption}"
        panel.tile(
            f"sheet:{seat}", cell, painting, name, name, look=state.sheets, cue=state.round, milliseconds=1100
        )


def _paint_revealed(
    state: Universe,
    seat: int,
    new: Placed | None,
    caption: str,
    score: str,
    easel: Easel,
    box: QRectF,
    tile: Tile,
) -> None:
    picture, title, detail = rows(box, 0, 26, _CAPTION - 26, gap=0)
    drawn, theme = tile.tween.at, easel.theme
    shown = replace(state, sheets=state.at_roll) if new and drawn < 1 else state
    boards.paint(easel, picture, shown, seat, state.players[seat])
    if new:
        frame = sheet_art.onto(state.rules, picture)
        easel.save()
        easel.setTransform(frame, True)
        if drawn < 1:
            objects.paint_object(easel, state.rules, new, drawn)
        sheet_art.paint_halo(easel, new)
        easel.restore()
        above = frame.map(QPointF(new.body.centroid.x, new.body.bounds[1])) - QPointF(0, 20)
        below = frame.map(QPointF(new.body.centroid.x, new.body.bounds[3])) + QPointF(0, 20)
        easel.tag(above if above.y() > 16 else below, caption.split()[-1], theme.accent, picture, 13)
    name, total = columns(title.adjusted(4, 0, -4, 0), 0, 44)
    easel.text(name, state.players[seat].name, 17, bold=True)
    easel.text(total, score, 19, theme.accent, RIGHT, bold=True)
    easel.text(detail.adjusted(4, 0, -4, 0), caption, 14, theme.muted)


def paint_captioned(state: Universe, seat: int, easel: Easel, box: QRectF, tile: Tile) -> None:
    picture, name = rows(box, box.width(), 0, gap=0)
    boards.paint(easel, picture, state, seat, state.players[seat])
    easel.text(
        name, state.players[seat].name, min(name.height() * 0.5, 17), None, CENTRE, bold=True, wrap=True
    )
