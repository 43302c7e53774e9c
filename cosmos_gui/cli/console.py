"""With no window, the terminal is the laptop: it shows the invitation and takes the table's decisions."""

import contextlib
import os
import secrets
import sys
import threading
from collections.abc import Callable
from functools import partial

from cosmos_gui.core.game import Refusal, Refused
from cosmos_gui.core.names import name_key
from cosmos_gui.core.words import listed, tidy_id, tr
from cosmos_gui.host.game import requests
from cosmos_gui.host.game.host import Host
from cosmos_gui.host.game.requests import LAPTOP, Request
from cosmos_gui.host.game.score_pad import ScorePadHost
from cosmos_gui.host.party import advice
from cosmos_gui.host.party.party import Party
from cosmos_gui.host.party.seating import Guest
from cosmos_gui.present import pace, saving, scores
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.web.server import qr

_LOOK_SECONDS = 0.25


def say(text: str) -> None:
    """The game goes on even if nobody reads this any more."""
    try:
        print(text, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class Console:
    def __init__(self, party: Party, saver: Autosave) -> None:
        self._party, self._saver = party, saver
        self._said: list[str] = []
        self._invited, self._unsaved = "", False
        self._commands: dict[str, Callable[[str], None]] = {
            "yes": partial(self._answer, True),
            "no": partial(self._answer, False),
            "skip": lambda name: self._ask(partial(requests.Skip, seat=self._seat(name))),
            "remove": lambda name: party.remove(self._guest(name).key),
            "pause": lambda _: self._ask(partial(requests.PauseClock, paused=True)),
            "resume": lambda _: self._ask(partial(requests.PauseClock, paused=False)),
            "dice": self._dice,
            "finish": self._finish,
            "reopen": lambda _: self._ask(requests.Reopen),
        }

    def listen(self) -> None:
        self._look()
        self._party.scheduler.later(advice.PATIENCE_SECONDS, self._advise)
        threading.Thread(target=self._read, name="console", daemon=True).start()

    @property
    def _host(self) -> Host | None:
        hosted = self._party.hosted
        return hosted.host if hosted and isinstance(hosted.host, Host) else None

    @property
    def _score_pad(self) -> ScorePad | None:
        hosted = self._party.hosted
        return hosted.host.view(LAPTOP).state if hosted and isinstance(hosted.host, ScorePadHost) else None

    def _look(self) -> None:
        if self._party.hosted:
            self._party.hosted.host.save_if_gone()
        self._invite()
        news = self._news()
        for line in news:
            if line not in self._said:
                say(line)
        self._said = news
        self._party.scheduler.later(_LOOK_SECONDS, self._look)

    def _invite(self) -> None:
        party = self._party
        if party.server and party.seating.invitation.secret != self._invited:
            self._invited, (first, *others) = party.seating.invitation.secret, party.server.addresses
            with contextlib.suppress(UnicodeError):
                picture = qr.as_text(party.server.code(party.address(first)), sys.stdout.isatty())
                picture.encode(sys.stdout.encoding)
                say(picture)
            say(party.address(first))
            say(tr("Scan the code, or type {address}", address=party.address(first, typed=True)))
            if others:
                say(tr("On other networks: {all}", all=", ".join(party.address(at, True) for at in others)))
            say(tr("The game is saved in {file}. Ctrl+C stops the table.", file=self._saver.path))

    def _advise(self) -> None:
        if not self._party.connected:
            say("\n".join([tr("Nobody has got in yet."), *(f"- {line}" for line in advice.checklist())]))

    def _news(self) -> list[str]:
        party, news = self._party, []
        for guest in party.guests:
            here = guest.key in party.connected
            line = (
                tr("{name} is in.")
                if here
                else tr("{name}'s phone is asleep or cut off. 'skip {name}' goes on without them.")
            )
            news.append(line.format(name=guest.name))
        for guest in party.asking:
            line = tr(
                "{name} asks for a seat. Type 'yes NAME' to give them NAME's, or 'no'.", name=guest.name
            )
            news.append(line)
        if notice := self._saver.take_notice():
            news.append(notice)
        news += self._saving_news()
        news += [
            tr("{name} has left. Their seat is given again only with a yes.", name=party.hosted.names[seat])
            for seat in party.seating.left
            if party.hosted
        ]
        if (pad := self._score_pad) and pad.over:
            news += [scores.headline(pad), tr("Type 'reopen' to go back to the skies.")]
        elif pad:
            news.append(tr("The score pad is open. Type 'finish' to see who won."))
        if host := self._host:
            seen = host.view(LAPTOP)
            news.append(tr("The game is over.") if seen.state.over else tr("The game is on."))
            news += [
                tr("{name} wants a move back. Type 'yes' or 'no'.", name=seen.players[seat].name)
                for seat in seen.asking
            ]
            if (clock := pace.clock_face(host.clock)) and clock.stopped:
                news.append(clock.about)
            if seen.dice_to_enter:
                news.append(
                    tr("Roll {dice}, then type 'dice' and the faces.", dice=listed(seen.dice_to_enter))
                )
        return news

    def _saving_news(self) -> list[str]:
        saver, was_unsaved = self._saver, self._unsaved
        self._unsaved = bool(saver.problem)
        if not saver.problem:
            return [tr("The game is saved again, in {file}", file=saver.path)] * was_unsaved
        if not saver.spared:
            return [saving.warning(saver)]
        spare = tr(
            'The spare copy is {file}. The phones keep their seats in: cosmos host "{file}" --port {port}',
            file=saver.spare,
            port=self._party.seating.port,
        )
        return [saving.warning(saver), spare]

    def _read(self) -> None:
        # Not through sys.stdin, whose lock a waiting thread would still hold at exit.
        with contextlib.suppress(OSError):
            if sys.platform != "win32" and os.isatty(0) and os.tcgetpgrp(0) != os.getpgrp():
                return  # A job in the background that reads its terminal is stopped.
            unread = b""
            while data := os.read(0, 4096):
                *lines, unread = (unread[-4096:] + data).split(b"\n")
                for line in lines:
                    self._party.scheduler.post(partial(self._obey, line.decode("utf-8", "replace")))

    def _obey(self, line: str) -> None:
        word, _, rest = tidy_id(line).partition(" ")
        try:
            if word in self._commands:
                self._commands[word](rest)
            elif word and self._score_pad:
                say(tr("Type finish, reopen, yes NAME, no or remove NAME."))
            elif word:
                say(tr("Type yes, yes NAME, no, skip NAME, remove NAME, pause, resume or dice FACES."))
        except Refused as refused:
            say(refused.refusal.message)

    def _seat(self, name: str) -> int:
        hosted = self._party.hosted
        for seat in hosted.people if hosted else ():
            if hosted and name_key(name) in (name_key(hosted.names[seat]), str(seat + 1)):
                return seat
        raise Refused("not_available", tr("No seat is called '{name}'.", name=name))

    def _guest(self, name: str) -> Guest:
        for guest in self._party.guests:
            if name_key(guest.name) == name_key(name):
                return guest
        raise Refused("not_available", tr("No phone is called '{name}'.", name=name))

    def _answer(self, agreed: bool, name: str) -> None:
        party, host = self._party, self._host
        if host and not name and (asking := host.view(LAPTOP).asking):
            self._ask(partial(requests.Consent, seat=asking[0], agreed=agreed))
            if host.view(requests.Seat(asking[0])).refused_back:
                say(tr("{name}'s move stands.", name=host.players[asking[0]].name))
        elif not party.asking:
            say(tr("Nobody is asking."))
        elif agreed:
            party.give(party.asking[0].key, self._seat(name or party.asking[0].name))
        else:
            party.remove(party.asking[0].key)

    def _dice(self, text: str) -> None:
        dice, faces = (
            self._host.view(LAPTOP).dice_to_enter if self._host else (),
            text.replace(",", " ").split(),
        )
        if len(faces) != len(dice) or not all(face.isdecimal() and len(face) < 4 for face in faces):
            raise Refused("not_available", tr("Give one number for each of {count} dice.", count=len(dice)))
        self._ask(partial(requests.EnterDice, faces=dict(zip(dice, map(int, faces)))))

    def _finish(self, _: str) -> None:
        if not (pad := self._score_pad):
            raise Refused("not_available", tr("Only a score pad is finished by hand."))
        for doubt in pad.doubts():
            say(doubt)
        self._ask(requests.Finish)

    def _ask(self, request: Callable[[str, str], Request]) -> None:
        if hosted := self._party.hosted:
            host = hosted.host
            answer = host.handle(LAPTOP, request(host.view(LAPTOP).prompt, secrets.token_hex(8)))
            if isinstance(answer, Refusal):
                say(answer.message)
