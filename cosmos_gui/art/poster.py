"""Pages for the fridge. A page's units are quarter millimetres."""

import datetime
from dataclasses import dataclass, replace
from typing import Any, Protocol

from PySide6.QtCore import QDate, QLineF, QLocale, QPointF, QRectF

from cosmos_gui.art import board, objects, sheet
from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.easel import CENTRE, TOP, Easel, grid, inset
from cosmos_gui.art.theme import NIGHT, PAPER, Theme
from cosmos_gui.core.game import Player, Scored, winners
from cosmos_gui.core.words import label, points, tr
from cosmos_gui.table.record import Setup, game_of
from cosmos_gui.universe import wording
from cosmos_gui.universe.rules import Rules

UNITS_PER_MM = 4
INK_SAVING = replace(PAPER, table="#ffffff", sheet="#ffffff", panel="#ffffff")


class Pictured(Protocol):
    """A table, or a snapshot of one."""

    @property
    def state(self) -> Scored: ...
    @property
    def players(self) -> tuple[Player, ...]: ...
    @property
    def setup(self) -> Setup: ...


@dataclass(frozen=True)
class Poster:
    state: Scored
    players: tuple[Player, ...]
    game: str
    date: str
    seat: int | None
    theme: Theme

    @classmethod
    def of(cls, table: Pictured, seat: int | None, ink_saving: bool) -> "Poster":
        day = QDate.fromString(table.setup.date or datetime.date.today().isoformat(), "yyyy-MM-dd")
        return cls(
            table.state,
            table.players,
            tr(game_of(table.state.rules.game).title),
            QLocale().toString(day, "d MMMM yyyy"),
            0 if len(table.players) == 1 else seat,
            INK_SAVING if ink_saving else NIGHT,
        )

    @property
    def title(self) -> str:
        one, everyone = board.look_of(self.state).titles()
        return everyone if self.seat is None else self.players[self.seat].title or one

    def paint(self, easel: Easel, page: QRectF) -> None:
        theme = easel.theme = self.theme
        easel.fillRect(page, theme.table)
        if theme.dark:
            easel.glow(QPointF(page.width() * 0.2, 120), 520, "#3b4bd0", 0.3)
            easel.glow(QPointF(page.width() * 0.9, page.height() - 140), 520, "#8a3bd0", 0.24)
        easel.stardust(page, 320, 1.1)
        easel.box(inset(page, 26), None, theme.accent, 1, 6)
        left, width = 64, page.width() - 128
        easel.text(QRectF(left, 58, width, 26), self.game.upper(), 16, theme.accent, CENTRE, bold=True)
        easel.text(QRectF(left, 84, width, 74), self.title, 54, None, CENTRE, bold=True)
        area = QRectF(left, 176, width, page.height() - 176 - 92)
        if self.seat is None:
            self._paint_table(easel, area)
        else:
            self._paint_one(easel, area, self.seat)
        foot = page.height() - 66
        easel.text(QRectF(page.center().x() - 110, foot - 14, 220, 28), self.date, 17, theme.muted, CENTRE)
        for side in (-1, 1):
            easel.style(None, theme.line)
            easel.drawLine(
                QLineF(page.center().x() + side * 140, foot, page.center().x() + side * width / 2, foot)
            )
            paint_star(easel, QPointF(page.center().x() + side * 124, foot), 7, theme.accent)

    def _result(self, seat: int) -> str:
        total = points(self.state.score(seat).total)
        won = len(self.players) > 1 and seat in winners(self.state)
        return tr("{points} · winner", points=total) if won else total

    def _paint_one(self, easel: Easel, area: QRectF, seat: int) -> None:
        theme, player = easel.theme, self.players[seat]
        easel.text(
            QRectF(area.x(), area.y() - 18, area.width(), 40),
            tr("by {name}", name=player.name),
            27,
            theme.muted,
            CENTRE,
        )
        side = min(area.width(), area.height() - 184)
        picture = QRectF(area.center().x() - side / 2, area.y() + 44, side, side)
        board.paint_board(easel, self.state, seat, player, picture)
        below = QRectF(area.x(), picture.bottom() + 16, area.width(), 54)
        easel.text(below, self._result(seat), 38, theme.accent, CENTRE, bold=True)
        earned = {name: value for name, value in self.state.score(seat).points.items() if value}
        row = QRectF(0, below.bottom() + 10, min(area.width(), 96 * len(earned)), 54)
        row.moveLeft(area.center().x() - row.width() / 2)
        for cell, (name, value) in zip(grid(row, max(len(earned), 1), 1, 4), earned.items()):
            easel.text(cell.adjusted(0, 0, 0, -22), str(value), 25, None, CENTRE, bold=True)
            easel.text(cell.adjusted(0, 32, 0, 0), label(name), 13, theme.muted, CENTRE)

    def _paint_table(self, easel: Easel, area: QRectF) -> None:
        for seat, cell in enumerate(board.look_of(self.state).cells(area, len(self.players), 58, 20)):
            player = self.players[seat]
            board.paint_board(easel, self.state, seat, player, cell.adjusted(0, 0, 0, -58))
            name = f"{player.name} · {player.title}" if player.title else player.name
            easel.text(
                QRectF(cell.x(), cell.bottom() - 54, cell.width(), 30), name, 22, None, CENTRE, bold=True
            )
            easel.text(
                QRectF(cell.x(), cell.bottom() - 25, cell.width(), 24),
                self._result(seat),
                17,
                easel.theme.accent,
                CENTRE,
            )


