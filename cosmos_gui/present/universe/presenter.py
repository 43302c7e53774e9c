"""Which screen each viewer of Dice with the Universe has, and what its commands mean."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from cosmos_gui.core.game import Advice, Throw
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.paint import FinishTouches, StartTouches
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.commands import Command, RollCommand, SeatCommand, not_now
from cosmos_gui.present.moments.tumble import tumble
from cosmos_gui.present.presenter import Presenter, Wanted
from cosmos_gui.present.screen import Action, BoardCaption, Goals, KeyLine, Prefs, Screen, Tumble
from cosmos_gui.present.studio import touches
from cosmos_gui.present.universe import between, curtain, drawing, drawing_commands, goals, guide, vote
from cosmos_gui.present.universe.paper import commands as paper
from cosmos_gui.present.universe.paper import form as paper_form
from cosmos_gui.present.universe.paper import laptop as paper_laptop
from cosmos_gui.present.universe.paper import seat as paper_seat
from cosmos_gui.universe import race
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine import moves
from cosmos_gui.universe.engine.game import Universe


def kind_of(snapshot: Snapshot[Universe], prefs: Prefs) -> str:
    state, seat = snapshot.state, snapshot.seat
    if state.over:
        return "results"
    if state.phase == "roll":
        return "reveal"
    if seat is None:
        here = [s for s in state.seats if not (state.players[s].bot or s in prefs.on_phones)]
        if paper_laptop.have_the_screen(snapshot, here):
            return "paper table"
        return {"draw": "curtain", "vote": "hands", "tally": "form"}[state.phase]
    if seat not in state.waiting or snapshot.touching_up:
        return "waiting"
    if state.phase == "draw":
        return "paper" if state.players[seat].paper else "desk"
    return "vote" if state.phase == "vote" else "form"


class UniversePresenter(Presenter[Universe]):
    kinds = (
        *("desk", "paper", "waiting", "vote"),  # A seat's.
        *("curtain", "paper table", "hands"),  # The laptop's.
        *("reveal", "form", "results"),
    )
    commands = (
        SeatCommand
        | touches.StartTouchesCommand
        | vote.VoteCommand
        | drawing_commands.COMMANDS
        | paper.PaperCommand
    )

    def begin(self, snapshot: Snapshot[Universe], prefs: Prefs) -> Any:
        match kind_of(snapshot, prefs):
            case "desk":
                return drawing.begin(snapshot)
            case "hands":
                return vote.RaisedHands()
            case "paper" | "form":
                return snapshot.turn
        return None

    def scene(self, screen: Screen, snapshot: Snapshot[Universe], turn: Any, prefs: Prefs) -> Screen:
        if prefs.guided:
            screen = replace(screen, lesson=guide.lesson(snapshot.state, turn))
        match screen.kind:
            case "desk":
                return drawing.scene(screen, turn, prefs)
            case "paper":
                return paper_seat.scene(screen, snapshot, turn)
            case "form" if turn:
                return paper_form.scene(screen, snapshot, turn, prefs)
            case "waiting" if snapshot.touching_up:
                return touches.meanwhile(screen, snapshot)
            case "waiting":
                return between.waiting(screen, snapshot)
            case "reveal":
                return between.reveal(screen, snapshot, prefs)
            case "curtain":
                return curtain.scene(screen, snapshot, prefs)
            case "vote":
                return vote.ballot(screen, snapshot)
            case "hands":
                return vote.show_of_hands(screen, snapshot, turn, prefs)
        return screen

    def act(
        self, snapshot: Snapshot[Universe], turn: Any, command: Command, prefs: Prefs
    ) -> tuple[Any, Wanted]:
        match command:
            case RollCommand():
                return turn, Throw(moves.DICE)
            case touches.StartTouchesCommand():
                return turn, StartTouches("", "")
            case touches.EndTouchesCommand():
                return turn, FinishTouches("", "")
            case between.LastRoundCommand():
                return turn, moves.LastRound(command.round)
            case vote.VoteCommand() if snapshot.seat is not None:
                return turn, moves.Vote(snapshot.seat, command.choice)
            case vote.RaiseHandCommand() if isinstance(turn, vote.RaisedHands):
                return vote.RaisedHands(turn.choices | {command.voter: command.choice}), None
            case _ if isinstance(command, paper.PaperCommand):
                return paper.act(snapshot, turn, command)
            case _ if isinstance(turn, Turn):
                turn, move = drawing_commands.act(turn, command)
                return turn.judged(), move
        raise not_now()

    def tumble(self, snapshot: Snapshot[Universe]) -> Tumble | None:
        return tumble(snapshot, dict(zip(moves.DICE, ("star", "planet", "blue", "blue", "red", "red"))))

    def advised(self, turn: Any, advice: Advice) -> Turn:
        if not isinstance(turn, Turn):
            raise not_now()
        return turn.suggest(advice.choice, advice.reason)

    def standing(self, snapshot: Snapshot[Universe], prefs: Prefs) -> Screen:
        screen = super().standing(snapshot, prefs)
        return replace(screen, kind=kind_of(snapshot, prefs), finale=between.finale(snapshot.state))

    def status(self, snapshot: Snapshot[Universe]) -> str:
        state = snapshot.state
        return {"vote": tr("The vote"), "tally": tr("Adding up")}.get(state.phase) or race.status(state)

    def caption(self, snapshot: Snapshot[Universe], seat: int) -> BoardCaption:
        return between.captioned(super().caption(snapshot, seat), snapshot)

    def goals(self, snapshot: Snapshot[Universe]) -> Goals:
        return goals.goals(snapshot)

    def key(self, snapshot: Snapshot[Universe]) -> tuple[KeyLine, ...]:
        return goals.key(snapshot.state.rules)

    def news(self, snapshot: Snapshot[Universe]) -> tuple[str, ...]:
        return tuple(race.news(snapshot.state)) if goals.between_rounds(snapshot) else ()

    def menu(self, snapshot: Snapshot[Universe], prefs: Prefs) -> tuple[Action, ...]:
        return super().menu(snapshot, prefs) + (between.table_menu(snapshot) if snapshot.seat is None else ())

    def ranks(self, state: Universe) -> Mapping[str, int]:
        ranked = state.deal.fixed_length and state.last_round == state.rules.length.solo_rounds
        return state.rules.solo.ranks if ranked else {}

    def contest(self, state: Universe) -> str:
        return f"{state.last_round}/{state.deal.fixed_length}"
