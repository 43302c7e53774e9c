"""What the game and the editor share: the supply, the sky with its name, the seats and missions."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.dice import paint_die
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, grid, inset, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import tr
from cosmos_gui.twinkle import missions, wording
from cosmos_gui.twinkle.rules import COLOURS, SIDES, Rules
from cosmos_gui.twinkle.sky import BOARD_SIDES, DICE
from cosmos_gui.ui.kit import faces
from cosmos_gui.ui.kit.layout import columns, rows
from cosmos_gui.ui.kit.panel import Panel
from cosmos_gui.ui.kit.tile import Action, Tile
from cosmos_gui.ui.play import boards
from cosmos_gui.ui.play.names import briefly
from cosmos_gui.ui.twinkle.graph import Graph, Scene


def supply(
    panel: Panel,
    box: QRectF,
    rules: Rules,
    there: Collection[str],
    values: Mapping[str, int],
    chosen: Collection[str],
    tap: Callable[[str], None],
    drag: Callable[[str, QPointF, bool], None],
) -> None:
    """A grid of colour by sides. With `values`, the d8s lie on the central board."""
    heads, cells = rows(inset(box, 8), 20, 0, gap=2)

    def painting(easel: Easel, area: QRectF) -> None:
        faces.paint_card(easel, area)
        for sides, cell in zip(SIDES, grid(heads.translated(-box.topLeft()), len(SIDES), 1, 2)):
            central = bool(values) and sides == BOARD_SIDES
            if central:
                easel.box(
                    QRectF(cell.x() - 1, 5, cell.width() + 2, area.height() - 10),
                    easel.theme.sheet,
                    easel.theme.muted,
                )
            easel.text(cell, f"d{sides}", 14, easel.theme.muted, CENTRE, bold=central)

    panel.picture("supply", box, painting, look=bool(values)).lower()
    for die, cell in zip(DICE, grid(cells, len(SIDES), len(COLOURS), 2)):
        value = values.get(die)
        name = (
            wording.die_name(die)
            + (f", {value}" if value else "")
            + ("" if die in there else f" ({tr('taken')})")
        )
        painted = partial(paint_loose_die, die, value, die in there)
        tile = panel.tile(
            die,
            cell,
            painted,
            name,
            wording.about_die(rules, die),
            partial(tap, die),
            drag=partial(drag, die),
            look=name,
            cue=value,
        )
        tile.setCheckable(True)
        tile.setChecked(die in chosen)


def paint_loose_die(die: str, value: int | None, usable: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
    theme = easel.theme
    if tile.isChecked():
        easel.box(box, faded(theme.accent, 0.22), theme.accent, 2.5)
    elif tile.lit and usable:
        easel.box(box, theme.raised)
    easel.setOpacity(1 if usable else 0.4 if value else 0.2)
    paint_die(easel, box.center(), min(box.width(), box.height()) * 0.88, die, value, tile.tween.at)


def carried(panel: Panel, die: str, value: int | None, on_screen: QPointF) -> None:
    def painting(easel: Easel, box: QRectF) -> None:
        paint_die(easel, box.center(), box.width() - 4, die, value)

    panel.picture("carried", square(panel.locate(on_screen), 62), painting, look=(die, value)).raise_()


def sky(
    panel: Panel,
    box: QRectF,
    scene: Scene,
    title: str,
    tap: Callable[[str], None],
    restyle: Callable[..., None],
) -> Graph:
    """The graph, with the constellation's name and a way back to the tidy layout."""
    graph = panel.part("graph", box, Graph, ())
    graph.tapped, graph.shaped = tap, lambda shape: restyle(shape=shape)
    graph.show_scene(scene)
    _, tidy, name = columns(rows(inset(box, 10), 36, 0)[0], 0, 70, 210)
    panel.field(
        f"title:{scene.seat}",
        name,
        tr("Name this constellation"),
        title,
        lambda text: restyle(title=text.strip()),
    ).raise_()
    if scene.shape:
        about = tr("Back to the automatic layout.")
        panel.button("tidy", tidy, tr("Tidy"), partial(restyle, shape={}), about=about).raise_()
    return graph


def seat_card(
    panel: Panel, box: QRectF, state: Any, seat: int, player: Any, marked: bool, press: Action
) -> None:
    total, sky = state.score(seat).total, state.skies[seat]

    def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
        faces.paint_card(easel, box, tile.lit, marked)
        top, picture = rows(inset(box, 4), 26, 0, gap=0)
        name, score = columns(inset(top, 6, 0), 0, 36)
        easel.text(name, player.name, 16, bold=True, wrap=True)
        easel.text(score, str(total), 19, easel.theme.accent, RIGHT, bold=True)
        boards.paint(easel, picture, state, seat, player)

    about = tr("Press to look at {name}'s sky.", name=player.name)
    look = (tuple(sky), player, total, marked)
    panel.tile(f"seat:{seat}", box, painting, f"{player.name}: {total}", about, press, look=look)


def mission_card(
    panel: Panel, box: QRectF, state: Any, name: str, seat: int, press: Action | None = None
) -> None:
    mission, skies = state.rules.missions[name], state.skies
    leaders, mine = missions.leaders(mission, skies), missions.measure(mission, skies[seat])
    if len(skies) == 1:
        standing = tr("You have {mine}, par is {par}", mine=mine, par=mission.par)
    elif leaders:
        standing = f"{briefly(state.players, leaders)} ({missions.measure(mission, skies[leaders[0]])})"
    else:
        standing = tr("Nobody leads yet")
    painting = partial(paint_mission, wording.goal(mission), standing, mission.points, bool(leaders))
    said = f"{wording.goal(mission)}: {standing}"
    panel.tile(
        f"mission:{name}", box, painting, said, wording.about_mission(mission), press, look=(said, leaders)
    )


def paint_mission(
    goal: str, standing: str, points: int, led: bool, easel: Easel, box: QRectF, tile: Tile
) -> None:
    faces.paint_card(easel, box, tile.lit, tile.isChecked())
    words, badge = columns(inset(box, 10, 3), 0, 26, gap=4)
    title, detail = rows(words, 0, 0, gap=0)
    easel.text(title, goal, 15, bold=True)
    if led:
        paint_icon(easel, "crown", QPointF(detail.x() + 8, detail.center().y()), 15, easel.theme.accent)
    easel.text(detail.adjusted(22 * led, 0, 0, 0), standing, 13, easel.theme.muted)
    easel.text(badge, str(points), 17, easel.theme.accent, CENTRE, bold=True)
