"""After a game: a player's best move, and those where the coach sees a clearly better one."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.board import painter_of
from cosmos_gui.art.easel import CENTRE, TOP, Easel, gallery, inset
from cosmos_gui.core.game import State
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.review import Alternative, GameReview, Moment, review, reviewing
from cosmos_gui.ui.play import boards, names
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows, stack
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.ui.widgets.work import LatestJob


class ReviewPage(Page):
    def __init__(self, shell: Frame, shown: Snapshot[State]) -> None:
        super().__init__(shell)
        self._shown, self._job = shown, LatestJob(self)
        self._reviews: dict[int, GameReview[State]] = {}
        self._turn_to(next((s for s, p in enumerate(shown.players) if not (p.bot or p.paper)), 0))

    def _turn_to(self, seat: int) -> None:
        def found(made: GameReview[State]) -> None:
            self._reviews[seat] = made
            self.refresh()

        self._seat, self._at = seat, 0
        if seat not in self._reviews:
            self._job.run(partial(review, self._shown, seat), found)
        self.refresh()

    def _choose(self, number: int) -> None:
        self._at = number
        self.refresh()

    def compose(self, head: QRectF, body: QRectF) -> None:
        players, rest = self._shown.players, self.heading(head, tr("Review"))
        tabs = inset(columns(rest, 0, min(150 * len(players), rest.width() - 9))[1], 0, 3)
        self.choices("seat", tabs, dict(enumerate(names.tags(players, 14))), self._seat, self._turn_to)
        made = self._reviews.get(self._seat)
        if not made or not made.moments:
            self.text("nothing", body, made.note if made else reviewing(), 20, "muted", CENTRE)
            return
        side, main = self.sides(body, 280, 0)
        listing, note = rows(side, 0, 110)
        for number, (moment, cell) in enumerate(zip(made.moments, stack(listing, 4, 104))):
            title, detail = moment.title, moment.detail
            painting, press = partial(_paint_entry, title, detail), partial(self._choose, number)
            tile = self.tile(f"moment:{number}", cell, painting, f"{title}. {detail}", "", press)
            tile.setCheckable(True)
            tile.setChecked(number == self._at)
        self.text("note", inset(note, 8, 0), made.note, 15, "muted")
        self._moment(main, made.moments[self._at])

    def _moment(self, box: QRectF, moment: Moment[State]) -> None:
        pictures, reason = rows(box, 0, 44)
        choices = [choice for choice in (moment.played, moment.better) if choice]
        cells = gallery(pictures, len(choices), 38, 16, painter_of(moment.played.state).shape)
        for number, (choice, cell) in enumerate(zip(choices, cells)):
            caption = f"{choice.whose}: {choice.words}"
            self.picture(f"choice:{number}", cell, partial(self._paint_choice, choice, caption), caption)
        self.text("reason", reason, moment.reason, 17, "accent", CENTRE)

    def _paint_choice(self, choice: Alternative[State], caption: str, easel: Easel, box: QRectF) -> None:
        picture, words = rows(box, 0, 38, gap=0)
        player = self._shown.players[self._seat]
        boards.paint(easel, picture, choice.state, self._seat, player)
        if choice.outcome.pieces:
            easel.setOpacity(0.6)
            boards.paint(easel, picture, choice.state, self._seat, player, choice.outcome.pieces)
            easel.setOpacity(1)
        easel.text(words, caption, 19, None, CENTRE, bold=True)


def _paint_entry(title: str, detail: str, easel: Easel, box: QRectF, tile: Tile) -> None:
    faces.paint_card(easel, box, tile.lit, tile.isChecked())
    top, rest = rows(inset(box, 14, 10), 28, 0, gap=2)
    easel.text(top, title, 17, bold=True)
    easel.text(rest, detail, 15, easel.theme.muted, TOP, wrap=True)
