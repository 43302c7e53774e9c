"""The score sheet, which builds line by line to the winner."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QMouseEvent

from cosmos_gui.art.board import look_of
from cosmos_gui.art.easel import CENTRE, Easel, grid, inset, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.game import winners
from cosmos_gui.core.words import label, listed, points, tr
from cosmos_gui.ui.kit.layout import columns, rows, stack
from cosmos_gui.ui.kit.motion import Tween
from cosmos_gui.ui.kit.tile import Action, Tile
from cosmos_gui.ui.pages import bests
from cosmos_gui.ui.play import boards, launch, routes
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.game_screen import GameScreen
from cosmos_gui.ui.play.sitting import Client, Sitting

_LABELS = 116


class Results(GameScreen):
    def __init__(self, shell: Frame, sitting: Sitting) -> None:
        super().__init__(shell, sitting)
        state = sitting.shown.state
        self._front = shell.boxes[state.rules.game].front()
        self._scores = [state.score(seat) for seat in range(len(state.players))]
        self._winners = winners(state)
        self._lines = [c for c in state.rules.categories if any(score.points[c] for score in self._scores)]
        self._seat = self._winners[0]
        self._lit: str | None = None
        self._verdict = (
            bests.verdict(shell.settings, self._front, sitting.shown)
            if isinstance(sitting, Client) and not sitting.guided
            else ""
        )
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
        done, table = self._shown == len(self._lines), self.sitting.shown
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
        board.probe = partial(
            look_of(table.state).about, table.state, seat, QRectF(QPointF(), picture.size())
        )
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
            tr("Deal {number}", number=table.setup.deal_number)
            if isinstance(self.sitting, Client)
            else tr("Final scores")
        )
        self.bar(
            head, status, self._headline() if done else tr("Adding up…"), ink="accent" if done else "text"
        )

    def _paint_board(self, seat: int, easel: Easel, box: QRectF, lights: bool = True) -> None:
        lit = self._scores[seat].pieces(self._lit) if self._lit and lights else None
        boards.paint(easel, box, self.sitting.shown.state, seat, self.players[seat], lit)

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
        shell, sitting = self.shell, self.sitting
        actions: dict[str, tuple[str, Action]] = {
            "poster": (tr("Poster"), lambda: shell.visit(routes.Posters(self._seat)))
        }
        if isinstance(sitting, Client):
            actions["history"] = (tr("Replay"), partial(shell.visit, routes.History()))
        actions |= self._front.afterwards(shell)
        if isinstance(sitting, Client) and sitting.guided:
            actions["real game"] = (
                tr("Play for real"),
                partial(shell.visit, routes.NewGame(sitting.game.name)),
            )
        elif isinstance(sitting, Client):
            actions["rematch"] = (tr("Rematch"), partial(launch.rematch, shell, sitting))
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
