"""What a paper seat asks for, and what comes of it."""

from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.commands import AnyTimeCommand, Command, Word, not_now
from cosmos_gui.present.presenter import Wanted
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.moves import Amend, Amount, OnPaper, Pass, Took
from cosmos_gui.universe.paper.claims import Claims
from cosmos_gui.universe.paper.end_form import EndForm


class TapCardCommand(AnyTimeCommand, frozen=True, tag="took"):
    """With no option, the player passed. It names its round and kind, since it may arrive late."""

    round: Amount
    option: Word = ""
    kind: Word = ""
    answer: Amount = 0


class CorrectCardCommand(TapCardCommand, frozen=True, tag="amend"):
    """What was really drawn in a round that has been told."""


class TickCommand(Command, frozen=True, tag="tick"):
    objective: Word
    on: bool


class DrawnCommand(Command, frozen=True, tag="claim"):
    """The round is drawn, with whatever is ticked. A seat that tapped cards is on the form from then on."""


class CountCommand(Command, frozen=True, tag="count"):
    counted: bool
    key: Word
    place: Amount
    number: Amount


class HandInCommand(Command, frozen=True, tag="hand_in"):
    pass


PaperCommand = TapCardCommand | CorrectCardCommand | TickCommand | DrawnCommand | CountCommand | HandInCommand


def act(snapshot: Snapshot[Universe], turn: object, command: Command) -> tuple[object, Wanted]:
    seat = snapshot.seat
    if seat is None or not snapshot.players[seat].paper:
        raise not_now()
    match command, turn:
        case TapCardCommand() as tap, _:
            return turn, _tapped(snapshot, seat, tap)
        case TickCommand(objective=name, on=on), Claims() as claims:
            return claims.with_tick(name, on), None
        case DrawnCommand(), _:
            return turn, turn.move if isinstance(turn, Claims) else OnPaper(seat)
        case CountCommand() as box, EndForm() as form:
            return form.with_number(box.counted, box.key, box.place, box.number), None
        case HandInCommand(), EndForm() as form:
            return form, form.move
    raise not_now()


def _tapped(snapshot: Snapshot[Universe], seat: int, tap: TapCardCommand) -> Took | Pass | Amend:
    state, stale = snapshot.state, Refused("stale", tr("The game has moved on since then."))
    correcting = isinstance(tap, CorrectCardCommand)
    if tap.round >= state.rounds_told(seat):
        if correcting or tap.round != state.round or tap.prompt not in ("", snapshot.prompt):
            raise stale
        return Took(seat, tap.option, tap.answer) if tap.option else Pass(seat)
    # A player who was skipped while cut off has drawn all the same, so that tap still counts.
    drawn = any(placed.round == tap.round for placed in state.sheets[seat].objects)
    offer = state.offers_in(tap.round).get(tap.option)
    if (drawn and not correcting) or (offer and offer.kind != tap.kind):
        raise stale
    return Amend(seat, tap.round, tap.option, tap.answer)
