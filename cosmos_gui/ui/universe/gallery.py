"""Every sheet side by side, with what each player has just drawn."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art import objects
from cosmos_gui.art import sheet as sheet_art
from cosmos_gui.art.board import look_of
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, gallery
from cosmos_gui.core.words import tr
from cosmos_gui.host.snapshot import Snapshot
from cosmos_gui.ui.kit.layout import columns, rows
from cosmos_gui.ui.kit.panel import Panel
from cosmos_gui.ui.kit.tile import Tile
from cosmos_gui.ui.play import boards
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.sheet import Placed

_CAPTION = 46


def reveal(panel: Panel, box: QRectF, shown: Snapshot[Universe]) -> None:
    state = shown.state
    for seat, cell in enumerate(gallery(box, len(state.players), _CAPTION)):
        player = state.players[seat]
        new = next((placed for placed in state.sheets[seat].objects if placed.round == state.round), None)
        earned, caption = _earnings(state, seat, new)
        score = "" if seat not in shown.scores or player.paper else str(state.score(seat).total)
        painting = partial(_paint_revealed, state, seat, new, earned, caption, score)
        name = f"{player.name}: {caption}"
        tile = panel.tile(
            f"sheet:{seat}", cell, painting, name, name, look=state.sheets, cue=state.round, milliseconds=1100
        )
        tile.probe = partial(look_of(state).about, state, seat, QRectF(0, 0, cell.width(), cell.width()))


def _earnings(state: Universe, seat: int, new: Placed | None) -> tuple[int, str]:
    """What the new object brought, kept apart from objectives and from what the others' drawings did."""
    without = replace(state, sheets=(*state.sheets[:seat], state.at_roll[seat], *state.sheets[seat + 1 :]))
    before, between, after = (
        s.score(seat).total for s in (replace(state, sheets=state.at_roll), without, state)
    )
    idle = tr("On paper") if state.players[seat].paper else tr("Passed")
    parts = [f"{tr(state.rules.objects[new.kind].name)} {after - between:+}" if new else idle]
    for name, done in state.achieved.items():
        if done.round == state.round and seat in done.seats:
            objective = state.rules.objectives[name]
            parts.append(f"{tr(objective.name)} {objective.points:+}")
    if between != before:
        parts.append(tr("{change:+} from the others' moves", change=between - before))
    return after - between, " · ".join(parts)


def _paint_revealed(
    state: Universe,
    seat: int,
    new: Placed | None,
    earned: int,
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
        easel.tag(above if above.y() > 16 else below, f"{earned:+}", theme.accent, picture, 13)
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
