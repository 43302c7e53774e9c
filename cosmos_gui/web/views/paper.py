"""A paper seat's phone: the card that was taken, corrections, and the form at the end."""

from typing import Annotated

from msgspec import Meta

from cosmos_gui.core.game import Move
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.universe.engine import moves
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Amount
from cosmos_gui.universe.paper import taps
from cosmos_gui.universe.paper.end_form import EndForm
from cosmos_gui.web.views.parts import Parts
from cosmos_gui.web.views.seat import Command, Word


class TapCard(Command, frozen=True, tag="took"):
    """With a `round`, it corrects that one. With no option, the player passed."""

    option: Word = ""
    answer: Amount = 0
    round: Amount | None = None


class Claim(Command, frozen=True, tag="claim"):
    objectives: Annotated[tuple[Word, ...], Meta(max_length=100)] = ()


class Recall(Command, frozen=True, tag="recall"):
    """Asks for the cards of an earlier round."""

    round: Amount


class Count(Command, frozen=True, tag="count"):
    counted: bool
    key: Word
    place: Amount
    number: Amount


class HandIn(Command, frozen=True, tag="hand_in"):
    pass


PaperCommand = TapCard | Claim | Recall | Count | HandIn


def move(seat: int, command: TapCard | Claim) -> Move:
    if isinstance(command, Claim):
        return moves.OnPaper(seat, command.objectives)
    if command.round is None:
        return taps.tap(seat, command.option, command.answer)
    return taps.correction(seat, command.round, command.option, command.answer)


def cards(state: Universe, seat: int, round: int | None = None) -> list[Parts]:
    return [
        {
            "option": card.offer.option,
            "name": card.name,
            "quadrant": card.offer.quadrant,
            "question": card.question,
            "answers": [answer._asdict() for answer in card.answers],
        }
        for card in taps.cards(state, seat, round)
    ]


def line(state: Universe, seat: int) -> str:
    if seat in state.tapping:
        return tr("Draw on paper, then tap the card that you took.")
    if state.round:
        return tr("Draw on paper, and tick any objective that you now meet.")
    return tr("Draw a first star on paper, in any quadrant.")


def part(snapshot: Snapshot[Universe], seat: int) -> Parts:
    state = snapshot.state
    tapping, due = seat in state.tapping, state.phase == "draw" and seat in state.waiting
    return {
        "cards": cards(state, seat) if tapping and due else None,
        "claims": [
            {"id": name, "name": tr(state.rules.objectives[name].name)}
            for name in (state.face_up if state.round else ())
        ],
        "ledger": [
            {"round": entry.round, "name": taps.round_name(entry.round), "text": entry.text}
            for entry in taps.ledger(state, seat)
        ],
        "photographed": bool(snapshot.players[seat].photo),
    }


def form(end: EndForm) -> list[object]:
    return [line._asdict() for line in end.lines]
