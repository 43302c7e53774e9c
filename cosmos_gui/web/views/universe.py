"""Dice with the Universe on a phone."""

from collections.abc import Collection

from msgspec.structs import replace

from cosmos_gui.core.words import tr
from cosmos_gui.present.commands import Command, PassCommand
from cosmos_gui.present.screen import BoardCaption, KeyLine, Picture
from cosmos_gui.present.universe.presenter import UniversePresenter
from cosmos_gui.universe import race
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.sheet import Offer, bounds_of
from cosmos_gui.universe.paper.end_form import EndForm
from cosmos_gui.web.seat_proxy import SeatProxy
from cosmos_gui.web.views import paper, photos, sheets
from cosmos_gui.web.views.desk import DrawingCommand, PhoneDesk, Settle, Touch
from cosmos_gui.web.views.look import shades
from cosmos_gui.web.views.parts import Board, Parts
from cosmos_gui.web.views.seat import SeatView, decoder


class Done(Command, frozen=True, tag="done"):
    pass


_PAD_HINTS = {
    "planet": "Draw the {name} big. It is given a ring.",
    "comet": "Draw the {name}'s head big. It is given a trail.",
}
_COMMANDS = decoder(UniversePresenter.commands | DrawingCommand | paper.PaperCommand | Done)


class UniverseView(SeatView[Universe]):
    def __init__(self, proxy: SeatProxy) -> None:
        super().__init__(proxy)
        self._desk: PhoneDesk | None = None
        self._held = "", ""  # For which prompt, and what.

    @property
    def _drawing(self) -> bool:
        state = self.snapshot.state
        return state.phase == "draw" and self.seat in state.waiting and not state.players[self.seat].paper

    @property
    def _form(self) -> EndForm | None:
        turn = self.snapshot.turn if self.snapshot.state.phase == "tally" else None
        return turn if isinstance(turn, EndForm) else None

    def _sit(self) -> PhoneDesk | None:
        """The same desk, with its undo, for as long as nobody else has changed what is in hand."""
        snapshot, desk = self.snapshot, self._desk
        if not self._drawing:
            self._desk = None
        elif desk is None or self._held != (snapshot.prompt, snapshot.held):
            turn = Turn.begin(snapshot.state, self.seat, snapshot.held, snapshot.taken_back)
            self._desk, self._held = PhoneDesk(turn), (snapshot.prompt, snapshot.held)
        return self._desk

    def read(self, event: bytes) -> Command:
        return _COMMANDS.decode(event)

    def obey(self, command: Command) -> object:
        desk, form, state = self._sit(), self._form, self.snapshot.state
        match command:
            case Settle() if desk:
                desk.settle()
            case Touch() if desk:
                desk.touch(command)
                self.hold(desk.turn.held)
                self._held = self.snapshot.prompt, desk.turn.held
            case PassCommand() if desk:
                self.play(desk.turn.passing)
            case Done() if desk:
                desk.keep(desk.turn.finish())
                if move := desk.turn.move:
                    self.play(move)
            case paper.TapCard() | paper.Claim():
                self.play(paper.move(self.seat, command))
            case paper.Recall() if self.seat in state.tapping and command.round < state.rounds_told(
                self.seat
            ):
                return paper.cards(state, self.seat, command.round)
            case paper.Count() if form:
                self.hold(form.with_number(command.counted, command.key, command.place, command.number).held)
            case paper.HandIn() if form:
                self.play(form.move)
            case _:
                return super().obey(command)
        return None

    def upload(self, name: str, data: bytes) -> object:
        if not self.snapshot.players[self.seat].paper:
            return super().upload(name, data)
        state, (photo, keep) = self.snapshot.state, photos.cleaned(name, data)
        if keep:
            self.keep_photo(photo)
        return sheets.on_paper(self.pictures, state.rules, state.sheets[self.seat], photo)

    def hand_parts(self) -> Parts:
        if desk := self._sit():
            return desk.parts(self.pictures)
        return {"form": paper.form(form)} if (form := self._form) else {}

    def standing_parts(self) -> Parts:
        snapshot, state = self.snapshot, self.snapshot.state
        faces = state.roll.dice if state.roll else {}
        return {
            "paper": paper.part(snapshot, self.seat) if snapshot.players[self.seat].paper else None,
            "round": {
                "pen": state.rules.sheet.pen,
                "dice": [
                    KeyLine(f"{die}: {face}", picture=Picture("die", die, face))
                    for die, face in faces.items()
                ],
                "cards": [self._card(offer) for offer in state.offers.values()],
            },
        }

    def _card(self, offer: Offer) -> Parts:
        rules = self.snapshot.state.rules
        kind, (left, top, right, bottom) = rules.objects[offer.kind], bounds_of(rules, offer.quadrant)
        return {
            "option": offer.option,
            "name": tr(kind.name),
            "where": race.where(rules, offer),
            "quadrant": offer.quadrant,
            "box": (left, top, right - left, bottom - top),
            "scoring": race.card_line(self.snapshot.state, self.seat, kind),
            "picture": sheets.icon(self.pictures, rules, offer.kind),
            "model": sheets.model(self.pictures, rules, offer.kind),
            "hint": tr(
                _PAD_HINTS.get(kind.form, "Draw the {name} big. It shrinks to fit."),
                name=tr(kind.name).lower(),
            ),
            "colour": shades(kind.colour),
            "span": kind.span,
            "inPlace": kind.form == "belt",
        }

    def captioned(self, caption: BoardCaption) -> Board:
        board = super().captioned(caption)
        new = race.latest(self.snapshot.state, caption.seat).new if caption.gain else None
        return replace(board, halo=sheets.halo(self.pictures, new)) if new else board

    def board(self, state: Universe, seat: int) -> Board:
        if (player := self.snapshot.players[seat]).paper:
            return sheets.on_paper(self.pictures, state.rules, state.sheets[seat], player.photo)
        return sheets.board(self.pictures, state.rules, state.sheets[seat])

    def lit(self, state: Universe, seat: int, pieces: Collection[object]) -> tuple[str, ...]:
        if (player := self.snapshot.players[seat]).paper:
            lit = tuple(placed for placed in state.sheets[seat].objects if placed in pieces)
            return sheets.on_paper(self.pictures, state.rules, state.sheets[seat], player.photo, lit).layers
        drawn = (placed for placed in state.sheets[seat].objects if placed.strokes and placed in pieces)
        return sheets.each(self.pictures, state.rules, drawn)
