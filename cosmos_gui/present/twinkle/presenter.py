"""A game of Twinkle: what each viewer is told and offered, and what its commands mean."""

from collections.abc import Mapping

from msgspec.structs import replace

from cosmos_gui.core.game import Advice, Throw
from cosmos_gui.core.words import Phrase, decimal, tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import commands, offers
from cosmos_gui.present.commands import Command, PassCommand, RollCommand, SeatCommand, Word, not_now
from cosmos_gui.present.presenter import Presenter, Wanted
from cosmos_gui.present.screen import Action, Cue, Goals, KeyLine, Prefs, Screen, ScreenPart
from cosmos_gui.present.tellers import teller_of
from cosmos_gui.present.twinkle import guide, pieces
from cosmos_gui.present.twinkle.pieces import Branch, NamedStar, OfferedDie
from cosmos_gui.twinkle.bots import odds
from cosmos_gui.twinkle.engine import outlook
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.layout import budding
from cosmos_gui.twinkle.engine.moves import Pass
from cosmos_gui.twinkle.engine.outlook import signed
from cosmos_gui.twinkle.engine.sky import PICKED
from cosmos_gui.twinkle.turn import BranchVerdict, Turn

_ONLOOKER = -1


class PickDie(Command, frozen=True, tag="tap"):
    die: Word


class LiftDie(Command, frozen=True, tag="lift"):
    die: Word


class PutDie(Command, frozen=True, tag="put"):
    star: Word


class PutDiceBack(Command, frozen=True, tag="clear"):
    pass


class SkyInPlay(ScreenPart, frozen=True):
    seat: int
    owner: str  # The name, with the points that are settled.
    provisional: str
    stars: tuple[NamedStar, ...]
    branches: tuple[Branch, ...]
    suggested: str | None = None  # The star that the coach would hang the die in hand from.


class DraftBody(ScreenPart, frozen=True):
    mover: int
    whose: str  # Calls the mover's own phone to attention.
    rolled: bool
    supply: tuple[OfferedDie, ...]
    tray: tuple[OfferedDie, ...]
    die: str | None  # In hand.
    tip: str  # What to do with the tray.
    odds: str  # The coach's, for the three dice that are picked.
    sky: SkyInPlay


class TwinklePresenter(Presenter[Twinkle]):
    """The laptop looks on. For a seat that plays there, the window presents that seat."""

    commands = SeatCommand | PickDie | LiftDie | PutDie | PutDiceBack

    def begin(self, snapshot: Snapshot[Twinkle], prefs: Prefs) -> Turn:
        if snapshot.seat is None:
            return Turn.begin(snapshot.state, _ONLOOKER)
        return Turn.begin(snapshot.state, snapshot.seat, snapshot.held, snapshot.taken_back)

    def advised(self, turn: Turn, advice: Advice) -> Turn:
        return turn.advised(advice)

    def act(
        self, snapshot: Snapshot[Twinkle], turn: Turn, command: Command, prefs: Prefs
    ) -> tuple[Turn, Wanted]:
        match command, turn.move:
            case PickDie(die=die), _ if turn.mine:
                return turn.tap(die), None
            case LiftDie(die=die), _ if turn.mine:
                return turn.lift(die), None
            case PutDiceBack(), _ if turn.mine:
                return turn if turn.state.rolled else turn.cleared(), None
            case PutDie(star=star), _ if turn.mine:
                after = turn.put(star)
                return (turn, after.placed) if after.placed else (after, None)
            case (RollCommand(), Throw() as move) | (PassCommand(), Pass() as move):
                return turn, move
        raise not_now()

    def status(self, snapshot: Snapshot[Twinkle]) -> str:
        state, last = snapshot.state, snapshot.state.rules.play.rounds
        return (
            tr("Catching up")
            if state.round > last
            else tr("Round {round} of {last}", round=state.round, last=last)
        )

    def total(self, snapshot: Snapshot[Twinkle], seat: int) -> str:
        settled, provisional = outlook.tally(snapshot.state, seat)
        return f"{settled} (+{provisional})" if provisional else str(settled)

    def goals(self, snapshot: Snapshot[Twinkle]) -> Goals:
        return pieces.goals(snapshot.state, _subject(snapshot))

    def key(self, snapshot: Snapshot[Twinkle]) -> tuple[KeyLine, ...]:
        return pieces.key(snapshot.state.rules, snapshot.state.score(_subject(snapshot)))

    def news(self, snapshot: Snapshot[Twinkle]) -> tuple[str, ...]:
        if len(snapshot.steps) < 2:
            return ()
        before, step = snapshot.steps[-2:]
        return (teller_of(step.state).told(before.state, step.move, step.state),)

    def menu(self, snapshot: Snapshot[Twinkle], prefs: Prefs) -> tuple[Action, ...]:
        """Hints are about drawings, and a bot's roll is nobody's to correct."""
        unwanted = ("hints", "correct") if snapshot.bots_to_move else ("hints",)
        menu = tuple(action for action in super().menu(snapshot, prefs) if action.key not in unwanted)
        seat = snapshot.state.seat
        waited_for = snapshot.seat is None and seat in prefs.on_phones and not snapshot.state.over
        return (*menu, offers.skip(snapshot, seat)) if waited_for else menu

    def cues(self, screen: Screen, snapshot: Snapshot[Twinkle]) -> tuple[Cue, ...]:
        count = sum(len(sky.twinkles()) for sky in snapshot.state.skies)
        return (*super().cues(screen, snapshot), *[Cue("twinkle", str(count))] * bool(count))

    def ranks(self, state: Twinkle) -> Mapping[str, int]:
        return state.rules.solo.ranks

    def contest(self, state: Twinkle) -> str:
        return str(len(state.missions))

    def standing(self, snapshot: Snapshot[Twinkle], prefs: Prefs) -> Screen:
        screen, state = super().standing(snapshot, prefs), snapshot.state
        if snapshot.seat is not None:
            words = outlook.tally(state, snapshot.seat).words
            screen = replace(screen, earned_title=tr("Your score: {score}", score=words))
        return replace(screen, lesson=guide.lesson(state)) if prefs.guided and not state.over else screen

    def scene(self, screen: Screen, snapshot: Snapshot[Twinkle], turn: Turn, prefs: Prefs) -> Screen:
        state = snapshot.state
        if state.over:
            return screen
        fitting, showing = turn.fitting, state.rolled or {die: state.board[die] for die in [turn.die] if die}
        body = DraftBody(
            mover=state.seat,
            whose=tr("Your turn") if turn.mine else "",
            rolled=bool(state.rolled),
            supply=pieces.supply(state.supply, state.board, state.deal.d8 if state.deal else ()),
            tray=tuple(
                pieces.offered(
                    die, showing.get(die), not state.rolled or die in fitting, die in state.in_hand
                )
                for die in turn.tray
            ),
            die=turn.die,
            tip=_tip(turn),
            odds=_odds(turn) if prefs.coach and len(turn.picks) == PICKED else "",
            sky=sky_in_play(state, _subject(snapshot), turn),
        )
        if prefs.at_laptop and isinstance(turn.move, Throw):
            screen = replace(screen, menu=(*screen.menu, offers.other_roll(snapshot, turn.picks)))
        return replace(
            screen, line=_line(snapshot, turn, prefs), actions=_actions(snapshot, turn, prefs), body=body
        )


