"""A round for the paper seats: a strip beside whoever draws on the screen, or a screen of their own."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, RIGHT, TOP, Easel, grid, inset
from cosmos_gui.art.universe import objects
from cosmos_gui.present.commands import Command
from cosmos_gui.present.universe.cards import Card
from cosmos_gui.present.universe.paper import laptop
from cosmos_gui.present.universe.paper.commands import DrawnCommand
from cosmos_gui.present.universe.paper.laptop import PaperRow
from cosmos_gui.present.universe.paper.seat import PaperRound
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.universe import cards
from cosmos_gui.ui.universe.paper.card_row import CardRow, pass_width
from cosmos_gui.ui.universe.paper.ledger import LedgerPage
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.panel import Entries
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.rules import Rules

_STRIP_ROW = 62
_NAMES = 224


class PaperSeats:
    def __init__(self, page: PlayPage[Universe]) -> None:
        self._page, self._client = page, page.client
        self._rows = {seat: CardRow(page, f"paper:{seat}") for seat in laptop.on_paper(page.client.laptop)}

    @property
    def _state(self) -> Universe:
        return self._client.laptop.state

    @property
    def have_the_screen(self) -> bool:
        return laptop.have_the_screen(self._client.laptop, self._client.seats)

    def entries(self) -> Entries:
        """For the page's menu."""
        return self._page.entries(laptop.menu(self._client.laptop), self._do_for_all)

    def _do_for_all(self, command: Command) -> None:
        shell = self._page.shell
        if isinstance(command, laptop.OpenLedgerCommand):
            shell.push(LedgerPage(shell, self._client, command.seat))
        elif isinstance(command, laptop.AllDrawnCommand):
            for seat in command.seats:
                if seat in self._state.waiting:
                    self._do(seat, DrawnCommand())
        else:
            shell.visit(routes.Photo())

    def _do(self, seat: int, command: Command) -> None:
        own = self._client.of(seat)
        self._page.obey(own, own.turn, command)
        self._page.refresh()

    def _question(self, row: PaperRow) -> str:
        return self._rows[row.seat].question(row.round.cards) if row.round and row.round.tapping else ""

    def _row(self, box: QRectF, row: PaperRow, done: bool) -> None:
        """With `done`, a seat on the form has a button of its own for having drawn."""
        page, key, do = self._page, f"paper:{row.seat}", partial(self._do, row.seat)
        if row.round is None:
            self._rows[row.seat].forget()
            ink = "muted" if row.seat in self._state.waiting else "good"
            words, last = columns(box, 0, max(pass_width(box), 76), gap=6)
            page.text(f"{key}:drawn", inset(words, 6, 0), row.line, 16, ink, bold=True)
            if row.change:
                page.button(f"{key}:change", last, row.change.text, partial(do, row.change.command), "quiet")
        elif row.round.tapping:
            self._rows[row.seat].build(box, self._state.rules, row.round.cards, row.round.finish, do)
        else:
            if done:
                box, last = columns(box, 0, 90, gap=6)
                page.button(f"{key}:done", last, row.round.finish.text, partial(do, row.round.finish.command))
            self._ticks(box, row.seat, row.round)

    def _ticks(self, box: QRectF, seat: int, round: PaperRound) -> None:
        page, ticks = self._page, [claim.tick for claim in round.claims]
        if box.width() < 84 * len(ticks):
            entries = [(tick.text, partial(self._do, seat, tick.command)) for tick in ticks]
            page.menu(f"claim:{seat}", box, round.claimed, entries)
            return
        for tick, cell in zip(ticks, grid(box, max(len(ticks), 4), 1, 4)):
            press = partial(self._do, seat, tick.command)
            page.button(f"claim:{seat}:{tick.key}", cell, tick.text, press, about=tick.about, on=tick.on)

    def strip(self, body: QRectF) -> QRectF:
        """Along the foot of the body, of one height all round so that no sheet moves. Returns the rest."""
        client = self._client
        seats = [seat for seat in self._rows if seat in client.seats]
        if not seats or self._state.phase != "draw":
            return body
        lines = -(-len(seats) // 3)
        rest, band = rows(body, 0, lines * (_STRIP_ROW + 4) - 4, gap=6)
        for seat, cell in zip(seats, grid(band, -(-len(seats) // lines), lines, 4)):
            cell, row = centred(cell, 860, cell.height()), laptop.row(client.laptop, client.of(seat))
            self._page.card(f"paper:{seat}:card", cell)
            caption, line = rows(inset(cell, 6, 3), 18, 0, gap=1)
            name = row.name if len(row.name) <= 16 else f"{row.name[:15]}…"  # The question must stay in view.
            question = self._question(row)
            text, ink = (
                f"{name} · {question or row.line}" if row.round else name,
                "accent" if question else "muted",
            )
            self._page.text(f"paper:{seat}:name", inset(caption, 4, 0), text, 14, ink, bold=True)
            self._row(line, row, done=True)
        return rest

    def table(self, box: QRectF, action: QRectF) -> str:
        """The roll, and under it a row for each player. Returns who does what next."""
        page, table = (
            self._page,
            laptop.table(self._client.laptop, self._client.of, self._page.prefs.on_phones),
        )
        tall = min(len(table.rows) * 74, box.height() - 232)
        top, options, lines = rows(box, 92, 0, tall)
        fix, dice = columns(top, _NAMES, 0, gap=6)
        news, offers = columns(options, _NAMES, 0, gap=6)
        dice, offers = (columns(part, 0, pass_width(part) + 4, gap=6)[0] for part in (dice, offers))
        cards.dice_aid(page, dice, self._state)
        if correct := next((action for action in page.table_menu if action.key == "correct"), None):
            page.offer(centred(fix, 170, 44), correct)
        for card, cell in zip(table.rolled, grid(offers, len(table.rolled), 1, 6)):
            painting = partial(_paint_rolled, self._state.rules, card)
            page.tile(
                f"large:{card.option}", cell, painting, f"{card.name}, {card.where}", card.about, look=card
            )
        page.text("paper news", inset(news, 6, 4), table.news, 16, "good", TOP, bold=True)
        for row, line in zip(table.rows, stack(lines, len(table.rows), 70, 4)):
            page.card(f"paper:{row.seat}:card", line)
            names, rest = columns(inset(line, 4), _NAMES - 4, 0, gap=6)
            self._player(names, row)
            self._row(rest, row, done=False)
        if table.action:
            page.offer(action, table.action, self._do_for_all)
        return table.line

    def _player(self, box: QRectF, row: PaperRow) -> None:
        question, ledger = self._question(row), row.ledger
        note = question or row.last

        def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
            theme = easel.theme
            if tile.lit and ledger:
                easel.box(box, theme.raised, None, 1, 9)
            title, below = rows(inset(box, 8, 1), 21, 0, gap=0)
            easel.text(title.adjusted(0, 0, -44, 0), row.name, 17, bold=True)
            easel.text(title, row.score, 19, theme.accent, RIGHT, bold=True)
            easel.text(
                below, note, 13, theme.accent if question else theme.muted, bold=bool(question), wrap=True
            )

        about, press = (ledger.about, partial(self._do_for_all, ledger.command)) if ledger else ("", None)
        said = f"{row.name} {row.score} {note}"
        self._page.tile(f"paper:{row.seat}:name", box, painting, said, about, press, look=said)


def _paint_rolled(rules: Rules, card: Card, easel: Easel, box: QRectF, tile: Tile) -> None:
    """To be read from across the table."""
    faces.paint_card(easel, box, tile.lit)
    picture, title, place, scoring = rows(inset(box, 8, 6), 0, 28, 24, 52, gap=1)
    if picture.height() > 28:
        objects.paint_picture(easel, rules, rules.objects[card.kind], centred(inset(picture, 6), 170, 150))
    easel.text(title, card.name, 21, None, CENTRE, bold=True)
    easel.text(place, card.where, 18, easel.theme.accent, CENTRE, bold=True)
    easel.text(scoring, card.scoring, 13, easel.theme.muted, CENTRE, wrap=True)
