"""The phones at this table: who is in, who has which seat, and who is cut off. It outlasts a game."""

import hashlib
import hmac
import os
import time
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from cosmos_gui.core.game import Refused
from cosmos_gui.core.names import name_key
from cosmos_gui.core.words import message, speaking, tr
from cosmos_gui.host.party import seating as seatings
from cosmos_gui.host.party.hosted import HostedTable
from cosmos_gui.host.party.seating import Guest, Invitation, Seating
from cosmos_gui.host.scheduler import Scheduler

MOST_NAME = 30
MOST_ASKING = 6
MOST_GUESTS = 16
# An evening's game listens again when it is opened. Last week's waits to be asked.
_REMEMBERED_SECONDS = 12 * 3600
_IDLE_SECONDS = 15 * 60


class Server(Protocol):
    """The network's side of a party."""

    @property
    def port(self) -> int: ...
    @property
    def addresses(self) -> list[str]:
        """This computer's, the likeliest first."""

    def code(self, text: str) -> tuple[tuple[bool, ...], ...]:
        """The rows of a QR code, true where dark."""

    def close(self) -> None: ...


def key_of(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def tidy_name(name: str) -> str:
    """One line, with nothing that could steer a terminal or turn the text around it."""
    steering = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    shown = "".join(
        letter
        for letter in " ".join(name.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in steering
    ).strip()
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in shown):
        raise Refused("no_name", tr("Type your name first."))
    if len(shown) > MOST_NAME:
        raise Refused("too_large", tr("A name has {most} letters at most.", most=MOST_NAME))
    return shown


class Party:
    """Every call is made on the scheduler's thread. Any thread may read `seating`."""

    def __init__(self, scheduler: Scheduler, open_server: Callable[["Party"], Server]) -> None:
        self.scheduler, self._open_server = scheduler, open_server
        self.listeners: list[Callable[[], None]] = []
        self.seating = Seating()
        self.server: Server | None = None
        self.hosted: HostedTable | None = None
        self.connected: frozenset[str] = frozenset()
        # What each phone that lost its place is told.
        self.farewells: dict[str, str] = {}
        # How the next game would begin, so that those who wait for it can read its rules.
        self.next_game: Callable[[], object] | None = None
        self._places = 0
        self._names: tuple[str, ...] = ()
        self._file: Path | None = None
        self._written: tuple[Path, Seating | None] | None = None

    @property
    def guests(self) -> tuple[Guest, ...]:
        """Those who are in."""
        return tuple(guest for guest in self.seating.guests if not guest.asking)

    @property
    def asking(self) -> tuple[Guest, ...]:
        return tuple(guest for guest in self.seating.guests if guest.asking)

    @property
    def places_left(self) -> int:
        return max(self._places - len(self.guests), 0)

    def guest_at(self, seat: int) -> Guest | None:
        return next((guest for guest in self.seating.guests if guest.seat == seat), None)

    def on_phone(self, seat: int) -> bool:
        return self.guest_at(seat) is not None

    def cut_off(self, seat: int) -> bool:
        return (guest := self.guest_at(seat)) is not None and guest.key not in self.connected

    def address(self, at: str, typed: bool = False) -> str:
        """The invitation, to scan or to type."""
        place = f"{f'[{at}]' if ':' in at else at}:{self.seating.port}"
        invitation = self.seating.invitation
        return f"{place}/{invitation.code}" if typed else f"http://{place}/?i={invitation.secret}"

    def open(self) -> None:
        """Start listening, or raise `OSError`."""
        if self.server is None:
            self.server = self._open_server(self)
            self._change(port=self.server.port)

    def close(self) -> None:
        """The program is ending. The phones of an unfinished game get their seats back when it is opened."""
        self._leave_table()
        self.dismiss()

    def dismiss(self) -> None:
        """No more phones: every seat is the laptop's again."""
        if self._written:
            seatings.forget(self._written[0])
        self._written = None
        if self.server:
            self.server.close()
        self.server, self.connected, self.seating = None, frozenset(), Seating()
        self._tell()

    def expect(self, places: int) -> None:
        """Let so many phones in for the next game, with no questions."""
        self._places = places
        for guest in self.asking:
            if self.places_left:
                self.give(guest.key, None)
        self._tell()

    def announce(self, next_game: Callable[[], object] | None) -> None:
        """`next_game` gives a first state. It is called only if somebody waits."""
        self.next_game = next_game
        self._tell()

    def gather(self, places: int, file: Path | None = None) -> None:
        """Between games. With a `file`, those who come outlast a kill."""
        self._leave_table()
        self._file = file
        guests = tuple(replace(guest, seat=None) for guest in self.seating.guests)
        self._change(guests=guests, free=(), left=(), gathering=True)
        self.expect(places)

    def begin(self, hosted: HostedTable) -> None:
        """A new game. Each phone gets the seat that has its name."""
        self.enter(hosted)
        self._change(guests=self._by_name(), free=(), left=(), gathering=False, game=seatings.new_secret())
        for guest in self.guests:
            if guest.seat is None:
                self._give_spare_seat(guest)

    def resume(self, hosted: HostedTable) -> None:
        """A game that was opened. Phones that played it get their seats back, and others have to ask."""
        saved = seatings.read(hosted.file) if hosted.file and _is_recent(hosted.file) else None
        self.enter(hosted)
        self.adopt(saved or Seating())
        if self.guests:
            try:
                self.open()
            except OSError:  # Then the laptop plays every seat.
                self.dismiss()

    def adopt(self, saved: Seating) -> None:
        people = self.hosted.people if self.hosted else ()
        theirs = {guest.key: guest for guest in saved.guests if guest.key not in self.farewells}
        others = [replace(guest, seat=None) for guest in self.seating.guests if guest.key not in theirs]
        seated = [replace(g, seat=g.seat if g.seat in people else None) for g in theirs.values()]
        if not self.server:
            self.seating = saved
        free = tuple(seat for seat in saved.free if seat in people)
        guests, gathering = (*seated, *others), self.hosted is None
        self._change(guests=guests, free=free, left=saved.left, gathering=gathering, game=saved.game)

    def rise(self) -> None:
        """The table is left. The phones stay for the next game, unless none follows."""
        self.gather(0)
        if not self.guests:
            self.dismiss()
            return
        self._change(game=(idle := seatings.new_secret()))

        def give_up() -> None:
            if self.seating.game == idle and self._places:
                self.scheduler.later(_IDLE_SECONDS, give_up)
            elif self.seating.game == idle:
                self.dismiss()

        self.scheduler.later(_IDLE_SECONDS, give_up)

    def join(self, name: str, nonce: str) -> str:
        """The token of a phone that has shown the invitation. The same nonce is the same phone."""
        token = hmac.new(self.seating.salt.encode(), nonce.encode(), "sha256").hexdigest()
        if (key := key_of(token)) in self.farewells:
            raise Refused("no_seat", self.farewell(key))
        if any(guest.key == key for guest in self.seating.guests):
            return token
        guest, free = Guest(key, tidy_name(name), asking=True), self.seating.free
        if before := self._cut_off_namesake(guest):
            self.farewells[before.key] = message("Your seat has moved to another device.")
            self._change(guests=tuple(replace(g, key=key) if g == before else g for g in self.seating.guests))
            return token
        is_crowded = len(self.asking) >= MOST_ASKING or len(self.seating.guests) >= MOST_GUESTS
        if is_crowded and not (free or self.places_left):
            raise Refused("full", tr("Too many phones are waiting. Ask at the laptop."))
        self.seating = replace(self.seating, guests=(*self.seating.guests, guest))
        seat = self.namesake(guest)
        if self.places_left:
            self.give(key, None)
        elif free:
            self.give(key, seat if seat in free else free[0])
        elif seat is not None or not self._give_spare_seat(guest):
            self._change()
        return token

    def _cut_off_namesake(self, newcomer: Guest) -> Guest | None:
        """A QR scanner's own browser shares nothing with the usual one, so a player returns as a stranger."""
        away = () if self.hosted else (guest for guest in self.guests if guest.key not in self.connected)
        return next((guest for guest in away if name_key(guest.name) == name_key(newcomer.name)), None)

    def _give_spare_seat(self, guest: Guest) -> bool:
        for seat in self.hosted.spare_seats if self.hosted else ():
            if self.hosted and not self.on_phone(seat) and seat not in self.seating.left:
                self.hosted.add_seat(seat)
                self.give(guest.key, seat)
                return True
        return False

    def namesake(self, guest: Guest) -> int | None:
        """The seat that has this guest's name."""
        people = self.hosted.people if self.hosted else ()
        return next((seat for seat in people if name_key(self._names[seat]) == name_key(guest.name)), None)

    def give(self, key: str, seat: int | None) -> None:
        """The laptop's yes. A phone that had the seat loses it. With no seat, the guest waits for a game."""
        guest = next((guest for guest in self.seating.guests if guest.key == key), None)
        if guest is None or (seat is not None and not (self.hosted and seat in self.hosted.people)):
            return
        if seat is not None and (before := self.guest_at(seat)) and before.key != key:
            self._send_away(before.key, message("Your seat has moved to another device."))
        name = _unused(guest.name, (other.name for other in self.guests if other.key != key))
        if self.hosted and seat is not None:
            name = self.hosted.introduce(seat, _unused(name, self._names[:seat] + self._names[seat + 1 :]))
        guests = (Guest(key, name, seat) if other.key == key else other for other in self.seating.guests)
        free, left = (
            tuple(s for s in seats if s != seat) for seats in (self.seating.free, self.seating.left)
        )
        self._change(guests=tuple(guests), free=free, left=left)

    def offer(self, seat: int, free: bool = True) -> None:
        """Whether the next phone that scans may take a seat with no questions."""
        others = tuple(each for each in self.seating.free if each != seat)
        if free and self.hosted and seat in self.hosted.people and not self.on_phone(seat):
            others = tuple(sorted((*others, seat)))
        self._change(free=others)

    def take_back(self, seat: int) -> None:
        """The laptop plays this seat. Its phone stays in, and can be given it again."""
        if guest := self.guest_at(seat):
            self.give(guest.key, None)

    def remove(self, key: str) -> None:
        """The laptop's no. The invitation changes too, or that phone could walk back in."""
        was_in = any(guest.key == key for guest in self.guests)
        self._send_away(
            key, message("The laptop took you off the table.") if was_in else message("The laptop said no.")
        )
        self._change(invitation=Invitation() if was_in else self.seating.invitation)

    def leave(self, key: str) -> None:
        seats = (guest.seat for guest in self.guests if guest.key == key and guest.seat is not None)
        left = (*self.seating.left, *seats)
        self._send_away(key, message("You left the table."))
        self._change(left=left)

    def hear(self, connected: frozenset[str]) -> None:
        if connected != self.connected:
            self.connected = connected
            self._tell()

    def farewell(self, key: str) -> str:
        """Why a phone is no longer at the table."""
        return tr(self.farewells.get(key, ""))  # Each is a `message`.

    def _send_away(self, key: str, why: str) -> None:
        self.farewells[key] = why
        if len(self.farewells) > 1000:
            del self.farewells[next(iter(self.farewells))]
        self.seating = replace(self.seating, guests=tuple(g for g in self.seating.guests if g.key != key))

    def _by_name(self) -> tuple[Guest, ...]:
        seats = {self.namesake(guest): guest.key for guest in reversed(self.guests)}
        of_key = {key: seat for seat, key in seats.items()}
        return tuple(replace(guest, seat=of_key.get(guest.key)) for guest in self.seating.guests)

    def enter(self, hosted: HostedTable) -> None:
        self._leave_table()
        self.hosted, self._names = hosted, hosted.names
        hosted.host.phones = self
        hosted.listeners.append(self._follow)

    def _leave_table(self) -> None:
        if self.hosted:
            self.hosted.listeners.remove(self._follow)
            if self._written and self.hosted.over:
                seatings.forget(self._written[0])
        self.hosted, self._names, self._places, self._file, self._written = None, (), 0, None, None

    def _follow(self) -> None:
        """A pad's players come, go and change their names, and any game can be saved somewhere else."""
        names, before = self.hosted.names if self.hosted else (), self._names
        self._names = names
        if len(names) < len(before):
            self._change(guests=self._by_name(), free=(), left=(), game=seatings.new_secret())
        elif names != before:
            guests = (g if g.seat is None else replace(g, name=names[g.seat]) for g in self.seating.guests)
            self._change(guests=tuple(guests))
        else:
            self.keep()

    def keep(self) -> None:
        """Beside the game, wherever that is now. A write that failed is tried again at the next call."""
        file = self.hosted.file if self.hosted else self._file
        if not (self.server and file):
            return
        before = self._written[0] if self._written else file
        if before != file and self.hosted and self.hosted.has_moved_from(before):
            seatings.forget(before)
        if self._written != (file, self.seating) or not os.path.lexists(seatings.path_beside(file)):
            self._written = (file, self.seating if seatings.write(file, self.seating) else None)

    def _change(self, **changes: object) -> None:
        self.seating = replace(self.seating, **changes)
        self.keep()
        self._tell()

    @speaking(None)
    def _tell(self) -> None:
        for listener in list(self.listeners):
            listener()


def _unused(name: str, taken: Iterable[str]) -> str:
    ids, copy, unique = set(map(name_key, taken)), 1, name
    while name_key(unique) in ids:
        copy += 1
        unique = f"{name[: MOST_NAME - 3]} {copy}"
    return unique


def _is_recent(file: Path) -> bool:
    try:
        return time.time() - file.stat().st_mtime < _REMEMBERED_SECONDS
    except OSError:
        return False
