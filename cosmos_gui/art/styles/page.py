"""What every style of poster is given. A page is laid out as wide as A4, in quarter millimetres."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from cosmos_gui.art import board
from cosmos_gui.art.artwork import Artwork
from cosmos_gui.art.easel import Easel, grid
from cosmos_gui.core.game import Player, Scored, winners
from cosmos_gui.core.words import points, tr

Hung = list[tuple[Artwork, QTransform]]


@dataclass(frozen=True)
class PosterSubject:
    state: Scored
    players: tuple[Player, ...]
    game: str
    date: str
    seat: int | None  # None for the whole table.

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(len(self.players))) if self.seat is None else (self.seat,)

    @property
    def title(self) -> str:
        one, everyone = board.painter_of(self.state).titles()
        return everyone if self.seat is None else self.players[self.seat].title or one

    @property
    def seed(self) -> str:
        """Each picture has a sky of its own, which no title or paint changes."""
        return " ".join(f"{self.date} {seat} {self.state.score(seat).total}" for seat in self.seats)

    def result(self, seat: int) -> str:
        total = points(self.state.score(seat).total)
        won = len(self.players) > 1 and seat in winners(self.state)
        return tr("{points} · winner", points=total) if won else total

    def caption(self, seat: int) -> str:
        player = self.players[seat]
        return f"{player.name} · {player.title}" if player.title else player.name

    def cells(self, area: QRectF, gap: float) -> list[QRectF]:
        """One for each seat. On a tall page, two or three pictures step from side to side."""
        count, tall = len(self.seats), area.height() > area.width() * 1.15
        if tall and count in (2, 3):
            side = area.height() / 2 if count == 2 else area.width() / 2
            wide, step = min(side * 1.25, area.width()) if count == 2 else side, area.height() - side
            return [
                QRectF(
                    area.x() + at % 2 * (area.width() - wide), area.y() + step * at / (count - 1), wide, side
                )
                for at in range(count)
            ]
        columns = 1 if count == 1 else 2 if tall or count <= 4 else 3
        cells = grid(area, columns, -(-count // columns), gap)[:count]
        for cell in cells[count - count % columns :]:
            cell.translate((cell.width() + gap) * (columns - count % columns) / 2, 0)
        return cells

    def hung(self, boxes: list[QRectF]) -> Hung:
        """Each seat's picture, and the way from its millimetres into its box."""
        painter = board.painter_of(self.state)
        pictures = [
            painter.artwork(self.state, seat, self.players[seat], box.width() / box.height())
            for seat, box in zip(self.seats, boxes)
        ]
        return [(picture, picture.onto(box)) for picture, box in zip(pictures, boxes)]


def paint_hung(easel: Easel, hung: Hung) -> None:
    for picture, frame in hung:
        easel.save()
        easel.setTransform(frame, True)
        picture.paint(easel)
        easel.restore()
