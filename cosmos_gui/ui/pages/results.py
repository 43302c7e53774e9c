"""The score sheet, after the finale of a game that has just ended."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent

from cosmos_gui.art.board import painter_of
from cosmos_gui.art.easel import CENTRE, Easel, grid, inset, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.words import tr
from cosmos_gui.present import history, results, scores
from cosmos_gui.present.screen import ScoreChart
from cosmos_gui.present.tellers import ScoreLine
from cosmos_gui.ui.pages import bests, chart
from cosmos_gui.ui.pages.finale import FinaleTurns
from cosmos_gui.ui.play import boards, launch, names, routes, sounds
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.game_page import GamePage
from cosmos_gui.ui.play.open_game import LaptopClient, OpenGame
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.tile import Action, Tile

_LABELS = 150


class ResultsPage(GamePage):
    def __init__(self, shell: Frame, open_game: OpenGame, just_ended: bool) -> None:
        super().__init__(shell, open_game)
        self._front = shell.boxes[open_game.shown.state.rules.game].front()
        self.follow()
        self._seat = self._results.winners[0]
        self._lit: ScoreLine | None = None
        self._charting = False
        self._best = ""
        if isinstance(open_game, LaptopClient) and not open_game.guided:
            self._best = bests.verdict(shell.settings, open_game.laptop)
        self._finale: FinaleTurns | None = None
        if just_ended and shell.settings.motion:
            self._start_finale()
        elif just_ended:
            sounds.play(shell.settings, "finale")

    def follow(self) -> None:
        screen = self.present(self.open_game.shown)
        assert screen.results
        self._status, self._results = screen.status, screen.results
        self._lines = scores.lines(self.open_game.shown.state)  # With the pieces that each lights up.
        self._by_round: ScoreChart | None = None

    def _start_finale(self) -> None:
        self._finale = FinaleTurns(self, self._results, self._end_finale)
        self.refresh()

    def _end_finale(self) -> None:
        self._finale = None
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._finale and not event.spontaneous():
            self._finale.stop()
            self._finale = None

    def key(self, event: QKeyEvent) -> bool:
        if self._finale and event.key() == Qt.Key.Key_Escape:
            self._finale.end()
            return True
        return False

    def _point(self, seat: int | None, line: ScoreLine | None, on: bool) -> None:
        self._seat = self._seat if seat is None else seat
        self._lit = line if on else None
        self.refresh()

    def _chart(self, on: bool) -> None:
        self._charting = on
        self.refresh()

    def compose(self, head: QRectF, body: QRectF) -> None:
        if self._finale:
            self._finale.build()
            return
        shown, open_game = self.open_game.shown, self.open_game
        width = min(body.height() - 52, body.width() - _LABELS - 96 * max(len(shown.players), 5))
        left, right = self.sides(body, width, 0)
        picture, caption = rows(left, 0, 44, gap=8)
        if isinstance(open_game, LaptopClient) and len(open_game.laptop.steps) > 1:
            caption, tabs = columns(caption, 0, 210)
            self.choices("view", tabs, {False: tr("Picture"), True: tr("Chart")}, self._charting, self._chart)
        if isinstance(open_game, LaptopClient) and self._charting:
            self._by_round = self._by_round or results.chart(open_game.laptop)
            painting = partial(chart.paint, self._by_round, shown.players)
            self.picture("chart", picture, painting, self._by_round.described)
        else:
            self._board(picture, caption)
        sheet, actions = rows(right, 0, 54)
        self._sheet(sheet)
        status = history.deal(open_game.laptop) if isinstance(open_game, LaptopClient) else ""
        self._actions(actions)
        again = [(tr("Watch the finale"), self._start_finale)] * self.shell.settings.motion
        headline = f"{self._results.headline} {self._best}".strip()
        self.bar(head, status or self._status, headline, again, "accent")

    def _board(self, picture: QRectF, caption: QRectF) -> None:
        state, seat, line = self.open_game.shown.state, self._seat, self._lit
        player, painting = self.players[seat], partial(self._paint_board, seat, True)
        board = self.tile("board", picture, painting, player.name, look=(seat, line, player))
        board.probe = partial(painter_of(state).about, state, seat, QRectF(QPointF(), picture.size()))
        name = " · ".join(filter(None, (player.name, player.title)))
        self.text("caption", inset(caption, 6, 0), name, 19, bold=True)

    def _paint_board(self, seat: int, lights: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
        line = self._lit if lights else None
        lit = line.pieces[seat] if line and (line.pieces[seat] or not line.points[seat]) else None
        boards.paint(easel, box, self.open_game.shown.state, seat, self.players[seat], lit)

    def _sheet(self, box: QRectF) -> None:
        self.card("sheet", box)
        seats = range(len(self.players))
        top, middle, bottom = rows(inset(box, 10), 124 if len(self._lines) < 12 else 100, 0, 50, gap=4)

        def cells(line: QRectF) -> list[QRectF]:
            words, rest = columns(line, _LABELS, 0, gap=0)
            return [words, *grid(rest, len(seats), 1, 2)]

        for seat, cell in enumerate(cells(top)[1:]):
            painting = partial(self._paint_head, seat, seat in self._results.winners and len(seats) > 1)
            name = self.name(seat)
            self.tile(f"seat:{seat}", cell, painting, name, name, point=partial(self._point, seat, None))
        for number, (line, row) in enumerate(
            zip(self._lines, stack(middle, max(len(self._lines), 1), 56, 0))
        ):
            texts = [line.name, *map(str, line.points)]
            for owner, text, cell in zip((None, *seats), texts, cells(row)):
                lit, prize = line == self._lit, line.key != line.category
                self.tile(
                    f"{line.key}:{owner}",
                    cell,
                    partial(_paint_cell, text, owner is None, prize, number % 2 == 0, lit),
                    text if owner is None else f"{self.name(owner)}, {line.name}: {text}",
                    line.about and f"{line.name}: {line.about}",
                    point=partial(self._point, owner, line),
                    look=(text, lit),
                )
        words, *totals = cells(bottom)
        self.text("total", inset(words, 8, 0), self._results.total, 20, bold=True)
        for seat, cell in enumerate(totals):
            total = sum(line.points[seat] for line in self._lines)
            ink = "accent" if seat in self._results.winners else "text"
            self.text(f"total:{seat}", cell, str(total), 30, ink, CENTRE, bold=True)

    def _paint_head(self, seat: int, crowned: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
        above, name = rows(box, 0, 38, gap=0)
        picture = square(above.center(), min(above.width(), above.height()) - 6)
        self._paint_board(seat, seat != self._seat, easel, picture, tile)
        names.paint_centred(easel, inset(name, 2, 0), self.players[seat], seat, 15)
        if crowned:
            corner = picture.topRight() + QPointF(-12, 12)
            easel.disc(corner, 14, easel.theme.accent)
            paint_icon(easel, "crown", corner, 19, easel.theme.on_accent)

    def _actions(self, box: QRectF) -> None:
        shell, open_game = self.shell, self.open_game
        actions: dict[str, tuple[str, Action]] = {
            "poster": (
                tr("Poster"),
                lambda: shell.visit(routes.Posters(None if self.players[self._seat].bot else self._seat)),
            )
        }
        if isinstance(open_game, LaptopClient):
            actions["review"] = (tr("Review"), partial(shell.visit, routes.Review()))
            actions["history"] = (tr("Replay"), partial(shell.visit, routes.History()))
        actions |= self._front.afterwards(shell)
        if isinstance(open_game, LaptopClient) and open_game.guided:
            actions["real game"] = (
                tr("Play for real"),
                partial(shell.visit, routes.NewGame(open_game.game.name)),
            )
        elif isinstance(open_game, LaptopClient):
            actions["rematch"] = (tr("Rematch"), partial(launch.rematch, shell, open_game))
        cells = grid(box, len(actions), 1)
        for (key, (text, press)), cell in zip(actions.items(), cells):
            self.button(key, cell, text, press, "primary" if cell is cells[-1] else "plain")


def _paint_cell(
    text: str, heading: bool, prize: bool, banded: bool, lit: bool, easel: Easel, box: QRectF, tile: Tile
) -> None:
    theme = easel.theme
    if lit or banded:
        easel.box(
            box, faded(theme.accent, 0.3 if tile.lit else 0.14) if lit else faded(theme.line, 0.18), radius=4
        )
    if heading:
        easel.text(inset(box, 8, 0), text, 16, theme.good if prize else None, bold=prize)
    else:
        easel.text(box, text, 18, theme.muted if text == "0" else None, CENTRE, bold=text != "0")
