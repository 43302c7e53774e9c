"""All that the app has written down for a paper player, where any round can be put right."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset, square
from cosmos_gui.art.universe import objects
from cosmos_gui.art.universe.paper_seat import paint_paper_seat
from cosmos_gui.core.words import tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.play.open_game import LaptopClient
from cosmos_gui.ui.universe.paper.card_row import CardRow
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.paper import taps


class Ledger(Page):
    def __init__(self, shell: Frame, client: LaptopClient[Universe], seat: int) -> None:
        super().__init__(shell)
        self._client, self._seat = client, seat
        self._round: int | None = None
        self._row = CardRow(self, "instead")
        client.listeners.append(self.refresh)

    def closing(self) -> None:
        self._client.listeners.remove(self.refresh)

    def _show(self, seat: int, round: int | None = None) -> None:
        self._seat, self._round = seat, round
        self._row.forget()
        self.refresh()

    def _correct(self, round: int, option: str, answer: int) -> None:
        client, move = self._client, taps.correction(self._seat, round, option, answer)
        if refusal := client.ask(client.of(self._seat), asks.PlayRequest, move):
            self.ask(refusal.message)
        else:
            self.explain(tr("Corrected. Scores and objectives have followed."))

    def compose(self, head: QRectF, body: QRectF) -> None:
        state, rest = self._client.laptop.state, self.heading(head, tr("Cards on paper"))
        if self._seat not in state.tapping and state.tapping:
            self._seat = state.tapping[0]
        names = {seat: state.players[seat].name for seat in state.tapping}
        if names:
            rest.setWidth(min(rest.width(), 180 * len(names)))
            self.choices("whose", inset(rest, 0, 2), names, self._seat, self._show)
        # This round's card is a secret until the reveal, and can simply be taken back.
        entries = taps.ledger(state, self._seat)[: state.round + (state.phase != "draw")]
        if not entries:
            self.text("nothing", body, tr("No card has been told yet."), 20, "muted", CENTRE)
            return
        chosen = next((entry for entry in entries if entry.round == self._round), entries[-1])
        above, below = rows(body, 0, 104)
        listing, chart = columns(above, 0, 330, gap=14)
        across = 3 if len(entries) <= 33 else 7
        down = max(-(-len(entries) // across), 8)
        cells = grid(listing, across, down, 4)
        for entry in entries:
            name = f"{taps.round_name(entry.round)}: {entry.text}"
            cell = cells[entry.round % down * across + entry.round // down]
            painting = partial(_paint_entry, state.rules, entry, entry is chosen)
            press, look = partial(self._show, self._seat, entry.round), (entry, entry is chosen)
            self.tile(f"round:{entry.round}", cell, painting, name, name, press, look=look)
        self._chart(centred(chart, 330, 384), state)
        self.card("instead card", below)
        words, line = rows(inset(below, 14, 8), 26, 0, gap=4)
        cards = taps.cards(state, self._seat, chosen.round)
        question = self._row.question(cards) or tr("What was really drawn?")
        self.text("instead", words, f"{taps.round_name(chosen.round)} · {question}", 17, "accent", bold=True)
        self._row.build(line, state.rules, cards, partial(self._correct, chosen.round))

    def _chart(self, box: QRectF, state: Universe) -> None:
        picture, words = rows(box, box.width(), 0)
        sheet = state.sheets[self._seat]

        def painting(easel: Easel, box: QRectF) -> None:
            paint_paper_seat(easel, state.rules, sheet, "", box)

        self.picture("chart", picture, painting, look=sheet)
        note = tr("Each quadrant should hold what the paper does. The places within it are made up.")
        self.text("chart note", words, note, 14, "muted", CENTRE)


def _paint_entry(
    rules: Rules, entry: taps.RoundEntry, chosen: bool, easel: Easel, box: QRectF, tile: Tile
) -> None:
    faces.paint_card(easel, box, tile.lit, chosen)
    number, picture, words = columns(inset(box, 6, 2), 24, 32, 0, gap=4)
    easel.text(number, str(entry.round) if entry.round else "–", 15, easel.theme.accent, CENTRE, bold=True)
    if entry.kind:
        side = min(picture.width(), picture.height())
        objects.paint_picture(easel, rules, rules.objects[entry.kind], square(picture.center(), side))
    easel.text(words, entry.text, 14, None if entry.kind else easel.theme.muted, wrap=True)
