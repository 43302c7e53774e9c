"""The vote for the best-looking universe: in secret on a phone, and by a show of hands at the laptop."""

from msgspec import Struct
from msgspec.structs import replace

from cosmos_gui.core.words import listed, tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.commands import Command
from cosmos_gui.present.how_to_play import vote_worth
from cosmos_gui.present.screen import Action, Prefs, Screen, ScreenPart
from cosmos_gui.present.studio import touches
from cosmos_gui.universe.engine.game import Universe


class VoteCommand(Command, frozen=True, tag="vote"):
    choice: int | None


class RaiseHandCommand(Command, frozen=True, tag="raise_hand"):
    voter: int
    choice: int | None


class CountHandsCommand(Command, frozen=True, tag="count_hands"):
    """The window gives each voter's command as that seat's own."""

    votes: tuple[tuple[int, VoteCommand], ...]


class RaisedHands(Struct, frozen=True):
    """The laptop's turn. Everybody can see it, so the host holds nothing of it."""

    choices: dict[int, int | None] = {}

    @property
    def held(self) -> str:
        return ""


class BallotChoice(ScreenPart, frozen=True):
    seat: int
    vote: Action


class Ballot(ScreenPart, frozen=True):
    choices: tuple[BallotChoice, ...]


class Voter(ScreenPart, frozen=True):
    seat: int
    name: str
    choices: tuple[BallotChoice, ...]


class ShowOfHands(ScreenPart, frozen=True):
    running: tuple[int, ...]
    voters: tuple[Voter, ...]


def ballot(screen: Screen, snapshot: Snapshot[Universe]) -> Screen:
    def choice(seat: int) -> BallotChoice:
        text = tr("Vote for {name}", name=snapshot.players[seat].name)
        return BallotChoice(seat, Action(f"vote:{seat}", text, VoteCommand(seat), primary=True))

    state = snapshot.state
    return replace(
        screen,
        line=f"{tr('Whose universe looks best? Your vote is secret.')} {vote_worth(state.rules)}",
        actions=(*touches.offer(snapshot), Action("abstain", tr("Abstain"), VoteCommand(None))),
        body=Ballot(tuple(choice(seat) for seat in state.ballot if seat != snapshot.seat)),
    )


def show_of_hands(screen: Screen, snapshot: Snapshot[Universe], hands: RaisedHands, prefs: Prefs) -> Screen:
    state, players = snapshot.state, snapshot.players
    seats = [seat for seat in state.waiting if not (players[seat].bot or seat in prefs.on_phones)]

    def choice(voter: int, seat: int) -> BallotChoice:
        on = hands.choices.get(voter) == seat
        about = tr(
            "{name} votes for {other}. Press again to abstain.",
            name=players[voter].name,
            other=players[seat].name,
        )
        text, command = tr("Voted") if on else tr("Vote"), RaiseHandCommand(voter, None if on else seat)
        return BallotChoice(seat, Action(f"vote:{voter}:{seat}", text, command, about=about, on=on))

    if snapshot.touching_up:
        return touches.meanwhile(replace(screen, body=ShowOfHands(state.ballot, ())), snapshot)
    voters = tuple(
        Voter(voter, players[voter].name, tuple(choice(voter, s) for s in state.ballot if s != voter))
        for voter in seats
    )
    screen, worth = replace(screen, body=ShowOfHands(state.ballot, voters)), vote_worth(state.rules)
    if not voters:
        names = listed(players[seat].name for seat in state.waiting)
        return replace(screen, line=f"{worth} {tr('Still voting: {names}…', names=names)}")
    text = tr("Count the votes") if len(seats) == len(state.waiting) else tr("Hand in our votes")
    count = CountHandsCommand(tuple((voter, VoteCommand(hands.choices.get(voter))) for voter in seats))
    line = f"{tr('A show of hands: whose universe looks best?')} {worth}"
    return replace(
        screen, line=line, actions=(*touches.offer(snapshot), Action("count", text, count, primary=True))
    )
