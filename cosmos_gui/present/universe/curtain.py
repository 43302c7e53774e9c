"""The laptop while a round is drawn: who is still at it, and whose sheet it may show next."""

from typing import Literal

from msgspec.structs import replace

from cosmos_gui.core.words import tr, tr_in
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import offers
from cosmos_gui.present.commands import Command
from cosmos_gui.present.screen import Action, Prefs, Screen, ScreenPart
from cosmos_gui.present.universe import between
from cosmos_gui.universe.engine.game import Universe


class LiftCommand(Command, frozen=True, tag="lift_curtain"):
    """The window becomes this seat's viewer."""

    seat: int


class SeatStatus(ScreenPart, frozen=True):
    seat: int
    name: str
    doing: Literal["drawing", "done", "cut off"]
    words: str
    skip: Action | None
    on_phone: bool


class Curtain(ScreenPart, frozen=True):
    seats: tuple[SeatStatus, ...]  # Everybody, once anybody plays on a phone or the sheets are open.
    open: bool  # Whether the sheets stay in view.


def due(snapshot: Snapshot[Universe], prefs: Prefs) -> list[int]:
    """Those who have yet to draw at the laptop, in the order in which they are asked."""
    state, players = snapshot.state, snapshot.players
    seats = [
        seat
        for seat in state.waiting
        if state.phase == "draw" and not (players[seat].bot or players[seat].paper or seat in prefs.on_phones)
    ]
    return sorted(seats, key=lambda seat: (seat - prefs.next_at_laptop) % len(players))


def is_needed(snapshot: Snapshot[Universe]) -> bool:
    """Beside phones, even one player has the curtain, since the laptop is then in everybody's view."""
    alone = sum(not (player.bot or player.paper) for player in snapshot.players) == 1
    return not (snapshot.setup.open_table or alone)


def scene(screen: Screen, snapshot: Snapshot[Universe], prefs: Prefs) -> Screen:
    players, seats = snapshot.players, due(snapshot, prefs)
    is_open = snapshot.setup.open_table and not seats
    listed = snapshot.state.seats if prefs.on_phones or is_open else ()
    screen = replace(screen, body=Curtain(tuple(_status(snapshot, prefs, seat) for seat in listed), is_open))
    if not seats:
        return replace(screen, line=between.waited_for(snapshot))
    first, *others = seats
    name = players[first].name
    if prefs.on_phones or any(player.paper for player in players):
        line = tr("{name} draws next at the laptop.", name=name)
    else:
        line = tr("{name} draws next. Everyone else, look away!", name=name)
    lift = Action("lift", tr("I am {name}. Show my sheet", name=name), LiftCommand(first), primary=True)
    instead = (
        Action(f"lift:{seat}", players[seat].name, LiftCommand(seat), about=tr("Go first instead."))
        for seat in others
    )
    return replace(screen, line=line, actions=(lift, *instead))


def _status(snapshot: Snapshot[Universe], prefs: Prefs, seat: int) -> SeatStatus:
    name, on_phone = snapshot.players[seat].name, seat in prefs.on_phones
    if seat not in snapshot.state.waiting:
        return SeatStatus(seat, name, "done", tr_in("a player has moved", "Done"), None, on_phone)
    skip = replace(offers.skip(snapshot, seat), text=tr("Skip {name} this round", name=name))
    if seat in prefs.cut_off:
        return SeatStatus(seat, name, "cut off", tr("Asleep or cut off"), skip, on_phone)
    return SeatStatus(seat, name, "drawing", tr("Drawing…"), skip if on_phone else None, on_phone)
