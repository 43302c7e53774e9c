"""The two calls that a front end makes. A game that has no entry in `PRESENTERS` is presented plainly."""

import dataclasses
import random
from typing import Any

from msgspec.structs import replace

from cosmos_gui.core.game import Advice, Move, Throw
from cosmos_gui.host.game import requests
from cosmos_gui.host.game.requests import Request
from cosmos_gui.host.game.score_pad import ScorePadSnapshot
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import commands, pace
from cosmos_gui.present.commands import Command
from cosmos_gui.present.moments import cues
from cosmos_gui.present.presenter import Presenter, Wanted
from cosmos_gui.present.screen import Prefs, Screen
from cosmos_gui.present.twinkle.presenter import TwinklePresenter
from cosmos_gui.present.twinkle.score_pad import ScorePadPresenter
from cosmos_gui.present.universe.presenter import UniversePresenter
from cosmos_gui.table.games import TWINKLE, UNIVERSE

PRESENTERS: dict[str, Presenter[Any]] = {
    UNIVERSE.name: UniversePresenter(),
    TWINKLE.name: TwinklePresenter(),
}


def presenter_of(snapshot: Snapshot[Any] | ScorePadSnapshot) -> Presenter[Any]:
    if isinstance(snapshot, ScorePadSnapshot):
        return ScorePadPresenter()
    return PRESENTERS.get(snapshot.game.name) or Presenter()


def begin(snapshot: Snapshot[Any], prefs: Prefs) -> Any:
    return presenter_of(snapshot).begin(snapshot, prefs)


def present(snapshot: Snapshot[Any], turn: Any, prefs: Prefs) -> Screen:
    return Screens().present(snapshot, turn, prefs)


class Screens:
    """`present` for one viewer again and again. A touch does not make it work out the race afresh."""

    def __init__(self) -> None:
        self._kept: tuple[object, Screen] | None = None

    def standing(self, snapshot: Snapshot[Any], prefs: Prefs) -> Screen:
        """The same object, until the game or the preferences change."""
        subject = dataclasses.replace(snapshot, held=""), prefs
        if self._kept is None or self._kept[0] != subject:
            self._kept = subject, presenter_of(snapshot).standing(snapshot, prefs)
        return self._kept[1]

    def present(self, snapshot: Snapshot[Any], turn: Any, prefs: Prefs) -> Screen:
        presenter = presenter_of(snapshot)
        screen = presenter.scene(self.standing(snapshot, prefs), snapshot, turn, prefs)
        assert screen.kind in presenter.kinds, screen.kind
        if isinstance(presenter, ScorePadPresenter):  # Nobody is waited for, so nobody is nudged or called.
            heard = cues.speaks_for_the_table(snapshot, prefs)
            return replace(screen, cues=presenter.cues(screen, snapshot) if heard else ())
        if not prefs.at_laptop and (nudge := pace.nudge(snapshot, prefs)):
            screen = replace(screen, actions=(*nudge, *screen.actions))
        shared = presenter.cues(screen, snapshot) if cues.speaks_for_the_table(snapshot, prefs) else ()
        return replace(screen, cues=(*shared, *cues.of_the_viewer(screen, snapshot, turn, prefs)))


def advice(snapshot: Snapshot[Any]) -> Advice:
    """The coach knows only what the seat does. Slow, and safe on any thread."""
    assert snapshot.seat is not None
    return snapshot.game.advise(snapshot.state, snapshot.seat, "hard", random.Random(snapshot.state.throw))


def act(
    snapshot: Snapshot[Any], turn: Any, command: Command, prefs: Prefs, request_id: str = ""
) -> tuple[Any, Request | None]:
    """The next turn, and what to ask of the host: a move, or to hold what is in hand. Raises `Refused`."""
    turn, wanted = _wanted(snapshot, turn, command, prefs)
    if isinstance(wanted, Move | Throw):
        return turn, requests.PlayRequest(snapshot.prompt, request_id, wanted)
    if wanted is not None:
        return turn, replace(wanted, prompt=snapshot.prompt, id=request_id)
    if turn is not None and turn.held != snapshot.held:
        return turn, requests.Hold(snapshot.prompt, request_id, turn.held)
    return turn, None


def _wanted(snapshot: Snapshot[Any], turn: Any, command: Command, prefs: Prefs) -> tuple[Any, Wanted]:
    presenter = presenter_of(snapshot)
    match command:
        case commands.TitleCommand():
            return turn, requests.Restyle("", "", title=" ".join(command.title.split()))
        case commands.HurryCommand():
            return turn, requests.Hurry("", "")
        case commands.TakeBackCommand():
            return turn, requests.TakeBack("", "")
        case commands.PeekCommand():
            return turn, requests.Peek("", "")
        case commands.NudgeCommand():
            return turn, requests.Nudge("", "")
        case commands.PauseClockCommand():
            return turn, requests.PauseClock("", "", command.paused)
        case commands.SkipCommand():
            return turn, requests.Skip("", "", command.seat)
        case commands.ConsentCommand():
            return turn, requests.Consent("", "", command.seat, command.agreed)
        case commands.LaptopRollCommand():
            return turn, Throw(command.dice)
        case commands.SuggestCommand():
            if not prefs.coach or turn is None or snapshot.seat not in snapshot.state.waiting:
                raise commands.not_now()
            return presenter.advised(turn, advice(snapshot)), None
    return presenter.act(snapshot, turn, command, prefs)