@dataclass(frozen=True)
class BlankSheet:
    """A sheet and the object key at true size, for a pencil."""

    rules: Rules

    def paint(self, easel: Easel, page: QRectF) -> None:
        theme, rules = INK_SAVING, self.rules
        easel.theme = theme
        easel.fillRect(page, theme.table)
        side = rules.sheet.size * UNITS_PER_MM
        paper = QRectF(max(min(40, (page.width() - side) / 2), 0), 84, side, side)
        easel.text(QRectF(paper.x(), 40, 300, 36), tr("Dice with the Universe"), 24, bold=True)
        easel.text(QRectF(paper.x() + 310, 44, 260, 36), tr("Name") + " " + "_" * 22, 14, theme.muted)
        easel.save()
        easel.setTransform(sheet.onto(rules, paper), True)
        sheet.paint_paper(easel, rules)
        easel.restore()
        kinds = sorted(rules.objects.values(), key=lambda kind: (kind.form != "body", kind.form == "belt"))
        beside = QRectF(paper.right() + 12, 44, page.width() - paper.right() - 44, paper.bottom() - 44)
        small = [kind for kind in kinds if kind.span <= 14 and beside.width() > 150][:7]
        for kind, cell in zip(small, grid(beside, 1, max(len(small), 1), 2)):
            objects.paint_picture(
                easel, rules, kind, QRectF(cell.x(), cell.y(), 66, cell.height()), UNITS_PER_MM
            )
            self._caption(easel, kind, cell.adjusted(72, 12, 0, 0))
        rest = [kind for kind in kinds if kind not in small]
        below = QRectF(36, paper.bottom() + 20, page.width() - 72, page.height() - paper.bottom() - 150)
        rows = 1 + (len(rest) - 1) // 5
        for kind, cell in zip(rest, grid(below, min(len(rest), 5) or 1, max(rows, 1))):
            height = min(cell.height() - 76, 160)
            objects.paint_picture(
                easel, rules, kind, QRectF(cell.x(), cell.y(), cell.width(), height), UNITS_PER_MM
            )
            self._caption(easel, kind, cell.adjusted(6, height + 4, 0, 0))
        note = tr(
            "Nothing overlaps, except comet trails. Print at 100%: the sheet is {size:g} mm wide.",
            size=rules.sheet.size,
        )
        foot = QRectF(40, page.height() - 112, page.width() - 80, 64)
        easel.text(foot, f"{wording.variety(rules)} {note}", 14, theme.muted, wrap=True)

    def _caption(self, easel: Easel, kind: Any, box: QRectF) -> None:
        easel.text(QRectF(box.x(), box.y(), box.width(), 18), tr(kind.name), 14, bold=True)
        easel.text(
            box.adjusted(0, 19, 0, 0),
            wording.scoring(self.rules, kind),
            12,
            easel.theme.muted,
            TOP,
            wrap=True,
        )
