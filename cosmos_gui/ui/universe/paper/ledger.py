"""All that the app has written down for a paper player, where any round can be put right."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset, square
from cosmos_gui.art.universe import objects
from cosmos_gui.art.universe.paper_seat import paint_paper_seat
from cosmos_gui.present import games
from cosmos_gui.present.commands import Command
from cosmos_gui.present.screen import Prefs
from cosmos_gui.present.universe.paper.ledger import ToldRound, ledger
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.play.open_game import LaptopClient
from cosmos_gui.ui.universe.paper.card_row import CardRow
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.rules import Rules


class LedgerPage(Page):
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

    def _correct(self, corrected: str, command: Command) -> None:
        _, request = games.act(self._client.of(self._seat), None, command, Prefs(at_laptop=True))
        if request and (refusal := self._client.send(self._seat, request)):
            self.ask(refusal.message)
        else:
            self.explain(corrected)

    def compose(self, head: QRectF, body: QRectF) -> None:
        state = self._client.laptop.state
        if self._seat not in state.tapping and state.tapping:
            self._seat = state.tapping[0]
        told = ledger(state, self._seat, in_public=True)
        rest = self.heading(head, told.title)
        if names := {seat: state.players[seat].name for seat in state.tapping}:
            rest.setWidth(min(rest.width(), 180 * len(names)))
            self.choices("whose", inset(rest, 0, 2), names, self._seat, self._show)
        if not told.rounds:
            self.text("nothing", body, told.empty, 20, "muted", CENTRE)
            return
        # The game goes on meanwhile, and that must neither pick another round nor move any.
        chosen = next((entry for entry in told.rounds if entry.round == self._round), told.rounds[-1])
        self._round = chosen.round
        above, below = rows(body, 0, 104)
        listing, chart = columns(above, 0, 330, gap=14)
        across = 3 if state.last_round < 33 else 7
        down = max(-(-(state.last_round + 1) // across), 8)
        cells = grid(listing, across, down, 4)
        for entry in told.rounds:
            name = f"{entry.name}: {entry.text}"
            cell = cells[entry.round % down * across + entry.round // down]
            painting = partial(_paint_entry, state.rules, entry, entry is chosen)
            press, look = partial(self._show, self._seat, entry.round), (name, entry is chosen)
            self.tile(f"round:{entry.round}", cell, painting, name, name, press, look=look)
        self._chart(centred(chart, 330, 384), state, told.chart)
        self.card("instead card", below)
        words, line = rows(inset(below, 14, 8), 26, 0, gap=4)
        cards, nothing = chosen.instead.cards, chosen.instead.nothing
        question = self._row.question(cards) or told.question
        self.text("instead", words, f"{chosen.name} · {question}", 17, "accent", bold=True)
        self._row.build(line, state.rules, cards, nothing, partial(self._correct, told.corrected))

    def _chart(self, box: QRectF, state: Universe, note: str) -> None:
        picture, words = rows(box, box.width(), 0)
        sheet = state.sheets[self._seat]

        def painting(easel: Easel, box: QRectF) -> None:
            paint_paper_seat(easel, state.rules, sheet, "", box)

        self.picture("chart", picture, painting, look=sheet)
        self.text("chart note", words, note, 14, "muted", CENTRE)


def _paint_entry(rules: Rules, entry: ToldRound, chosen: bool, easel: Easel, box: QRectF, tile: Tile) -> None:
    faces.paint_card(easel, box, tile.lit, chosen)
    number, picture, words = columns(inset(box, 6, 2), 24, 32, 0, gap=4)
    easel.text(number, str(entry.round) if entry.round else "–", 15, easel.theme.accent, CENTRE, bold=True)
    if entry.kind:
        side = min(picture.width(), picture.height())
        objects.paint_picture(easel, rules, rules.objects[entry.kind], square(picture.center(), side))
    easel.text(words, entry.text, 14, None if entry.kind else easel.theme.muted, wrap=True)