def sky_in_play(state: Twinkle, seat: int, turn: Turn) -> SkyInPlay:
    """Any seat's. Only on the mover's own do the branches tell what the die in hand would do."""
    sky, (settled, provisional) = state.skies[seat], outlook.tally(state, seat)
    verdicts = turn.verdicts if seat == turn.seat else {}
    return SkyInPlay(
        seat,
        f"{state.players[seat].name} · {settled}",
        tr("+{points} from missions, if they hold", points=provisional) if provisional else "",
        pieces.stars(state, seat),
        tuple(
            _branch(star, pieces.called(sky, star), verdicts.get(star))
            for star in budding(sky, state.rules.play.branches)
        ),
        turn.suggested if seat == turn.seat else None,
    )


def _subject(snapshot: Snapshot[Twinkle]) -> int:
    """Whose sky a viewer has in front of it."""
    return snapshot.state.seat if snapshot.seat is None else snapshot.seat


def _branch(star: str, called: Phrase, verdict: BranchVerdict | None) -> Branch:
    if verdict is None:
        return Branch(star, tr("Branch from {star}", star=called))
    name = tr("Branch from {star}: {verdict}", star=called, verdict=verdict.label or verdict.words)
    if not verdict.legal:
        return Branch(star, name, verdict.words, False)
    return Branch(
        star,
        name,
        verdict.words,
        True,
        signed(verdict.points),
        signed(verdict.missions) * bool(verdict.missions),
    )


def _line(snapshot: Snapshot[Twinkle], turn: Turn, prefs: Prefs) -> str:
    seat = snapshot.state.seat
    name = snapshot.players[seat].name
    if seat in prefs.cut_off:
        return tr("It is {name}'s turn, but their phone is asleep or cut off.", name=name)
    if seat in prefs.on_phones:
        return tr("It is {name}'s turn, on their phone.", name=name)
    if turn.mine and snapshot.dice_to_enter and not prefs.at_laptop:
        return tr("Roll the real dice, and enter them on the laptop.")
    return turn.prompt


def _tip(turn: Turn) -> str:
    if not turn.mine:
        return "" if turn.tray else tr("{name} is playing", name=turn.state.players[turn.state.seat].name)
    if turn.state.rolled and turn.fitting:
        return tr("Drag one to a branch, or tap it and then the branch.")
    return "" if turn.tray else tr("Three dice to roll go here.")


def _odds(turn: Turn) -> str:
    chance, expected, best = odds.odds(turn.state, turn.picks)
    said = {"chance": decimal(chance, ".1%"), "expected": decimal(expected, ".2f"), "best": best}
    if best is None:
        return tr("One fits {chance} of the time, for {expected} points on average. No d8 fits.", **said)
    return tr(
        "One fits {chance} of the time, for {expected} points on average. The best d8 brings {best}.", **said
    )


def _actions(snapshot: Snapshot[Twinkle], turn: Turn, prefs: Prefs) -> tuple[Action, ...]:
    if not turn.mine:
        hurry = Action("hurry", tr("Skip ahead"), commands.HurryCommand())
        if snapshot.bots_to_move:
            return (hurry,)
        # Beside a rival's rolled dice there is no room for it, and the menu has it too.
        return () if prefs.at_laptop or turn.state.rolled else offers.take_back(snapshot)
    if isinstance(turn.move, Pass):
        return (Action("pass", tr("Pass"), PassCommand(), primary=True),)
    if turn.state.rolled:
        return offers.suggest(prefs)
    ready = isinstance(turn.move, Throw) and not snapshot.dice_to_enter
    roll = (
        offers.usual_roll(snapshot, turn.picks)
        if prefs.at_laptop
        else Action("roll", tr("Roll"), RollCommand())
    )
    return (*offers.suggest(prefs), replace(roll, primary=ready, enabled=ready))
