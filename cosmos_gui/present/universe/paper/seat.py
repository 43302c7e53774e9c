"""One paper seat's round: the cards to tap, or for a seat on the form the objectives to tick."""

from msgspec.structs import replace

from cosmos_gui.core.words import listed, tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.screen import Action, Screen, ScreenPart
from cosmos_gui.present.universe.paper import cards
from cosmos_gui.present.universe.paper.cards import PaperCard
from cosmos_gui.present.universe.paper.commands import DrawnCommand, TickCommand
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.paper.claims import Claims


class PaperClaim(ScreenPart, frozen=True):
    objective: str
    said: str  # For a screen reader.
    tick: Action


class PaperRound(ScreenPart, frozen=True):
    cards: tuple[PaperCard, ...]
    tapping: bool  # Otherwise the cards are only shown.
    claims: tuple[PaperClaim, ...]
    claims_title: str
    claimed: str  # In a few words, where there is no room for each.
    finish: Action


def line(state: Universe, tapping: bool) -> str:
    if not state.round:
        return tr("Draw a first star on paper, in any quadrant.")
    if tapping:
        return tr("Draw on paper, then tap the card that you took.")
    return tr("Draw on paper, and tick any objective that you now meet.")


def round_of(snapshot: Snapshot[Universe], turn: object) -> PaperRound:
    """For a seat that has yet to draw."""
    state, seat = snapshot.state, snapshot.seat
    assert seat is not None
    offered, title = cards.cards(state, seat), tr("Objectives that I now meet")
    if not isinstance(turn, Claims):
        return PaperRound(offered.cards, True, (), title, "", offered.nothing)
    claims = tuple(_claim(state, name, name in turn.ticked) for name in turn.offered)
    claimed = listed(claim.tick.text for claim in claims if claim.tick.on) or tr("No objective met")
    done = Action("done", tr("Done"), DrawnCommand(), primary=True)
    return PaperRound(offered.cards, False, claims, title, claimed, done)


def _claim(state: Universe, name: str, on: bool) -> PaperClaim:
    card = state.rules.objectives[name]
    about = wording.goal(state.rules, card)
    tick = Action(name, card.title, TickCommand(name, not on), about=about, on=on)
    return PaperClaim(name, tr("I now meet {name}", name=card.title), tick)


def scene(screen: Screen, snapshot: Snapshot[Universe], turn: object) -> Screen:
    body = round_of(snapshot, turn)
    return replace(screen, line=line(snapshot.state, body.tapping), actions=(body.finish,), body=body)
