"""Twinkle, as shared code sees it. It has no secrets."""

import random

from cosmos_gui.core.definition import Forced, Game, Options
from cosmos_gui.core.game import Advice, Level, Move, Player
from cosmos_gui.core.words import message
from cosmos_gui.twinkle.bots import levels
from cosmos_gui.twinkle.engine.game import Twinkle, dealt
from cosmos_gui.twinkle.engine.moves import AnyMove, Deal, Pass, Roll
from cosmos_gui.twinkle.engine.rules import Rules
from cosmos_gui.twinkle.turn import Turn

_TIME_TO_SEE_THE_DICE = 3


class TwinkleOptions(Options, frozen=True):
    missions: int | tuple[str, ...] = 2  # How many to draw, or the ids of those chosen.
    fewer_colours: bool = False
    catch_up: bool | None = None


class TwinkleGame(Game[Twinkle]):
    name = "twinkle"
    title = message("Twinkle")
    rules = Rules
    moves = AnyMove
    options = TwinkleOptions
    unchosen = (Deal, Pass)
    bot_pace = 1.2

    def start(self, rules: Rules, players: tuple[Player, ...]) -> Twinkle:
        return Twinkle.start(rules, players)

    def deal(self, state: Twinkle, deal_number: int, options: TwinkleOptions) -> Deal:
        return dealt(
            state.rules,
            len(state.players),
            deal_number,
            missions=options.missions,
            fewer_colours=options.fewer_colours,
            catch_up=options.catch_up,
        )

    def roll(self, faces: dict[str, int]) -> Roll:
        return Roll(faces)

    def advise(self, state: Twinkle, seat: int, level: Level, chance: random.Random) -> Advice:
        return levels.advise(state, seat, level, chance)

    def stage(self, state: Twinkle) -> str:
        return "over" if state.over else f"{'keep' if state.rolled else 'pick'} {state.turn}"

    def turn(self, state: Twinkle, seat: int, held: str, taken_back: Move | None) -> Turn:
        return Turn.begin(state, seat, held, taken_back)

    def forced(self, state: Twinkle) -> Forced | None:
        return Forced(Pass(), _TIME_TO_SEE_THE_DICE) if state.rolled and not state.placements() else None

    def same_options(self, state: Twinkle) -> TwinkleOptions:
        deal = state.deal or Deal({})
        fewer = len(deal.d8) == len(state.players) + state.rules.options.spare_colours
        return TwinkleOptions(len(deal.missions), fewer, deal.catch_up)


TWINKLE = TwinkleGame()
