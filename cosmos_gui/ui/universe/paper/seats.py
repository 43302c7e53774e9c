"""A round for the paper seats: a strip beside whoever draws on the screen, or a screen of their own."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, RIGHT, TOP, Easel, grid, inset
from cosmos_gui.art.universe import objects
from cosmos_gui.core.words import listed, tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.ui.play import routes
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.universe import cards
from cosmos_gui.ui.universe.paper.card_row import CardRow, pass_width
from cosmos_gui.ui.universe.paper.ledger import Ledger
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.panel import Entries
from cosmos_gui.ui.widgets.tile import Action, Tile
from cosmos_gui.universe import race
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import OnPaper
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import Offer
from cosmos_gui.universe.paper import taps

_STRIP_ROW = 62
_NAMES = 224


class PaperSeats:
    def __init__(self, screen: PlayPage[Universe]) -> None:
        self._screen, self._client = screen, screen.client
        self._seats = [seat for seat, player in enumerate(screen.players) if player.paper]
        self._rows = {seat: CardRow(screen, f"paper:{seat}") for seat in self._seats}
        self._claims: set[tuple[int, str]] = set()
        self._stage = ""

    @property
    def _state(self) -> Universe:
        return self._client.laptop.state

    @property
    def have_the_screen(self) -> bool:
        """Whether paper seats are drawing, and nobody needs the laptop to draw on."""
        on_paper = [self._screen.players[seat].paper for seat in self._client.seats]
        everyone = all(player.paper for player in self._screen.players)
        return self._state.phase == "draw" and (everyone or (bool(on_paper) and all(on_paper)))

    def entries(self) -> Entries:
        """For the screen's menu."""
        shell, state, found = self._screen.shell, self._state, list[tuple[str, Action]]()
        if state.tapping:
            found.append((tr("Correct a paper player's card"), partial(self._correct, state.tapping[0])))
        if state.tapping and state.phase == "draw" and set(state.tapping) & set(state.waiting):
            found.append((tr("No taps: one form at the end"), self._offer_the_form))
        if self._seats:
            found.append((tr("Add a photo of a paper sheet"), partial(shell.visit, routes.Photo())))
        return found

    def _correct(self, seat: int) -> None:
        self._screen.shell.push(Ledger(self._screen.shell, self._client, seat))

    def _offer_the_form(self) -> None:
        state = self._state
        seats = [seat for seat in state.tapping if seat in state.waiting]
        text = tr(
            "Has this round been drawn? From now on {names} will tap no cards, and add up at the end.",
            names=listed(map(self._screen.name, seats)),
        )
        self._screen.ask(text, (tr("No taps"), partial(self._drawn, seats)))

    def _follow(self) -> None:
        if (stage := self._client.game.stage(self._state)) != self._stage:
            self._stage, self._claims = stage, set()
            for row in self._rows.values():
                row.forget()

    def _tap(self, seat: int, option: str, answer: int) -> None:
        self._screen.play(taps.tap(seat, option, answer))

    def _claim(self, seat: int, name: str) -> None:
        self._claims ^= {(seat, name)}
        self._screen.refresh()

    def _drawn(self, seats: list[int]) -> None:
        names = self._state.face_up
        for move in [OnPaper(seat, tuple(n for n in names if (seat, n) in self._claims)) for seat in seats]:
            self._screen.play(move)

    def _change(self, seat: int) -> None:
        self._screen.tell(self._client.ask(self._client.of(seat), asks.TakeBack))

    def _cards(self, seat: int) -> list[taps.PaperCard]:
        return taps.cards(self._state, seat) if seat in self._state.tapping else []

    def _question(self, seat: int) -> str:
        return self._rows[seat].question(self._cards(seat)) if seat in self._state.waiting else ""

    def _row(self, box: QRectF, seat: int, done: bool) -> None:
        """With `done`, a seat on the form has a button of its own for having drawn."""
        screen, state, key = self._screen, self._state, f"paper:{seat}"
        if seat not in state.waiting:
            # The card is not shown, since others have yet to choose theirs.
            words, change = columns(box, 0, max(pass_width(box), 76), gap=6)
            screen.text(f"{key}:drawn", inset(words, 6, 0), tr("Drawn."), 16, "good", bold=True)
            if self._client.of(seat).take_back == "free":
                screen.button(f"{key}:change", change, tr("Change"), partial(self._change, seat), "quiet")
        elif seat in state.tapping:
            self._rows[seat].build(box, state.rules, self._cards(seat), partial(self._tap, seat))
        else:
            if done:
                box, last = columns(box, 0, 90, gap=6)
                screen.button(f"{key}:done", last, tr("Drawn"), partial(self._drawn, [seat]))
            self._ticks(box, seat)

    def _ticks(self, box: QRectF, seat: int) -> None:
        screen, state = self._screen, self._state
        objectives = {name: state.rules.objectives[name] for name in state.face_up if state.round}
        if box.width() < 84 * len(objectives):
            met = [tr(card.name) for name, card in objectives.items() if (seat, name) in self._claims]
            entries = [(tr(card.name), partial(self._claim, seat, name)) for name, card in objectives.items()]
            screen.menu(f"claim:{seat}", box, listed(met) or tr("No objective met"), entries)
            return
        for (name, card), cell in zip(objectives.items(), grid(box, max(len(objectives), 4), 1, 4)):
            about, claim = wording.about_objective(state.rules, card), partial(self._claim, seat, name)
            on = (seat, name) in self._claims
            screen.button(f"claim:{seat}:{name}", cell, tr(card.name), claim, about=about, on=on)

    def strip(self, body: QRectF) -> QRectF:
        """Along the foot of the body, of one height all round so that no sheet moves. Returns the rest."""
        seats = [seat for seat in self._seats if seat in self._client.seats]
        if not seats or self._state.phase != "draw":
            return body
        self._follow()
        lines = -(-len(seats) // 3)
        rest, band = rows(body, 0, lines * (_STRIP_ROW + 4) - 4, gap=6)
        for seat, cell in zip(seats, grid(band, -(-len(seats) // lines), lines, 4)):
            cell = centred(cell, 860, cell.height())
            self._screen.card(f"paper:{seat}:card", cell)
            caption, line = rows(inset(cell, 6, 3), 18, 0, gap=1)
            name, question = self._screen.name(seat), self._question(seat)
            usual = tr("Tap the card you drew.") if seat in self._state.tapping else tr("Draw on paper.")
            name = name if len(name) <= 16 else f"{name[:15]}…"  # The question must stay in view.
            text = f"{name} · {question or usual}" if seat in self._state.waiting else name
            ink = "accent" if question else "muted"
            self._screen.text(f"paper:{seat}:name", inset(caption, 4, 0), text, 14, ink, bold=True)
            self._row(line, seat, done=True)
        return rest

    def table(self, box: QRectF, action: QRectF) -> str:
        """The roll, and under it a row for each player. Returns who does what next."""
        screen, state = self._screen, self._state
        self._follow()
        tall = min(len(self._seats) * 74, box.height() - 232)
        top, options, lines = rows(box, 92, 0, tall)
        fix, dice = columns(top, _NAMES, 0, gap=6)
        news, offers = columns(options, _NAMES, 0, gap=6)
        dice, offers = (columns(part, 0, pass_width(part) + 4, gap=6)[0] for part in (dice, offers))
        cards.dice_aid(screen, dice, state)
        if screen.can_correct_roll:
            screen.button("correct", centred(fix, 170, 44), tr("Correct the roll"), screen.correct_roll)
        self._offers(offers)
        screen.text("paper news", inset(news, 6, 4), self._news(), 16, "good", TOP, bold=True)
        for seat, line in zip(self._seats, stack(lines, len(self._seats), 70, 4)):
            screen.card(f"paper:{seat}:card", line)
            names, row = columns(inset(line, 4), _NAMES - 4, 0, gap=6)
            self._player(names, seat)
            self._row(row, seat, done=False)
        on_form = [seat for seat in self._seats if seat in state.waiting and seat not in state.tapping]
        if on_form:
            screen.button("drawn", action, tr("Everyone has drawn"), partial(self._drawn, on_form), "primary")
        elif state.round:
            screen.button("slip", action, tr("Correct a slip"), partial(self._correct, self._seats[0]))
        elif set(state.tapping) & set(state.waiting):
            screen.button("no taps", action, tr("No taps: one form at the end"), self._offer_the_form)
        if not set(self._seats) & set(state.waiting):
            return tr("Still drawing: {names}…", names=listed(map(screen.name, state.waiting)))
        if not state.round:
            return tr("Draw a first star on paper, in any quadrant.")
        if on_form:
            return tr("Draw on paper, and tick any objective that you now meet.")
        return tr("Draw on paper, then tap the card that you took.")

    def _offers(self, box: QRectF) -> None:
        rules, offers = self._state.rules, self._state.offers
        for offer, cell in zip(offers.values(), grid(box, len(offers), 1, 6)):
            name = f"{tr(rules.objects[offer.kind].name)}, {race.where(rules, offer)}"
            painting, about = partial(_paint_offer, rules, offer), cards.about_offer(rules, offer)
            self._screen.tile(f"large:{offer.option}", cell, painting, name, about, look=offer)

    def _news(self) -> str:
        """The dice are thrown as soon as the last card is tapped, so last round's objectives are told now."""
        state = self._state
        return " ".join(
            tr(
                "{names} took {objective}.",
                names=listed(map(self._screen.name, first.seats)),
                objective=tr(state.rules.objectives[name].name),
            )
            for name, first in state.achieved.items()
            if first.round == state.round - 1
        )

    def _player(self, box: QRectF, seat: int) -> None:
        state, name, question = self._state, self._screen.name(seat), self._question(seat)
        told = [entry for entry in taps.ledger(state, seat) if entry.round < state.round]
        note = question or (told[-1].text if told else "")
        known = seat in state.tapping and seat in self._client.laptop.scores
        score = str(state.score(seat).total) if known else ""

        def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
            theme = easel.theme
            if tile.lit and told:
                easel.box(box, theme.raised, None, 1, 9)
            title, below = rows(inset(box, 8, 1), 21, 0, gap=0)
            easel.text(title.adjusted(0, 0, -44, 0), name, 17, bold=True)
            easel.text(title, score, 19, theme.accent, RIGHT, bold=True)
            easel.text(
                below, note, 13, theme.accent if question else theme.muted, bold=bool(question), wrap=True
            )

        about = tr("See and correct {name}'s cards.", name=name) if told else ""
        press, said = partial(self._correct, seat) if told else None, f"{name} {score} {note}"
        self._screen.tile(f"paper:{seat}:name", box, painting, said, about, press, look=said)


def _paint_offer(rules: Rules, offer: Offer, easel: Easel, box: QRectF, tile: Tile) -> None:
    """To be read from across the table."""
    kind = rules.objects[offer.kind]
    faces.paint_card(easel, box, tile.lit)
    picture, title, place, scoring = rows(inset(box, 8, 6), 0, 28, 24, 52, gap=1)
    if picture.height() > 28:
        objects.paint_picture(easel, rules, kind, centred(inset(picture, 6), 170, 150))
    easel.text(title, tr(kind.name), 21, None, CENTRE, bold=True)
    easel.text(place, race.where(rules, offer), 18, easel.theme.accent, CENTRE, bold=True)
    easel.text(scoring, wording.scoring(rules, kind), 13, easel.theme.muted, CENTRE, wrap=True)
