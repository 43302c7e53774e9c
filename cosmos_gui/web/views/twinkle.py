"""The pictures of Twinkle, and of its score pad, on a phone."""

from collections.abc import Collection
from typing import Any

from cosmos_gui.present.screen import KeyLine, ScreenPart
from cosmos_gui.present.twinkle.pieces import Skies
from cosmos_gui.present.twinkle.score_pad import PencilBody
from cosmos_gui.twinkle.engine.layout import budding
from cosmos_gui.twinkle.engine.sky import DICE
from cosmos_gui.web.views import skies
from cosmos_gui.web.views.parts import Board
from cosmos_gui.web.views.seat import SeatView
from cosmos_gui.web.views.studio import StudioBoard


class _SkiesView(SeatView[Any]):
    def board(self, state: Skies, seat: int) -> Board:
        return skies.board(self.pictures, state.skies[seat], self.snapshot.players[seat], seat)

    def lit(self, state: Skies, seat: int, pieces: Collection[object]) -> tuple[str, ...]:
        return skies.lit(self.pictures, state.skies[seat], self.snapshot.players[seat], pieces)


class ColourParts(ScreenPart, frozen=True):
    colour_rule: KeyLine | None  # Of the die in hand, or the one that was picked last.


class TwinkleView(_SkiesView):
    def hand_parts(self) -> ColourParts:
        turn = self.turn
        die = turn.mine and (turn.die or (not turn.state.rolled and turn.picks and turn.picks[-1]))
        return ColourParts(self.screen.key[turn.state.rules.categories.index(DICE[die][0])] if die else None)

    def studio_board(self) -> StudioBoard:
        sky, player = self.snapshot.state.skies[self.seat], self.snapshot.players[self.seat]
        return StudioBoard(skies.board(self.pictures, sky, player, self.seat, to_draw_on=True))

    def standing_parts(self) -> tuple[skies.SkyParts]:
        state, player = self.snapshot.state, self.snapshot.players[self.seat]
        sky = state.skies[self.seat]
        buds = budding(sky, state.rules.play.branches)
        return (skies.own(self.pictures, sky, player.shape, buds, player.paint),)


class ScorePadView(_SkiesView):
    def hand_parts(self) -> skies.SkyParts | None:
        if not isinstance(body := self.screen.body, PencilBody):
            return None
        sky = self.snapshot.state.skies[self.seat]
        return skies.own(self.pictures, sky, {}, [branch.star for branch in body.elsewhere])
