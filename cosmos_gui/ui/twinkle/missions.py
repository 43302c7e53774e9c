"""Choosing the missions of a new game or a score pad. A score pad also takes the table's own."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import RIGHT, TOP, Easel, grid, inset
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.core.words import tr
from cosmos_gui.present.twinkle import pieces, score_pad
from cosmos_gui.present.twinkle.pieces import MissionChoice
from cosmos_gui.twinkle.editor.score_pad import MOST_OWN_MISSIONS, OwnMission
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.play.open_game import OpenScorePad
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.stepper import stepper
from cosmos_gui.ui.widgets.tile import Tile

Choose = Callable[[tuple[str, ...]], None]
_ACROSS, _HEADING = 5, 24


def _deck(page: Page, box: QRectF, rules: Rules, now: tuple[str, ...], choose: Choose) -> None:
    """Every mission as a card, tier by tier."""
    groups = pieces.deck(rules, now).groups
    lines = [-(-len(group.missions) // _ACROSS) for group in groups]
    height = min((box.height() - (_HEADING + 8) * len(groups)) / max(sum(lines), 1), 92)
    for group, count, band in zip(groups, lines, rows(box, *(_HEADING + height * count for count in lines))):
        heading, cards = rows(band, _HEADING, 0, gap=0)
        page.text(f"tier:{group.title}", heading, group.title, 15, "muted", bold=True)
        for card, cell in zip(group.missions, grid(cards, _ACROSS, count)):
            toggle = partial(choose, pieces.with_mission(rules, now, card.id, not card.chosen))
            tile = page.tile(
                card.id, cell, partial(_paint_card, card), f"{card.name}: {card.goal}", card.about, toggle
            )
            tile.setCheckable(True)
            tile.setChecked(card.chosen)


def _paint_card(card: MissionChoice, easel: Easel, box: QRectF, tile: Tile) -> None:
    faces.paint_card(easel, box, tile.lit, card.chosen)
    title, goal = rows(inset(box, 12, max((box.height() - 64) / 2, 2)), min(box.height() * 0.4, 26), 0, gap=0)
    name, tick, points = columns(title, 0, 20, 20, gap=2)
    easel.text(name, card.name, 16, bold=True)
    if card.chosen:
        paint_icon(easel, "tick", tick.center(), 18, easel.theme.accent)
    easel.text(points, str(card.points), 17, easel.theme.accent, RIGHT, bold=True)
    easel.text(goal, card.goal, 14, easel.theme.muted, TOP, wrap=True)


class MissionsToPlay(Page):
    """For a new game."""

    def __init__(self, shell: Frame, rules: Rules, chosen: tuple[str, ...], choose: Choose) -> None:
        super().__init__(shell)
        self._rules, self._chosen, self._choose = rules, chosen, choose

    def _change(self, chosen: tuple[str, ...]) -> None:
        self._chosen = chosen
        self._choose(chosen)
        self.refresh()

    def compose(self, head: QRectF, body: QRectF) -> None:
        cards, foot = rows(centred(body, 1220, 520), 0, 50, gap=24)
        deck = pieces.deck(self._rules, self._chosen)
        self.text("hint", self.heading(head, deck.title), deck.hint, 16, "muted", RIGHT)
        _deck(self, cards, self._rules, self._chosen, self._change)
        self.button("done", centred(foot, 240, 50), tr("Done"), self.shell.back, "primary")


def of_score_pad(page: Page, box: QRectF, opened: OpenScorePad) -> QRectF:
    """The deck, and the table's own missions. Returns the area for the button that goes on."""
    pad = opened.state
    own = pad.layout.own_missions
    cards, *lines, foot = rows(box, 0, *[42] * len(own), 50)
    _deck(page, cards, pad.rules, pad.missions, lambda chosen: _change(opened, missions=chosen))
    for number, line in enumerate(lines):
        _own(page, line, opened, number)
    add, _, onward = columns(foot, 280, 0, 280)
    if len(own) < MOST_OWN_MISSIONS:

        def one_more() -> None:
            now = opened.state
            _change(opened, own_missions=(*now.layout.own_missions, score_pad.own_mission(now.rules)))

        text, about = score_pad.adding_a_mission()
        page.button("add", add, text, one_more, "quiet", icon="plus", about=about)
    return onward


def _change(opened: OpenScorePad, **changes: object) -> None:
    opened.edit(opened.state.changed(**changes))


def _own(page: Page, line: QRectF, opened: OpenScorePad, number: int) -> None:
    pad = opened.state
    mission = pad.layout.own_missions[number]

    def put(*instead: OwnMission) -> None:
        own = opened.state.layout.own_missions
        _change(opened, own_missions=(*own[:number], *instead, *own[number + 1 :]))

    def alter(field: str, value: Any) -> None:
        if own := opened.state.layout.own_missions[number:]:
            put(replace(own[0], **{field: value}))

    name, points, winners, remove = columns(line, 300, 150, 0, 46)
    page.field(f"own:{number}", name, tr("Name"), mission.name, partial(alter, "name"))
    stepper(page, f"points:{number}", points, tr("Points"), mission.points, partial(alter, "points"))
    for seat, (player, cell) in enumerate(zip(pad.players, grid(winners, pad.rules.play.most_players, 1))):
        toggle = partial(alter, "winners", tuple(sorted(set(mission.winners) ^ {seat})))
        about = score_pad.about_winning(player.name)
        page.button(
            f"won:{number}:{seat}", cell, player.name, toggle, on=seat in mission.winners, about=about
        )
    page.button(f"remove:{number}", remove, tr("Remove"), put, "quiet", icon="clear")
