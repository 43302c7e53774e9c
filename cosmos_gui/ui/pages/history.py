"""Stepping through a game, with every roll listed and tallied."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cosmos_gui.art import board
from cosmos_gui.art.dice import paint_die
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, gallery, grid, inset
from cosmos_gui.core.dice import sides_of
from cosmos_gui.core.game import State
from cosmos_gui.core.phrases import die_name, shape_name
from cosmos_gui.core.words import tr, tr_in
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import history
from cosmos_gui.ui.play import boards
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.motion import Tween
from cosmos_gui.ui.widgets.page import ARROWS
from cosmos_gui.ui.widgets.slider import Scrubber
from cosmos_gui.ui.widgets.tile import Tile

_PAGE = 8


class HistoryPage(Page):
    shows_boards = True

    def __init__(self, shell: Frame, shown: Snapshot[State]) -> None:
        super().__init__(shell)
        self._shown, self._steps, self._last = shown, shown.steps, len(shown.steps)
        self._rolls = [number for number, step in enumerate(self._steps) if step.move.faces]
        self._at, self._playing = self._last, False
        self._alone: int | None = None
        self._pen = Tween(self, self._drawn, even=True)
        self._pen.finished.connect(self._play_on)

    def _go(self, at: int) -> None:
        self._playing = False
        self._pen.run(0)
        self._at = min(max(at, 1), self._last)
        self.refresh()

    def _scrubbed(self, at: int) -> None:
        if at != self._at:
            self._go(at)

    def _play(self) -> None:
        playing = self._playing
        self._go(self._at if playing or self._at < self._last else 1)
        self._playing = not playing
        self._play_on()

    def _play_on(self) -> None:
        self._playing = self._playing and self._at < self._last
        if self._playing:
            self._at += 1
            seat = self._steps[self._at - 1].mover
            self._pen.run(650 if seat is not None and self._alone in (None, seat) else 30)
        self.refresh()

    def _drawn(self) -> None:
        if part := self.parts.get(f"seat:{self._steps[self._at - 1].mover}"):
            part.update()

    def _enlarge(self, seat: int) -> None:
        self._alone = seat if self._alone is None else None
        self.refresh()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in ARROWS and self.window().focusWidget() is self:
            self._go(self._at + sum(ARROWS[event.key()]))
            return True
        return False

    def compose(self, head: QRectF, body: QRectF) -> None:
        table, state = self._shown, self._steps[self._at - 1].state
        rest = self.heading(head, tr("History"))
        self.text("where", rest, history.place(table, self._at), 16, "muted", RIGHT)
        main, side = self.sides(body, 0, 330)
        pictures, words_box, controls = rows(main, 0, 30, 50)
        self.text("told", words_box, history.told(table, self._at), 18, align=CENTRE, bold=True)
        seats = list(range(len(table.players))) if self._alone is None else [self._alone]
        for seat, cell in zip(seats, gallery(pictures, len(seats), 28, shape=board.painter_of(state).shape)):
            about = tr("Press for a closer look, and again to see everyone.")
            self.tile(
                f"seat:{seat}",
                cell,
                partial(self._paint_seat, state, seat),
                table.players[seat].name,
                about,
                partial(self._enlarge, seat),
            )
        play, earlier, slider, later = columns(controls, 130, 50, 0, 50)
        self.button(
            "play",
            play,
            tr("Pause") if self._playing else tr_in("replay", "Play"),
            self._play,
            "primary",
            icon="pause" if self._playing else "play",
        )
        self.button(
            "earlier", earlier, tr("One move back"), lambda: self._go(self._at - 1), icon="back", repeats=True
        )
        scrubber = self.part("scrubber", slider, self._scrubber)
        scrubber.setValue(self._at)
        self.button(
            "later", later, tr("One move on"), lambda: self._go(self._at + 1), icon="next", repeats=True
        )
        self._side(side)

    def _scrubber(self, parent: QWidget) -> Scrubber:
        scrubber = Scrubber(parent, self.shell.gestures)
        scrubber.setAccessibleName(tr("Move"))
        scrubber.setRange(1, self._last)
        scrubber.setValue(self._at)
        scrubber.valueChanged.connect(self._scrubbed)
        return scrubber

    def _paint_seat(self, state: State, seat: int, easel: Easel, box: QRectF, tile: Tile) -> None:
        (picture, caption), player = rows(box, 0, 28, gap=0), self._shown.players[seat]
        if seat not in self._shown.boards:
            boards.paint_cover(easel, picture)
        elif self._steps[self._at - 1].mover == seat and self._pen.at < 1 and self.shell.settings.motion:
            boards.paint(easel, picture, self._steps[max(self._at - 2, 0)].state, seat, player)
            board.painter_of(state).paint_newest(easel, state, seat, picture, self._pen.at)
        else:
            boards.paint(easel, picture, state, seat, player)
        easel.text(caption, history.caption(self._shown, self._at, seat), 16, None, CENTRE, bold=True)

    def _side(self, box: QRectF) -> None:
        table, rolls = self._shown, self._rolls
        top, listing, notes, tally = rows(box, 36, _PAGE * 38, 38, 0, gap=6)
        reached = sum(number < self._at for number in rolls)
        page = max(min(reached - _PAGE // 2, len(rolls) - _PAGE), 0)
        title, back, on = columns(top, 0, 44, 44)
        self.text("rolls", title, tr("Rolls") if rolls else tr("No rolls yet"), 18, bold=True)
        self.button(
            "earlier rolls",
            back,
            tr("Earlier rolls"),
            lambda: self._go(rolls[page - 1] + 1),
            "quiet",
            icon="back",
            enabled=page > 0,
            repeats=True,
        )
        self.button(
            "later rolls",
            on,
            tr("Later rolls"),
            lambda: self._go(rolls[page + _PAGE] + 1),
            "quiet",
            icon="next",
            enabled=page + _PAGE < len(rolls),
            repeats=True,
        )
        for count, (number, cell) in enumerate(zip(rolls[page:], stack(listing, _PAGE, 36, 2)), page + 1):
            shown = self._steps[number].move.faces
            said = ", ".join(f"{die_name(die)}: {face}" for die, face in shown.items())
            roller = "" if (seat := self._steps[number].mover) is None else table.players[seat].name
            self.tile(
                f"roll:{count}",
                cell,
                partial(_paint_roll, count, roller, shown, count == reached),
                said,
                said,
                partial(self._go, number + 1),
            )
        self.text("takebacks", notes, history.takebacks(table), 14, "accent")
        counts = Counter(
            (sides_of(die), face) for number in rolls for die, face in self._steps[number].move.faces.items()
        )
        if counts:
            said = ", ".join(
                f"{shape_name(sides)} {face}: {count}" for (sides, face), count in sorted(counts.items())
            )
            self.picture("tally", tally, partial(_paint_tally, counts), said, ())


def _paint_roll(
    count: int, roller: str, shown: dict[str, int], current: bool, easel: Easel, box: QRectF, tile: Tile
) -> None:
    faces.paint_card(easel, box, tile.lit, current)
    easel.text(QRectF(10, 0, 34, box.height()), str(count), 15, easel.theme.muted, CENTRE, bold=True)
    for place, (die, face) in enumerate(shown.items()):
        paint_die(easel, QPointF(76 + place * 44, box.center().y()), 32, die, face)
    if roller:
        easel.text(box.adjusted(60 + len(shown) * 44, 0, -10, 0), roller, 15, None, RIGHT)


def _paint_tally(counts: Counter[tuple[int, int]], easel: Easel, box: QRectF) -> None:
    """How often each face came up, one row for each shape of die."""
    faces.paint_card(easel, box)
    shapes, theme = sorted({sides for sides, _ in counts}), easel.theme
    title, heads, lines = rows(inset(box, 10, 8), 22, 22, 0, gap=2)
    easel.text(title, tr("How often each face came up"), 15, bold=True)
    for face, cell in enumerate(grid(columns(heads, 34, 0, gap=0)[1], shapes[-1], 1, 0), 1):
        easel.text(cell, str(face), 13, theme.accent, CENTRE, bold=True)
    for sides, line in zip(shapes, stack(lines, len(shapes), 40, 0)):
        name, cells = columns(line, 34, 0, gap=0)
        easel.text(name, shape_name(sides), 13, theme.accent, bold=True)
        for face, cell in zip(range(1, sides + 1), grid(cells, shapes[-1], 1, 0)):
            easel.text(
                cell, str(counts[sides, face]), 14, None if counts[sides, face] else theme.muted, CENTRE
            )
