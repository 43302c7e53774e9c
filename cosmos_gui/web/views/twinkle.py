"""Twinkle on a phone."""

from collections.abc import Collection

from cosmos_gui.core.game import Throw
from cosmos_gui.core.words import tr
from cosmos_gui.present.commands import Command, PassCommand, RollCommand, SeatCommand, Word, not_now
from cosmos_gui.present.tellers import teller_of
from cosmos_gui.twinkle.engine import moves, outlook, wording
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.layout import arrange, bud, budding
from cosmos_gui.twinkle.engine.sky import DICE
from cosmos_gui.twinkle.turn import Turn
from cosmos_gui.web.seat_proxy import SeatProxy
from cosmos_gui.web.views import skies
from cosmos_gui.web.views.parts import Board, Parts
from cosmos_gui.web.views.seat import SeatView, decoder


class Tap(Command, frozen=True, tag="tap"):
    die: Word


class Lift(Command, frozen=True, tag="lift"):
    die: Word


class Put(Command, frozen=True, tag="put"):
    star: Word


_COMMANDS = decoder(SeatCommand | Tap | Lift | Put)


class TwinkleView(SeatView[Twinkle]):
    def __init__(self, proxy: SeatProxy) -> None:
        super().__init__(proxy)
        self._kept: Turn | None = None

    @property
    def _turn(self) -> Turn:
        """The last one, with its note, while it still is what the host holds."""
        snapshot, kept = self.snapshot, self._kept
        if kept and kept.state is snapshot.state and kept.held == snapshot.held and not kept.placed:
            return kept
        return Turn.begin(snapshot.state, self.seat, snapshot.held, snapshot.taken_back)

    def read(self, event: bytes) -> Command:
        return _COMMANDS.decode(event)

    def obey(self, command: Command) -> None:
        turn = self._turn
        match command, turn.move:
            case Tap(die=die), _ if turn.mine:
                self._keep(turn.tap(die))
            case Lift(die=die), _ if turn.mine:
                self._keep(turn.lift(die))
            case Put(star=star), _ if turn.mine:
                self._keep(turn.put(star))
            case (RollCommand(), Throw() as move) | (PassCommand(), moves.Pass() as move):
                self.play(move)
            case _:
                raise not_now()

    def _keep(self, turn: Turn) -> None:
        self._kept = turn
        if turn.placed:
            self.play(turn.placed)
        else:
            self.hold(turn.held)

    def standing_parts(self) -> Parts:
        snapshot, state, rules = self.snapshot, self.snapshot.state, self.snapshot.state.rules
        sky, score = state.skies[self.seat], state.score(self.seat)
        places = arrange(sky, snapshot.players[self.seat].shape, budding(sky, rules.play.branches))
        supply = [
            self._die(die, state.board.get(die)) | {"there": die in state.supply}
            for die, (colour, _) in DICE.items()
            if state.deal and colour in state.deal.d8
        ]
        return {
            "key": skies.key(self.pictures, rules, score),
            "goals": skies.goals(rules, state.missions, state.skies, snapshot.players, self.seat),
            "tally": outlook.tally(state, self.seat).words,
            "news": [self._latest()] if len(snapshot.steps) > 1 else [],
            "sky": skies.own(self.pictures, rules, sky, score, places),
            "supply": supply,
        }

    def _latest(self) -> str:
        before, step = self.snapshot.steps[-2:]
        return teller_of(step.state).told(before.state, step.move, step.state)

    def _die(self, die: str, value: int | None) -> Parts:
        name = wording.die_name(die) + (f", {value}" if value else "")
        return {
            "id": die,
            "name": name,
            "picture": self.pictures.die(die, value),
            "loose": die in self.snapshot.state.in_hand,
        }

    def hand_parts(self) -> Parts:
        snapshot, state, turn = self.snapshot, self.snapshot.state, self._turn
        if state.over:
            return {}
        sky, verdicts, fitting = state.skies[self.seat], turn.verdicts, turn.fitting
        buds = []
        for star in budding(sky, state.rules.play.branches):
            verdict, name = verdicts.get(star), tr("Branch from {star}", star=skies.named(sky, star))
            buds.append(
                {
                    "id": bud(star),
                    "star": star,
                    "name": f"{name}: {verdict.words}" if verdict else name,
                    "label": verdict.label if verdict else "",
                    "legal": verdict.legal if verdict else None,
                }
            )
        tray = [
            self._die(die, state.in_hand.get(die) if state.rolled or die == turn.die else None)
            | {"there": not state.rolled or die in fitting}
            for die in turn.tray
        ]
        real = tr("Roll the real dice, and enter them on the laptop.")
        return {
            "turn": {
                "line": real if snapshot.dice_to_enter and turn.mine else turn.prompt,
                "mover": state.seat,
                "rolled": bool(state.rolled),
                "tray": tray,
                "die": turn.die,
                "buds": buds,
                "canRoll": isinstance(turn.move, Throw) and not snapshot.dice_to_enter,
                "canPass": isinstance(turn.move, moves.Pass),
                "canHurry": snapshot.bots_to_move,
            }
        }

    def board(self, state: Twinkle, seat: int) -> Board:
        return skies.board(self.pictures, state.skies[seat], self.snapshot.players[seat])

    def lit(self, state: Twinkle, seat: int, pieces: Collection[object]) -> tuple[str, ...]:
        sky = state.skies[seat]
        places = arrange(sky, self.snapshot.players[seat].shape)
        return (skies.graph(self.pictures, sky, places, [name for name in places if name in pieces]),)
