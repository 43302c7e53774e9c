"""What the game and the editor share: the supply, the sky with its name, the seats and missions."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.dice import paint_die
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, grid, inset, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.game import Player
from cosmos_gui.core.phrases import shape_name
from cosmos_gui.core.words import tr
from cosmos_gui.present.screen import Goal
from cosmos_gui.present.twinkle import pieces
from cosmos_gui.present.twinkle.pieces import OfferedDie, Skies
from cosmos_gui.twinkle.engine.rules import COLOURS, SIDES, Rules
from cosmos_gui.twinkle.engine.sky import BOARD_SIDES, DICE
from cosmos_gui.ui.input.gestures import Drag
from cosmos_gui.ui.play import boards, names
from cosmos_gui.ui.twinkle.graph import paint_provisional
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Action, Tile

MISSION_CARD = 58


def supply(
    panel: Panel,
    box: QRectF,
    rules: Rules,
    dice: Sequence[OfferedDie],
    chosen: Collection[str],
    tap: Callable[[str], None],
    drag: Callable[[str], Drag],
) -> None:
    """A grid of colour by sides. In a game, the d8s lie on the central board."""
    heads, cells = rows(inset(box, 8), 20, 0, gap=2)
    about = {colour: pieces.about_category(rules, colour) for colour in COLOURS}
    in_a_game = any(die.value for die in dice)

    def painting(easel: Easel, area: QRectF) -> None:
        faces.paint_card(easel, area)
        for sides, cell in zip(SIDES, grid(heads.translated(-box.topLeft()), len(SIDES), 1, 2)):
            central = in_a_game and sides == BOARD_SIDES
            if central:
                easel.box(
                    QRectF(cell.x() - 1, 5, cell.width() + 2, area.height() - 10),
                    easel.theme.sheet,
                    easel.theme.muted,
                )
            easel.text(cell, shape_name(sides), 14, easel.theme.muted, CENTRE, bold=central)

    panel.picture("supply", box, painting, look=in_a_game).lower()
    places = dict(zip(DICE, grid(cells, len(SIDES), len(COLOURS), 2)))
    for die in dice:
        tile = panel.tile(
            die.id,
            places[die.id],
            partial(paint_loose_die, die.id, die.value, die.there),
            die.name,
            about[DICE[die.id][0]],
            partial(tap, die.id),
            drag=drag(die.id),
            look=die.name,
        )
        tile.setCheckable(True)
        tile.setChecked(die.id in chosen)


def paint_loose_die(die: str, value: int | None, usable: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
    theme = easel.theme
    if tile.isChecked():
        easel.box(box, faded(theme.accent, 0.22), theme.accent, 2.5)
    elif tile.lit and usable:
        easel.box(box, theme.raised)
    easel.setOpacity(1 if usable else 0.4 if value else 0.2)
    paint_die(easel, box.center(), min(box.width(), box.height()) * 0.88, die, value)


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
    tally, sky = pieces.tally(state, seat), state.skies[seat]
    settled, open_ = tally

    def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
        theme = easel.theme
        faces.paint_card(easel, box, tile.lit, marked)
        top, picture = rows(inset(box, 4), 26, 0, gap=0)
        name, score, *more = columns(inset(top, 6, 0), 0, 36, *[44] * bool(open_), gap=4)
        easel.text(names.paint_face(easel, name, player, seat), player.name, 16, bold=True, wrap=True)
        easel.text(score, str(settled), 19, theme.accent, RIGHT, bold=True)
        if more:
            paint_provisional(easel, inset(more[0], 0, 2), f"+{open_}")
        if detail:
            picture, words = rows(picture, 0, 18, gap=0)
            easel.text(inset(words, 6, 0), detail, 13, theme.muted, bold=True)
        if picture.height() > 40:
            boards.paint(easel, picture, state, seat, player)

    about = tr("Press to look at {name}'s sky.", name=player.name)
    said = f"{player.name}: {tally.words}"
    panel.tile(
        f"seat:{seat}",
        box,
        painting,
        said,
        f"{about} {detail}",
        press,
        look=(tuple(sky), player, said, marked, detail),
    )


def mission_card(panel: Panel, box: QRectF, goal: Goal, press: Action | None = None) -> None:
    def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
        theme = easel.theme
        faces.paint_card(easel, box, tile.lit)
        title, text, standing = rows(inset(box, 10, 3), 20, 0, 0, gap=0)
        name, mine, badge = columns(title, 0, 76, 22, gap=4)
        easel.text(name, goal.name, 15, bold=True)
        easel.text(mine, goal.mine, 13, theme.muted, RIGHT)
        easel.disc(badge.center(), 10, theme.accent)
        easel.text(badge, str(goal.points), 15, theme.on_accent, CENTRE, bold=True)
        easel.text(text, goal.text, 13)
        if goal.share:
            paint_icon(easel, "crown", QPointF(standing.x() + 7, standing.center().y()), 14, theme.accent)
        easel.text(standing.adjusted(20 * bool(goal.share), 0, 0, 0), goal.standing, 13, theme.muted)

    said = f"{goal.name}. {goal.text}: {goal.standing}"
    panel.tile(f"mission:{goal.key}", box, painting, said, goal.about, press, look=goal)
