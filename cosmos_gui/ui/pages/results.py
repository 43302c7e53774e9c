"""The score sheet, which builds line by line to the winner."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.game import winners
from cosmos_gui.core.words import label, listed, points, tr
from cosmos_gui.table.games import TWINKLE
from cosmos_gui.table.pad_table import PadTable
from cosmos_gui.ui import bests, boards
from cosmos_gui.ui.game_screen import GameScreen
from cosmos_gui.ui.kit.layout import columns, rows, stack
from cosmos_gui.ui.kit.motion import Tween
from cosmos_gui.ui.kit.tile import Action, Tile

if TYPE_CHECKING:
    from cosmos_gui.ui.window import Window

_LABELS = 116


class Results(GameScreen):
    def __init__(self, shell: "Window") -> None:
        super().__init__(shell)
        state = self.table.state
        if not isinstance(self.table, PadTable):
            self.table.mark_seen()
        self._scores = [state.score(seat) for seat in range(len(state.players))]
        self._winners = winners(state)
        voted = getattr(getattr(state, "deal", None), "vote", False)
        self._lines = [name for name in state.rules.categories if name != "vote" or voted]
        self._seat = self._winners[0]
        self._lit: str | None = None
        self._verdict = bests.verdict(shell.settings, self.table) if shell.saver else ""
        self._tally = Tween(self, self._counted, even=True)
        self._tally.run(shell.lasting(260 * len(self._lines)))
        self._shown = self._lines_counted

    @property
    def _lines_counted(self) -> int:
        return int(self._tally.at * len(self._lines))

    def _counted(self) -> None:
        if self._shown != self._lines_counted:
            self._shown = self._lines_counted
            self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tally.finish()

    def _point(self, seat: int | None, category: str | None, on: bool) -> None:
        self._seat = self._seat if seat is None else seat
        self._lit = category if on else None
        self.refresh()

    def _headline(self) -> str:
        total = points(self._scores[self._winners[0]].total)
        if len(self._scores) == 1:
            return f"{total}! {self._verdict}"
        names = listed(map(self.name, self._winners))
        if len(self._winners) > 1:
            return tr("{names} share the win, with {points}!", names=names, points=total)
        return tr("{name} wins, with {points}!", name=names, points=total)

    def compose(self, head: QRectF, body: QRectF) -> None:
        done, table = self._shown == len(self._lines), self.table
        width = min(body.height() - 34, body.width() - _LABELS - 100 * max(len(self._scores), 5))
        left, right = self.sides(body, width, 0)
        picture, caption = rows(left, 0, 28, gap=6)
        seat = self._seat if done else 0
        player = table.players[seat]
        board = self.tile(
            "board",
            picture,
            lambda easel, box, _: self._paint_board(seat, easel, box),
            player.name,
            look=(seat, self._lit, player),
        )
        board.probe = partial(boards.about_at, table.state, seat, QRectF(QPointF(), picture.size()))
        self.text(
            "caption",
            caption,
            " · ".join(filter(None, (player.name, player.title))),
            19,
            align=CENTRE,
            bold=True,
        )
        sheet, actions = rows(right, 0, 54)
        self._sheet(sheet, done)
        self._actions(actions)
        status = (
            tr("Deal {number}", number=table.deal_number)
            if hasattr(table, "deal_number")
            else tr("Final scores")
        )
        self.bar(
            head, status, self._headline() if done else tr("Adding up…"), ink="accent" if done else "text"
        )

    def _paint_board(self, seat: int, easel: Easel, box: QRectF, lights: bool = True) -> None:
        lit = self._scores[seat].pieces(self._lit) if self._lit and lights else None
        boards.paint(easel, box, self.table.state, seat, self.table.players[seat], lit)

    def _sheet(self, box: QRectF, done: bool) -> None:
        self.card("sheet", box)
        top, middle, bottom = rows(inset(box, 10), 124, 0, 50, gap=4)

        def cells(line: QRectF) -> list[QRectF]:
            words, rest = columns(line, _LABELS, 0, gap=0)
            return [words, *grid(rest, len(self._scores), 1, 2)]

        for seat, cell in enumerate(cells(top)[1:]):
            painting = partial(
                self._paint_head, seat, done and seat in self._winners and len(self._scores) > 1
            )
            self.tile(
                f"seat:{seat}",
                cell,
                painting,
                self.name(seat),
                self.name(seat),
                point=partial(self._point, seat, None),
            )
        for number, (category, line) in enumerate(zip(self._lines, stack(middle, len(self._lines), 70, 0))):
            texts = [
                label(category),
                *(str(score.points[category]) if number < self._shown else "" for score in self._scores),
            ]
            for column, (text, cell) in enumerate(zip(texts, cells(line))):
                owner = column - 1 if column else None
                painting = partial(_paint_cell, text, owner is None, number % 2 == 0, category == self._lit)
                name = text if owner is None else f"{self.name(owner)}, {label(category)}: {text}"
                self.tile(
                    f"{category}:{owner}",
                    cell,
                    painting,
                    name,
                    point=partial(self._point, owner, category),
                    look=(text, category == self._lit),
                )
        words, *totals = cells(bottom)
        self.text("total", inset(words, 8, 0), tr("Total"), 20, bold=True)
        for seat, (score, cell) in enumerate(zip(self._scores, totals)):
            so_far = sum(score.points[category] for category in self._lines[: self._shown])
            self.text(
                f"total:{seat}",
                cell,
                str(so_far),
                30,
                "accent" if done and seat in self._winners else "text",
                CENTRE,
                bold=True,
            )

    def _paint_head(self, seat: int, crowned: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
        above, name = rows(box, 0, 38, gap=0)
        picture = square(above.center(), min(above.width(), above.height()) - 6)
        self._paint_board(seat, easel, picture, seat != self._seat)
        easel.text(inset(name, 2, 0), self.name(seat), 15, None, CENTRE, bold=True, wrap=True)
        if crowned:
            corner = picture.topRight() + QPointF(-12, 12)
            easel.disc(corner, 14, easel.theme.accent)
            paint_icon(easel, "crown", corner, 19, easel.theme.on_accent)

    def _actions(self, box: QRectF) -> None:
        from cosmos_gui.ui import launch

        shell, table = self.shell, self.table
        actions: dict[str, tuple[str, Action]] = {
            "poster": (tr("Poster"), lambda: shell.visit("pages.posters:Posters", self._seat))
        }
        if isinstance(table, PadTable):
            actions["edit"] = (
                tr("Back to the skies"),
                lambda: table.edit(table.state.changed(finished=False)),
            )
        else:
            actions["history"] = (tr("Replay"), partial(shell.visit, "pages.history:History"))
            if table.game is TWINKLE:
                actions["what if"] = (tr("What if?"), partial(launch.what_if, shell))
        if shell.saver:
            actions["rematch"] = (
                tr("Next game") if isinstance(table, PadTable) else tr("Rematch"),
                partial(launch.rematch, shell),
            )
        else:
            actions["real game"] = (
                tr("Play for real"),
                partial(shell.visit, "pages.new_game:NewGame", table.game.name),
            )
        cells = grid(box, len(actions), 1)
        for (key, (text, press)), cell in zip(actions.items(), cells):
            self.button(key, cell, text, press, "primary" if cell is cells[-1] else "plain")


def _paint_cell(
    text: str, heading: bool, banded: bool, lit: bool, easel: Easel, box: QRectF, tile: Tile
) -> None:
    theme = easel.theme
    if lit or banded:
        easel.box(
            box, faded(theme.accent, 0.3 if tile.lit else 0.14) if lit else faded(theme.line, 0.18), radius=4
        )
    if heading:
        easel.text(inset(box, 8, 0), text, 16)
    else:
        easel.text(box, text, 18, theme.muted if text == "0" else None, CENTRE, bold=text != "0")
