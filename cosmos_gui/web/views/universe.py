"""Dice with the Universe on a phone."""

from collections.abc import Collection

from msgspec.structs import replace

from cosmos_gui.art.board import in_play
from cosmos_gui.paint.grounds import SheetGround
from cosmos_gui.present.commands import Command
from cosmos_gui.present.screen import BoardCaption
from cosmos_gui.present.universe.drawing_commands import USUAL_PIXEL, Touch
from cosmos_gui.present.universe.paper.extras import PaperParts, extras
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.web.views import desk, photos, piles, sheets
from cosmos_gui.web.views.parts import Board
from cosmos_gui.web.views.seat import SeatView
from cosmos_gui.web.views.studio import StudioBoard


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
        if not caption.gain:
            return board
        state = self.snapshot.state
        sheet = state.sheets[caption.seat]
        newest = None if state.phase == "draw" else sheets.newest(self.pictures, state.rules, sheet)
        return replace(board, halo=sheets.halo(self.pictures, sheet.objects[-1]), newest=newest)

    def board(self, state: Universe, seat: int) -> Board:
        return self._painted(state, seat, in_play(state))

    def studio_board(self) -> StudioBoard:
        state = self.snapshot.state
        board = self._painted(state, self.seat, subdued=False)
        # Under names of their own, since the page keeps one image for each pile.
        own = tuple(replace(pile, name=f"{pile.name} in the studio") for pile in board.piles)
        drawn = SheetGround(state.sheets[self.seat]).objects.values()
        return StudioBoard(replace(board, piles=own), tuple(piles.outline(placed.body) for placed in drawn))

    def _painted(self, state: Universe, seat: int, subdued: bool) -> Board:
        player, rules, sheet = self.snapshot.players[seat], state.rules, state.sheets[seat]
        if player.paper:
            return sheets.on_paper(
                self.pictures, rules, sheet, player.photo, None, player.paint, subdued, seat
            )
        return sheets.board(self.pictures, rules, sheet, player.paint, subdued, seat)

    def lit(self, state: Universe, seat: int, pieces: Collection[object]) -> tuple[str, ...]:
        if (player := self.snapshot.players[seat]).paper:
            lit = tuple(placed for placed in state.sheets[seat].objects if placed in pieces)
            return sheets.on_paper(self.pictures, state.rules, state.sheets[seat], player.photo, lit).layers
        drawn = (placed for placed in state.sheets[seat].objects if placed.strokes and placed in pieces)
        return sheets.each(self.pictures, state.rules, drawn)
