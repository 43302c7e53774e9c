"""Stepping through a game, with every roll listed and tallied."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QSlider, QStyle, QWidget

from cosmos_gui.art import board, objects
from cosmos_gui.art import sheet as sheet_art
from cosmos_gui.art.dice import paint_die
from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, gallery, grid, inset
from cosmos_gui.core.dice import sides_of
from cosmos_gui.core.words import tr
from cosmos_gui.table.table import Table, faces_of
from cosmos_gui.ui import boards
from cosmos_gui.ui.kit import faces
from cosmos_gui.ui.kit.layout import columns, rows, stack
from cosmos_gui.ui.kit.motion import Tween
from cosmos_gui.ui.kit.screen import ARROWS, Screen
from cosmos_gui.ui.kit.tile import Tile
from cosmos_gui.universe.moves import Draw

if TYPE_CHECKING:
    from cosmos_gui.ui.window import Window

_PAGE = 8


class Scrubber(QSlider):
    """Jumps to wherever it is pressed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        along = round(event.position().x()) - 14
        self.setValue(
            QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, self.width() - 28)
        )


class History(Screen):
    def __init__(self, shell: "Window") -> None:
        super().__init__(shell)
        self._table: Table = shell.table
        self._visible = boards.visible_seats(self._table, getattr(shell.screens[0], "viewer", None))
        self._rolls = [number for number, move in enumerate(self._table.moves) if faces_of(move)]
        self._last = len(self._table.moves)
        # The round that is being drawn is secret, even at an open table.
        if getattr(self._table.state, "phase", "") == "draw":
            self._last = self._rolls[-1] + 1 if self._rolls else 1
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
            seat = self._table.mover(self._at - 1)
            self._pen.run(650 if seat is not None and self._alone in (None, seat) else 30)
        self.refresh()

    def _drawn(self) -> None:
        if part := self.parts.get(f"seat:{self._table.mover(self._at - 1)}"):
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
        table, state = self._table, self._table.states[self._at]
        rest = self.heading(head, tr("History"))
        words = tr("Move {at} of {last}", at=self._at, last=self._last)
        if table.state.over:
            words += " · " + tr("Deal {number}", number=table.deal_number)
        self.text("where", rest, words, 16, "muted", RIGHT)
        main, side = self.sides(body, 0, 330)
        pictures, controls = rows(main, 0, 50)
        seats = list(range(len(table.players))) if self._alone is None else [self._alone]
        for seat, cell in zip(seats, gallery(pictures, len(seats), 28, shape=board.shape_of(state))):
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
            tr("Pause") if self._playing else tr("Play"),
            self._play,
            "primary",
            icon="pause" if self._playing else "play",
        )
        self.button("earlier", earlier, tr("One move back"), lambda: self._go(self._at - 1), icon="back")
        scrubber = self.part("scrubber", slider, self._scrubber)
        scrubber.setValue(self._at)
        self.button("later", later, tr("One move on"), lambda: self._go(self._at + 1), icon="next")
        self._side(side)

    def _scrubber(self, parent: QWidget) -> Scrubber:
        scrubber = Scrubber(parent)
        scrubber.setAccessibleName(tr("Move"))
        scrubber.setRange(1, self._last)
        scrubber.setValue(self._at)
        scrubber.valueChanged.connect(self._scrubbed)
        return scrubber

    def _paint_seat(self, state: Any, seat: int, easel: Easel, box: QRectF, tile: Tile) -> None:
        table, (picture, caption) = self._table, rows(box, 0, 28, gap=0)
        player, move = table.players[seat], table.moves[self._at - 1]
        shown = seat in self._visible
        if not shown:
            boards.paint_cover(easel, picture)
        elif (
            isinstance(move, Draw)
            and move.player == seat
            and self._pen.at < 1
            and self.shell.settings["motion"]
        ):
            boards.paint(easel, picture, table.states[self._at - 1], seat, player)
            easel.save()
            easel.setTransform(sheet_art.onto(table.rules, picture), True)
            objects.paint_object(easel, table.rules, state.sheets[seat].objects[-1], self._pen.at)
            easel.restore()
        else:
            boards.paint(easel, picture, state, seat, player)
        scored = shown and not boards.scores_are_secret(table.state)
        easel.text(
            caption,
            f"{player.name} · {state.score(seat).total}" if scored else player.name,
            16,
            None,
            CENTRE,
            bold=True,
        )

    def _side(self, box: QRectF) -> None:
        table, rolls = self._table, self._rolls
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
        )
        self.button(
            "later rolls",
            on,
            tr("Later rolls"),
            lambda: self._go(rolls[page + _PAGE] + 1),
            "quiet",
            icon="next",
            enabled=page + _PAGE < len(rolls),
        )
        for count, (number, cell) in enumerate(zip(rolls[page:], stack(listing, _PAGE, 36, 2)), page + 1):
            shown = faces_of(table.moves[number])
            said = ", ".join(f"{die}: {face}" for die, face in shown.items())
            self.tile(
                f"roll:{count}",
                cell,
                partial(_paint_roll, count, shown, count == reached),
                said,
                said,
                partial(self._go, number + 1),
            )
        backs = ", ".join(str(back.move) for back in table.setup.takebacks)
        self.text(
            "takebacks",
            notes,
            backs and tr("The table agreed to go back, to move {moves}.", moves=backs),
            14,
            "accent",
        )
        counts = Counter(
            (sides_of(die), face) for number in rolls for die, face in faces_of(table.moves[number]).items()
        )
        if counts:
            said = ", ".join(f"d{sides} {face}: {count}" for (sides, face), count in sorted(counts.items()))
            self.picture("tally", tally, partial(_paint_tally, counts), said, ())


def _paint_roll(
    count: int, shown: dict[str, int], current: bool, easel: Easel, box: QRectF, tile: Tile
) -> None:
    faces.paint_card(easel, box, tile.lit, current)
    easel.text(QRectF(10, 0, 34, box.height()), str(count), 15, easel.theme.muted, CENTRE, bold=True)
    for place, (die, face) in enumerate(shown.items()):
        paint_die(easel, QPointF(76 + place * 44, box.center().y()), 32, die, face)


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
        easel.text(name, f"d{sides}", 13, theme.accent, bold=True)
        for face, cell in zip(range(1, sides + 1), grid(cells, shapes[-1], 1, 0)):
            easel.text(
                cell, str(counts[sides, face]), 14, None if counts[sides, face] else theme.muted, CENTRE
            )
