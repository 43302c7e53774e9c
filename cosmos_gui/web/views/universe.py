"""Dice with the Universe on a phone."""

from collections.abc import Collection

from msgspec.structs import replace

from cosmos_gui.present.commands import Command
from cosmos_gui.present.screen import BoardCaption
from cosmos_gui.present.universe.drawing_commands import USUAL_PIXEL, Touch
from cosmos_gui.present.universe.presenter import UniversePresenter
from cosmos_gui.universe import race
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.paper.end_form import EndForm
from cosmos_gui.web.views import desk, paper, photos, sheets
from cosmos_gui.web.views.parts import Board, Parts, fields
from cosmos_gui.web.views.seat import SeatView, decoder

_COMMANDS = decoder(UniversePresenter.commands | paper.PaperCommand)


class UniverseView(SeatView[Universe]):
    _pixel = USUAL_PIXEL  # The size of one on the sheet, as the page last said.

    @property
    def _form(self) -> EndForm | None:
        turn = self.snapshot.turn if self.snapshot.state.phase == "tally" else None
        return turn if isinstance(turn, EndForm) else None

    def read(self, event: bytes) -> Command:
        return _COMMANDS.decode(event)

    def obey(self, command: Command) -> object:
        form, state = self._form, self.snapshot.state
        if isinstance(command, Touch) and command.tool and not command.big:
            self._pixel = command.pixel
        match command:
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
        if isinstance(self.turn, Turn):
            return fields(desk.parts(self.pictures, self.turn, self._pixel))
        return {"form": paper.form(form)} if (form := self._form) else {}

    def standing_parts(self) -> Parts:
        snapshot, state = self.snapshot, self.snapshot.state
        return {
            "paper": paper.part(snapshot, self.seat) if snapshot.players[self.seat].paper else None,
            **fields(desk.round_of(self.pictures, state, self.seat)),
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
