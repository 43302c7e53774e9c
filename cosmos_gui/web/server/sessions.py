"""Follows the party on the host's thread, and gives the server's thread each guest's feed and session."""

import hmac
import time
from concurrent.futures import Future
from dataclasses import dataclass

from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import language, speaking, tr
from cosmos_gui.host.game.base import BaseHost
from cosmos_gui.host.game.requests import LAPTOP
from cosmos_gui.host.party.awake import StayAwake
from cosmos_gui.host.party.party import Party, key_of
from cosmos_gui.host.party.seating import Guest
from cosmos_gui.present import pace, saving
from cosmos_gui.web.seat_proxy import on_host_thread
from cosmos_gui.web.server.feed import Feed, Status
from cosmos_gui.web.server.phone_session import PhoneSession
from cosmos_gui.web.views.lobby import LobbyView

_ROLL_CALL_SECONDS = 1.0
_AWAKE_SECONDS = 15 * 60  # After the last phone was heard, since phones lock while their owners wait.


@dataclass
class Phone:
    key: str
    feed: Feed
    session: PhoneSession | None = None


class Sessions:
    def __init__(self, party: Party) -> None:
        self._party, self._closed = party, False
        self._phones: dict[str, Phone] = {}
        self._host: BaseHost[object] | None = None
        self.lobbies: dict[str, LobbyView] = {}  # By language.
        self._lobby_for: object = None
        self._awake, self._awake_until = StayAwake(), 0.0
        party.listeners.append(self._follow)
        self._follow()
        party.scheduler.later(_ROLL_CALL_SECONDS, self._call_roll_often)

    def close(self) -> None:
        self._closed = True
        self._party.listeners.remove(self._follow)
        self._listen_to(None)
        self._awake.hold(False)
        for phone in self._phones.values():
            _unseat(phone)
            with speaking(phone.feed.language):
                phone.feed.tell(Status("closed", message=tr("The table has closed.")))

    def phone(self, token: str) -> Phone | None:
        return self._phones.get(key_of(token))

    def farewell(self, token: str) -> str:
        return self._party.farewell(key_of(token))

    def is_secret(self, shown: str) -> bool:
        return _same(shown.strip(), self._party.seating.invitation.secret)

    def is_code(self, shown: str) -> bool:
        return _same("".join(shown.split()).replace("-", ""), self._party.seating.invitation.code)

    def join(self, name: str, nonce: str) -> Future[str]:
        invitation = self._party.seating.invitation

        def join() -> str:
            if self._closed or invitation != self._party.seating.invitation:
                raise Refused("not_invited", tr("The invitation has changed. Scan again."))
            self._call_roll()
            token = self._party.join(name, nonce)
            self.heard(self._phones[key_of(token)])
            return token

        return on_host_thread(self._party.scheduler, join)

    def leave(self, phone: Phone) -> Future[None]:
        return on_host_thread(self._party.scheduler, lambda: self._party.leave(phone.key))

    def heard(self, phone: Phone) -> None:
        phone.feed.heard()
        if phone.feed.language != language():
            phone.feed.language = language()
            self._party.scheduler.post(self._follow)
        if phone.key not in self._party.connected:
            self._party.scheduler.post(self._call_roll)

    @speaking(None)
    def _call_roll(self) -> None:
        if not self._closed:
            self._party.hear(frozenset(key for key, phone in self._phones.items() if phone.feed.connected))

    def _call_roll_often(self) -> None:
        if not self._closed:
            self._call_roll()
            self._party.keep()
            if self._party.connected:
                self._awake_until = time.monotonic() + _AWAKE_SECONDS
            self._awake.hold(time.monotonic() < self._awake_until)
            self._party.scheduler.later(_ROLL_CALL_SECONDS, self._call_roll_often)

    def _listen_to(self, host: BaseHost[object] | None) -> None:
        """For the clock, and for whether the game is saved."""
        if host is not self._host:
            for listeners in (self._host.listeners, self._host.clock_listeners) if self._host else ():
                listeners.remove(self._follow)
            for listeners in (host.listeners, host.clock_listeners) if host else ():
                listeners.append(self._follow)
            self._host = host

    def _follow(self) -> None:
        if self._closed:
            return
        party, before, phones = self._party, self._phones, {}
        self._listen_to(party.hosted.host if party.hosted else None)
        for guest in party.seating.guests:
            phone = phones[guest.key] = before.get(guest.key) or Phone(guest.key, Feed(Status("lobby")))
            with speaking(phone.feed.language):
                status = self._status(guest)
            phone.feed.tell(status)
            if phone.session and phone.session.name != status.sitting:
                _unseat(phone)
            if party.hosted and guest.seat is not None and not phone.session:
                phone.session = PhoneSession(status.sitting, party.hosted, guest.seat, phone.feed)
            elif phone.session and phone.session.language != phone.feed.language:
                phone.session.refresh()
        self._phones = phones
        for key in before.keys() - phones:
            _unseat(before[key])
            before[key].feed.tell(Status("closed"))

    def _status(self, guest: Guest) -> Status:
        party = self._party
        if guest.asking:
            return Status("asking", guest.name, message=tr("Waiting for a yes on the laptop."))
        people = party.hosted.names if party.hosted else tuple(each.name for each in party.guests)
        if party.hosted and guest.seat is not None:
            host, sitting = party.hosted.host, f"{party.seating.game[:8]}/{guest.seat}"
            unsaved, clock = saving.warning(host.saver), pace.clock_face(host.clock)
            return Status("playing", guest.name, people, sitting=sitting, unsaved=unsaved, clock=clock)
        if party.hosted:
            message = tr("The laptop can give you a seat, now or in the next game.")
        else:
            message = tr("You are in. Waiting for the game to begin.")
        return Status("lobby", guest.name, people, message, rules=self._rules())

    def _rules(self) -> tuple[object, ...]:
        """Of the game under way, or else of the next."""
        hosted, next_game = self._party.hosted, self._party.next_game
        if self._lobby_for is not (hosted or next_game):
            self._lobby_for, self.lobbies = hosted or next_game, {}
        if language() not in self.lobbies:
            state = hosted.host.view(LAPTOP).state if hosted else next_game() if next_game else None
            if not state:
                return ()
            self.lobbies[language()] = LobbyView(state)
        return self.lobbies[language()].rules


def _unseat(phone: Phone) -> None:
    if phone.session:
        phone.session.end()
    phone.session = None


def _same(shown: str, secret: str) -> bool:
    return hmac.compare_digest(shown.encode("utf-8", "replace"), secret.encode())
