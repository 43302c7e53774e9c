"""What the game and the editor share: the supply, the sky with its name, the seats and missions."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.dice import paint_die
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, grid, inset, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.game import Player
from cosmos_gui.core.words import label, tr
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.engine import missions, outlook, wording
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.rules import COLOURS, SIDES, Rules
from cosmos_gui.twinkle.engine.sky import BOARD_SIDES, DICE
from cosmos_gui.ui.input.gestures import Drag
from cosmos_gui.ui.play import boards
from cosmos_gui.ui.play.names import briefly
from cosmos_gui.ui.twinkle.graph import paint_provisional
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Action, Tile

Skies = Twinkle | ScorePad


def supply(
    panel: Panel,
    box: QRectF,
    rules: Rules,
    there: Collection[str],
    values: Mapping[str, int],
    chosen: Collection[str],
    tap: Callable[[str], None],
    drag: Callable[[str], Drag],
) -> None:
    """A grid of colour by sides. With `values`, the d8s lie on the central board."""
    heads, cells = rows(inset(box, 8), 20, 0, gap=2)
    about = {colour: f"{label(colour)}: {wording.scoring(rules, colour)}." for colour in COLOURS}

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
            about[DICE[die][0]],
            partial(tap, die),
            drag=drag(die),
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


def title_field(panel: Panel, box: QRectF, seat: int, title: str, rename: Callable[[str], None]) -> None:
    words = tr("Name this constellation")
    panel.field(f"title:{seat}", box, words, title, lambda text: rename(text.strip())).raise_()


def seat_card(
    panel: Panel,
    box: QRectF,
    state: Skies,
    seat: int,
    player: Player,
    marked: bool,
    press: Action,
    detail: str = "",
) -> None:
    tally, sky = outlook.tally(state, seat), state.skies[seat]
    # A pad's missions are as good as settled, since its game is over.
    settled, open_ = tally if isinstance(state, Twinkle) else (sum(tally), 0)

    def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
        theme = easel.theme
        faces.paint_card(easel, box, tile.lit, marked)
        top, picture = rows(inset(box, 4), 26, 0, gap=0)
        name, score, *more = columns(inset(top, 6, 0), 0, 36, *[44] * bool(open_), gap=4)
        easel.text(name, player.name, 16, bold=True, wrap=True)
        easel.text(score, str(settled), 19, theme.accent, RIGHT, bold=True)
        if more:
            paint_provisional(easel, inset(more[0], 0, 2), f"+{open_}")
        if detail:
            picture, words = rows(picture, 0, 18, gap=0)
            easel.text(inset(words, 6, 0), detail, 13, theme.muted, bold=True)
        if picture.height() > 40:
            boards.paint(easel, picture, state, seat, player)

    about = tr("Press to look at {name}'s sky.", name=player.name)
    said = f"{player.name}: {outlook.Totals(settled, open_).words}"
    panel.tile(
        f"seat:{seat}",
        box,
        painting,
        said,
        f"{about} {detail}",
        press,
        look=(tuple(sky), player, said, marked, detail),
    )


def mission_card(
    panel: Panel, box: QRectF, state: Skies, name: str, seat: int, press: Action | None = None
) -> None:
    mission, skies = state.rules.missions[name], state.skies
    measures, leaders, each = missions.standing(state.rules, name, skies)
    if len(skies) == 1:
        standing = tr("You have {mine}, par is {par}", mine=measures[seat], par=mission.par)
    elif leaders:
        standing = f"{briefly(state.players, list(leaders))} ({measures[leaders[0]]})"
        standing += "" if each == mission.points else tr(", a tie: {points} each", points=each)
    else:
        standing = tr("Nobody leads yet")
    painting = partial(paint_mission, wording.goal(mission), standing, mission.points, bool(leaders))
    said, about = f"{wording.goal(mission)}: {standing}", wording.about_mission(mission, state.rules.contest)
    panel.tile(f"mission:{name}", box, painting, said, about, press, look=(said, leaders, mission.points))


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
