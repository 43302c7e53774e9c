"""Pages to hang. A page's units are quarter millimetres."""

import datetime
from collections.abc import Hashable
from dataclasses import dataclass, replace

from PySide6.QtCore import QDate, QRectF

from cosmos_gui.art import board
from cosmos_gui.art.easel import Easel
from cosmos_gui.art.styles.art import paint_art
from cosmos_gui.art.styles.chart import paint_atlas_page
from cosmos_gui.art.styles.page import PosterSubject
from cosmos_gui.art.styles.sheet import paint_score_sheet
from cosmos_gui.art.theme import NIGHT, PAPER, Theme
from cosmos_gui.core.words import date, game_title
from cosmos_gui.table.record import Pictured, game_of

UNITS_PER_MM = 4
WIDTH = 210 * UNITS_PER_MM
INK_SAVING = replace(PAPER, table="#ffffff", sheet="#ffffff", panel="#ffffff")
STYLES = {"art": paint_art, "chart": paint_atlas_page, "sheet": paint_score_sheet}


@dataclass(frozen=True)
class Poster:
    subject: PosterSubject
    theme: Theme
    style: str

    @classmethod
    def of(cls, table: Pictured, seat: int | None, ink_saving: bool, style: str = "sheet") -> "Poster":
        day = QDate.fromString(table.setup.date or datetime.date.today().isoformat(), "yyyy-MM-dd")
        subject = PosterSubject(
            table.state,
            table.players,
            game_title(game_of(table.state.rules.game).title),
            date(datetime.date(day.year(), day.month(), day.day())) if day.isValid() else "",
            0 if len(table.players) == 1 else seat,
        )
        return cls(subject, INK_SAVING if ink_saving else NIGHT, style)

    @property
    def title(self) -> str:
        return self.subject.title

    @property
    def players_words(self) -> str:
        """All on the page that players typed."""
        players = [self.subject.players[seat] for seat in self.subject.seats]
        names = [name.name for player in players for name in player.paint.names if self.style == "chart"]
        return " ".join([*(f"{player.name} {player.title}" for player in players), *names])

    @property
    def content(self) -> Hashable:
        """Changes whenever the page does."""
        subject, painter = self.subject, board.painter_of(self.subject.state)
        pictures = tuple((painter.content(subject.state, s), subject.result(s)) for s in subject.seats)
        players = tuple(
            (p.name, p.title, p.photo, p.paint, tuple(p.shape.items()))
            for p in (subject.players[seat] for seat in subject.seats)
        )
        return pictures, players, subject.seat, subject.date, self.theme, self.style

    def paint(self, easel: Easel, page: QRectF) -> None:
        """Laid out as wide as A4, and scaled to the paper."""
        easel.save()
        easel.scale(page.width() / WIDTH, page.width() / WIDTH)
        easel.theme = self.theme
        STYLES[self.style](easel, self.subject, QRectF(0, 0, WIDTH, page.height() * WIDTH / page.width()))
        easel.restore()
