"""Between rounds: how near every player is to each objective, and who leads each majority."""

import math
from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, grid, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import points
from cosmos_gui.ui.play import names
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe import race
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.race import RaceStanding

WIDTH = 320


def column(panel: Panel, box: QRectF, state: Universe) -> None:
    standings = [*race.objectives(state), *race.majorities(state)]
    tags = names.tags(state.players, 9 if len(state.players) < 3 else 6 if len(state.players) < 5 else 2)
    for standing, cell in zip(standings, stack(box, len(standings), 84, 5)):
        done = state.achieved.get(standing.key) if standing.need else None
        said = f"{standing.name}: {standing.words}"
        panel.tile(
            f"{'objective' if standing.need else 'majority'}:{standing.key}",
            cell,
            partial(_paint, standing, tags, bool(done)),
            said,
            f"{standing.name}, {points(standing.points)}. {standing.goal}"
            + f" · {standing.words}" * (standing.words != standing.goal),
            look=(said, standing.have),
            cue=done if done and done.round == state.round else None,
            milliseconds=1100,
        )


def _paint(standing: RaceStanding, tags: list[str], won: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
    theme, turned = easel.theme, tile.tween.at
    easel.translate(0, box.center().y())
    easel.scale(1, max(abs(math.cos(turned * math.pi)), 0.02))
    easel.translate(0, -box.center().y())
    won = won and turned > 0.5
    if won:
        easel.box(box, faded(theme.good, 0.1), theme.good)
    else:
        faces.paint_card(easel, box, tile.lit)
    roomy = box.height() > 64
    inner = inset(box, 10, 6 if roomy else 2)
    line = min(21, inner.height() / 2 - 0.1)
    title, goal, foot = rows(inner, line, 0, line, gap=0)
    name, worth = columns(title, 0, 30)
    easel.text(name, standing.name, 16, bold=True)
    easel.text(worth, str(standing.points), 16, theme.good if won else theme.accent, RIGHT, bold=True)
    if roomy:
        easel.text(goal, standing.goal, 13, theme.muted)
    if won:
        tick, words = columns(foot, 20, 0, gap=4)
        paint_icon(easel, "tick", tick.center(), 18, theme.good)
        easel.text(words, standing.words, 15, theme.good, bold=True)
    else:
        _paint_bars(easel, foot, standing, tags)


def _paint_bars(easel: Easel, box: QRectF, standing: RaceStanding, tags: list[str]) -> None:
    theme, whole = easel.theme, standing.need or max(max(count or 0 for count in standing.have), 1)
    for seat, (have, cell) in enumerate(zip(standing.have, grid(box, len(tags), 1, 3))):
        colour, leads = names.colour(theme, seat), seat in standing.leaders
        easel.box(cell, faded(theme.table, 0.7), radius=6)
        if have:
            filled = QRectF(cell.x(), cell.y(), cell.width() * have / whole, cell.height())
            easel.box(filled, faded(colour, 0.34), radius=6)
        if leads:
            easel.box(cell, None, colour, 1.5, 6)
        count = "?" if have is None else f"{have}/{standing.need}" if standing.need else str(have)
        count = count.partition("/")[0] if len(tags) > 4 else count
        easel.text(inset(cell, 2, 0), f"{tags[seat]} {count}", 13, None, CENTRE, bold=leads)
