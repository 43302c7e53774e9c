"""Who sits where: one line for each seat, and for each phone that has none."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from cosmos_gui.core.game import Player
from cosmos_gui.core.words import tr
from cosmos_gui.host.party.lineup import Lineup
from cosmos_gui.host.party.party import Party
from cosmos_gui.host.party.seating import Guest

Action = Callable[[], object]


@dataclass(frozen=True)
class Control:
    key: str
    text: str
    press: Action | None = None
    # With entries it is a menu, and with an icon its text is only its name.
    entries: tuple[tuple[str, Action], ...] = ()
    icon: str = ""
    about: str = ""


@dataclass(frozen=True)
class RosterLine:
    seat: int | None
    name: str
    state: str
    ink: str
    controls: list[Control]


def _state(party: Party, player: Player, guest: Guest | None) -> tuple[str, str]:
    if guest:
        return (
            (tr("On a phone"), "good")
            if guest.key in party.connected
            else (tr("Phone asleep or cut off"), "bad")
        )
    return tr("Bot") if player.bot else tr("On paper") if player.paper else tr("On this laptop"), "muted"


def _removal(party: Party, guest: Guest) -> Control:
    about = tr("Takes this phone off the table, and changes the invitation.")
    text = tr("Remove {name}'s phone", name=guest.name)
    return Control("remove", text, partial(party.remove, guest.key), icon="clear", about=about)


def before_a_game(party: Party, lineup: Lineup) -> list[RosterLine]:
    lines, count = [], len(lineup.players)
    for seat, player in enumerate(lineup.players):
        moves = [("earlier", tr("Move up"), -1, "up"), ("later", tr("Move down"), 1, "down")]
        controls = [
            Control(
                key, text, partial(lineup.move, seat, step) if 0 <= seat + step < count else None, icon=icon
            )
            for key, text, step, icon in moves
        ]
        guest = lineup.guest_at(seat)
        leave = partial(lineup.remove, seat) if guest or count > 1 else None
        controls.append(Control("remove", tr("Remove this seat"), leave, icon="clear"))
        lines.append(RosterLine(seat, player.name, *_state(party, player, guest), controls))
    return lines + [
        RosterLine(None, guest.name, tr("No seat is left"), "bad", [_removal(party, guest)])
        for guest in (*lineup.standing, *party.asking)
    ]


def during_a_game(party: Party) -> list[RosterLine]:
    lines = []
    for seat, player in enumerate(party.hosted.players if party.hosted else ()):
        guest, controls = party.guest_at(seat), []
        state = _state(party, player, guest)
        if guest:
            about = tr("The laptop plays this seat, with what its phone has in hand.")
            here = Control("here", tr("Play here"), partial(party.take_back, seat), about=about)
            controls = [here, _removal(party, guest)]
        elif seat in party.seating.free:
            state = tr("Free for the next phone"), "accent"
            controls = [Control("keep", tr("Keep here"), partial(party.offer, seat, False))]
        elif not player.bot:
            about = tr("The next phone that joins gets this seat, with no questions.")
            controls = [Control("offer", tr("Free for a phone"), partial(party.offer, seat), about=about)]
        lines.append(RosterLine(seat, player.name, *state, controls))
    return lines + [_without_a_seat(party, guest) for guest in party.seating.guests if guest.seat is None]


def seats_for(party: Party, guest: Guest) -> tuple[tuple[str, Action], ...]:
    hosted = party.hosted
    seats = [
        (tr("{name}'s seat", name=hosted.names[seat]), partial(party.give, guest.key, seat))
        for seat in (hosted.people if hosted else ())
        if hosted
    ]
    return (*seats, *([(tr("The next game"), partial(party.give, guest.key, None))] if guest.asking else []))


def _without_a_seat(party: Party, guest: Guest) -> RosterLine:
    give = Control("give", tr("Give a seat"), entries=seats_for(party, guest))
    if not guest.asking:
        return RosterLine(None, guest.name, tr("In, with no seat"), "muted", [give, _removal(party, guest)])
    no = Control("no", tr("No"), partial(party.remove, guest.key))
    if (seat := party.namesake(guest)) is None:
        return RosterLine(None, guest.name, tr("Asks for a seat"), "accent", [give, no])
    yes = Control("yes", tr("Yes"), partial(party.give, guest.key, seat))
    return RosterLine(None, guest.name, tr("Asks for seat {number}", number=seat + 1), "accent", [yes, no])
