"""Dice with the Universe, as shared code sees it."""

import random
from collections.abc import Iterator
from typing import Any, Literal

from msgspec.structs import replace

from cosmos_gui.core.definition import AnyTurn, Forced, Game, Onlooker, Options, View
from cosmos_gui.core.game import Advice, Level, Move, Player, Refused, Throw
from cosmos_gui.core.schema import Problem
from cosmos_gui.core.words import message, tr
from cosmos_gui.universe.bots import levels
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine import secrecy
from cosmos_gui.universe.engine.game import Universe, dealt
from cosmos_gui.universe.engine.hints import unlike_key
from cosmos_gui.universe.engine.moves import (
    DICE,
    Amend,
    AnyMove,
    Deal,
    Draw,
    LastRound,
    Pass,
    Roll,
    Tally,
    Vote,
)
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.flaws import flaws, unmeetable
from cosmos_gui.universe.paper.claims import Claims
from cosmos_gui.universe.paper.end_form import EndForm

_TIME_TO_WATCH = 2.5


class UniverseOptions(Options, frozen=True):
    extra: int = 0
    vote: bool = False
    rounds: int | None = None
    fixed_length: bool = False
    key: Literal["familiar", "dealt"] = "dealt"

    @classmethod
    def of_length(cls, rules: Rules, length: str, **others: Any) -> "UniverseOptions":
        """`length` is full, quick or fixed."""
        rounds = {"quick": rules.length.quick_rounds, "fixed": rules.length.solo_rounds}.get(length)
        return cls(rounds=rounds, fixed_length=length == "fixed", **others)


class UniverseGame(Game[Universe]):
    name = "universe"
    title = message("Dice with the Universe")
    rules = Rules
    moves = AnyMove
    options = UniverseOptions
    common_dice = DICE
    unchosen = (Deal, Roll)
    agreed = (LastRound,)
    corrections = (Amend,)
    secret = (Vote,)
    simultaneous = on_paper = True

    def start(self, rules: Rules, players: tuple[Player, ...]) -> Universe:
        return Universe.start(rules, players)

    def rules_for(self, rules: Rules, deal_number: int, options: UniverseOptions) -> Rules:
        return rules.with_key(deal_number) if options.key == "dealt" else rules.undealt()

    def deal(self, state: Universe, deal_number: int, options: UniverseOptions) -> Deal:
        deal = dealt(
            state.rules,
            len(state.players),
            deal_number,
            extra=options.extra,
            vote=options.vote and sum(not player.bot for player in state.players) > 1,
            rounds=options.rounds,
            fixed_length=options.fixed_length,
        )
        return replace(deal, taps=any(player.paper for player in state.players))

    def roll(self, faces: dict[str, int]) -> Roll:
        if set(faces) != set(DICE):
            raise Refused("bad_roll", tr("Roll all six dice."))
        return Roll.showing(faces)

    def advise(self, state: Universe, seat: int, level: Level, chance: random.Random) -> Advice:
        return levels.advise(state, seat, level, chance)

    def stage(self, state: Universe) -> str:
        faces = state.roll.dice.values() if state.roll and state.phase == "draw" else ()
        return f"{state.phase} {state.round} {''.join(map(str, faces))}".strip()

    def view(self, state: Universe, onlooker: Onlooker) -> View[Universe]:
        return secrecy.view(state, onlooker)

    def turn(self, state: Universe, seat: int, held: str, taken_back: Move | None) -> AnyTurn | None:
        if state.phase == "tally":
            return EndForm.begin(state, seat, held, taken_back)
        if state.phase == "draw" and not state.players[seat].paper:
            return Turn.begin(state, seat, held, taken_back)
        if state.phase == "draw" and seat not in state.tapping:
            return Claims.begin(state, seat, held, taken_back)
        return None

    def roller(self, state: Universe) -> int | None:
        return state.roller if state.phase == "roll" else None

    def forced(self, state: Universe) -> Forced | None:
        """With every sheet on paper there is nothing to reveal, and bots alone have nobody to roll."""
        if state.phase == "roll" and all(player.paper for player in state.players):
            return Forced(Throw(DICE))
        if state.phase == "roll" and all(player.bot for player in state.players):
            return Forced(Throw(DICE), _TIME_TO_WATCH)
        return None

    def timed(self, state: Universe) -> tuple[int, ...]:
        drawing = state.waiting if state.phase == "draw" else ()
        return tuple(seat for seat in drawing if not (state.players[seat].paper or state.players[seat].bot))

    def judges_looks(self, state: Universe) -> bool:
        return state.phase == "vote"

    def ready_move(self, turn: AnyTurn | None) -> Move | None:
        if isinstance(turn, Turn):
            return turn.finish().move
        return turn.move if isinstance(turn, EndForm | Claims) else None

    def skipping(self, state: Universe, seat: int) -> Move:
        if state.phase == "vote":
            return Vote(seat, None)
        return Tally(seat) if state.phase == "tally" else Pass(seat)

    def hint(self, move: Move, after: Universe) -> str:
        if not isinstance(move, Draw) or not move.strokes or after.players[move.player].young:
            return ""
        return "unlike_key" if unlike_key(after.rules, after.sheets[move.player].objects[-1]) else ""

    def flaws(self, rules: Rules) -> Iterator[Problem]:
        return flaws(rules)

    def cautions(self, rules: Rules) -> Iterator[Problem]:
        return unmeetable(rules)

    def same_options(self, state: Universe) -> UniverseOptions:
        deal = state.deal
        fixed = sum(card.dealt == "always" for card in state.rules.objectives.values())
        extra = max(len(deal.objectives) - fixed - len(state.players), 0)
        key: Literal["familiar", "dealt"] = "dealt" if state.rules.key.dealt else "familiar"
        return UniverseOptions(extra, deal.vote, deal.rounds, deal.fixed_length, key)

    def solo_options(self, rules: Rules) -> UniverseOptions:
        return UniverseOptions(rounds=rules.length.solo_rounds, fixed_length=True)


UNIVERSE = UniverseGame()
