"""Dice with the Universe on a phone."""

from collections.abc import Collection

from msgspec.structs import replace

from cosmos_gui.art.board import in_play
from cosmos_gui.present.commands import Command
from cosmos_gui.present.screen import BoardCaption
from cosmos_gui.present.universe.drawing_commands import USUAL_PIXEL, Touch
from cosmos_gui.present.universe.paper.extras import PaperParts, extras
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.web.views import desk, photos, sheets
from cosmos_gui.web.views.parts import Board
from cosmos_gui.web.views.seat import SeatView


class UniverseView(SeatView[Universe]):
    _pixel = USUAL_PIXEL  # The size of one on the sheet, as the page last said.

    def obey(self, command: Command) -> None:
        if isinstance(command, Touch) and command.tool and not command.big:
            self._pixel = command.pixel
        super().obey(command)

    def upload(self, name: str, data: bytes) -> object:
        if not self.snapshot.players[self.seat].paper:
            return super().upload(name, data)
        state, (photo, keep) = self.snapshot.state, photos.cleaned(name, data)
        if keep:
            self.keep_photo(photo)
        return sheets.on_paper(self.pictures, state.rules, state.sheets[self.seat], photo)

    def hand_parts(self) -> desk.DeskParts | None:
        return desk.parts(self.pictures, self.turn, self._pixel) if isinstance(self.turn, Turn) else None

    def standing_parts(self) -> tuple[PaperParts, desk.RoundParts]:
        paper = PaperParts(extras(self.snapshot, self.seat))
        return paper, desk.round_of(self.pictures, self.snapshot.state, self.seat)

    def captioned(self, caption: BoardCaption) -> Board:
        board = super().captioned(caption)
        drawn = self.snapshot.state.sheets[caption.seat].objects
        return replace(board, halo=sheets.halo(self.pictures, drawn[-1])) if caption.gain else board

    def board(self, state: Universe, seat: int) -> Board:
        if (player := self.snapshot.players[seat]).paper:
            return sheets.on_paper(
                self.pictures,
                state.rules,
                state.sheets[seat],
                player.photo,
                None,
                player.paint,
                in_play(state),
            )
        return sheets.board(self.pictures, state.rules, state.sheets[seat], player.paint, in_play(state))

    def lit(self, state: Universe, seat: int, pieces: Collection[object]) -> tuple[str, ...]:
        if (player := self.snapshot.players[seat]).paper:
            lit = tuple(placed for placed in state.sheets[seat].objects if placed in pieces)
            return sheets.on_paper(self.pictures, state.rules, state.sheets[seat], player.photo, lit).layers
        drawn = (placed for placed in state.sheets[seat].objects if placed.strokes and placed in pieces)
        return sheets.each(self.pictures, state.rules, drawn)
