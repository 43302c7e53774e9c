"""Choosing the missions of a new game or a pad. A pad also takes the table's own."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import RIGHT, grid
from cosmos_gui.core.words import tr
from cosmos_gui.twinkle.editor.score_pad import MOST_OWN_MISSIONS, OwnMission, ScorePad
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.play.open_game import OpenScorePad
from cosmos_gui.ui.twinkle import pieces
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.stepper import stepper

Choose = Callable[[tuple[str, ...]], None]


def _deck(page: Page, head: QRectF, box: QRectF, rules: Rules, now: tuple[str, ...], choose: Choose) -> None:
    """Every mission as a card. One too many takes the place of the first."""
    most, missions = rules.play.most_missions, rules.missions
    hint = tr("Tap up to {most} to put them on the table.", most=most)
    page.text("hint", page.heading(head, tr("Missions")), hint, 16, "muted", RIGHT)
    for (name, mission), cell in zip(missions.items(), grid(box, 4, max(-(-len(missions) // 4), 4))):
        goal, others = wording.goal(mission), tuple(other for other in now if other != name)
        toggled = others if name in now else (*now, name)[max(len(now) + 1 - most, 0) :]
        painting = partial(pieces.paint_mission, goal, tr(mission.name), mission.points, False)
        about = wording.about_mission(mission, rules.contest)
        tile = page.tile(name, cell, painting, goal, about, partial(choose, toggled))
        tile.setCheckable(True)
        tile.setChecked(name in now)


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
        cards, foot = rows(centred(body, 1180, 440), 0, 50, gap=24)
        _deck(self, head, cards, self._rules, self._chosen, self._change)
        self.button("done", centred(foot, 240, 50), tr("Done"), self.shell.back, "primary")


class Missions(Page):
    def __init__(self, shell: Frame, table: OpenScorePad) -> None:
        super().__init__(shell)
        self._table = table

    @property
    def _pad(self) -> ScorePad:
        return self._table.state

    def _change(self, **changes: object) -> None:
        self._table.edit(self._pad.changed(**changes))
        self.refresh()

    def _alter(self, number: int, field: str, value: Any) -> None:
        own = list(self._pad.layout.own_missions)
        own[number] = replace(own[number], **{field: value})
        self._change(own_missions=tuple(own))

    def compose(self, head: QRectF, body: QRectF) -> None:
        pad, own = self._pad, self._pad.layout.own_missions
        cards, title, lines, foot = rows(centred(body, 1180, 640), 0, 34, 156, 50, gap=12)
        _deck(self, head, cards, pad.rules, pad.missions, lambda chosen: self._change(missions=chosen))
        missions = pad.rules.missions
        self.text("own", title, tr("Missions of your own: a name, the points, and who won"), 18, bold=True)
        cells = stack(lines, MOST_OWN_MISSIONS, 46)
        for number, (mission_of_ours, line) in enumerate(zip(own, cells)):
            self._own(line, number, mission_of_ours)
        if len(own) < MOST_OWN_MISSIONS:
            more = partial(
                self._change,
                own_missions=(
                    *own,
                    OwnMission(tr("Our mission"), next(iter(missions.values())).points if missions else 0),
                ),
            )
            self.button(
                "add", columns(cells[len(own)], 300, 0)[0], tr("Add a mission of our own"), more, icon="plus"
            )
        self.button("done", centred(foot, 240, 50), tr("Done"), self.shell.back, "primary")

    def _own(self, line: QRectF, number: int, mission: OwnMission) -> None:
        pad, own = self._pad, self._pad.layout.own_missions
        name, points, winners, remove = columns(line, 300, 150, 0, 46)
        self.field(f"own:{number}", name, tr("Name"), mission.name, partial(self._alter, number, "name"))
        stepper(
            self,
            f"points:{number}",
            points,
            tr("Points"),
            mission.points,
            partial(self._alter, number, "points"),
        )
        for seat, (player, cell) in enumerate(
            zip(pad.players, grid(winners, pad.rules.play.most_players, 1))
        ):
            toggle = partial(self._alter, number, "winners", tuple(sorted(set(mission.winners) ^ {seat})))
            self.button(f"won:{number}:{seat}", cell, player.name, toggle, on=seat in mission.winners)
        without = partial(self._change, own_missions=own[:number] + own[number + 1 :])
        self.button(f"remove:{number}", remove, tr("Remove this mission"), without, "quiet", icon="clear")
