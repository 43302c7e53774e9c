"""What `cosmos host` does: it starts a game and the server, and waits."""

import argparse
import datetime
import gc
import json
import os
import signal
import sys
from functools import partial
from pathlib import Path

from cosmos_gui.art.export import start_without_display
from cosmos_gui.cli import table_options
from cosmos_gui.cli.console import Console, say
from cosmos_gui.cli.status import OK, UNREADABLE, fail
from cosmos_gui.cli.table_options import Mistake
from cosmos_gui.core.characters import usual_for
from cosmos_gui.core.game import Player, Refused
from cosmos_gui.core.words import tr
from cosmos_gui.host.game.base import Aids
from cosmos_gui.host.game.host import Host
from cosmos_gui.host.game.score_pad import ScorePadHost
from cosmos_gui.host.party import seating
from cosmos_gui.host.party.hosted import HostedTable, stand_in_name
from cosmos_gui.host.party.party import Party
from cosmos_gui.host.scheduler import Loop, switch_threads_often
from cosmos_gui.present import saving
from cosmos_gui.storage.files import BadFile, file_name, unused_path
from cosmos_gui.table import record, rulebook
from cosmos_gui.table.autosave import Autosave, games_folder, open_game
from cosmos_gui.table.games import GAMES
from cosmos_gui.table.table import Table
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.web.server.phone_server import PhoneServer


def run(arguments: argparse.Namespace) -> int:
    loop, name = Loop(), arguments.game.strip().lower()
    party = Party(loop, partial(PhoneServer, address=arguments.address, port=arguments.port))
    try:
        saver = _new_game(name, arguments) if name in GAMES else _saved_game(arguments)
        start_without_display()
        auto_start = _AutoStart(party, saver)
        _listen(party, arguments)
        auto_start.save()
    except Mistake as mistake:
        party.close()
        return fail(*mistake.args)
    if arguments.json and party.server:
        say(json.dumps({"url": party.address(party.server.addresses[0]), "file": str(saver.path)}))
    Console(party, saver).listen()
    switch_threads_often()
    gc.freeze()  # Or else each full collection would walk all that was imported, with the phones waiting.
    try:
        _run_until_stopped(loop, party, saver)
    finally:
        auto_start.close()
        if words := saving.last_words(saver):
            print(words, file=sys.stderr)
    return UNREADABLE if words else OK


def _run_until_stopped(loop: Loop, party: Party, saver: Autosave) -> None:
    """A signal is obeyed between two requests, never in the middle of one."""
    signals: list[int] = []
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            signal.signal(number, lambda number, frame: signals.append(number))
    while not signals:
        loop.turn()
    if party.hosted:
        party.hosted.host.flush()
    if saver.problem and not saver.spared and signals == [signal.SIGINT] and os.isatty(0):
        say(tr("The game is not saved, so the table stays open. Ctrl+C again loses the latest moves."))
        while len(signals) < 2:
            loop.turn()


def _new_game(name: str, arguments: argparse.Namespace) -> Autosave:
    try:
        rules = rulebook.load(arguments.rules, name) if arguments.rules else rulebook.standard(name)
    except BadFile as error:
        raise Mistake(arguments.rules, error) from error
    most, bots = rules.play.most_players, arguments.bots
    people = arguments.seats or (1 if bots else min(2, most))
    if people + len(bots) > most:
        raise Mistake("--seats", f"{name} has {most} seats at most, for people and bots together")
    players = [Player(stand_in_name(seat)) for seat in range(people)]
    players += [Player.as_bot(usual_for(seat), level) for seat, level in enumerate(bots, people)]
    setup, options = table_options.chosen(name, rules, people, arguments)
    try:
        return Autosave(Table.new(GAMES[name], rules, players, setup, options))
    except Refused as refused:
        raise Mistake(name, refused.refusal.message) from refused


def _saved_game(arguments: argparse.Namespace) -> Autosave:
    path = Path(arguments.game)
    if not path.exists():
        raise Mistake(path, f"there is no such file or game. Name a saved game, or {' or '.join(GAMES)}")
    table_options.refuse_for_a_file(arguments)
    try:
        opened = open_game(path)
    except BadFile as error:
        raise Mistake(path, error) from error
    if all(player.bot for player in opened.saver.table.players):
        raise Mistake(path, "only bots play this game, so a phone has no seat")
    if opened.damage:
        print(f"{path}: {opened.damage}. What came before goes on in a new file.", file=sys.stderr)
    if arguments.seats or arguments.bots or arguments.rules:
        print(f"{path}: a saved game keeps its own seats and rules.", file=sys.stderr)
    return opened.saver


def _listen(party: Party, arguments: argparse.Namespace) -> None:
    try:
        party.open()
    except (OSError, UnicodeError) as error:
        place = f"{arguments.address or 'every address'}, port {arguments.port or 'any'}"
        raise Mistake(f"Cannot listen on {place}", error) from error


class _AutoStart:
    """Does what a person at the laptop would: starts once all are in, and offers a seat that nobody left."""

    def __init__(self, party: Party, saver: Autosave) -> None:
        self._party, self._saver = party, saver
        self._people = sum(not player.bot for player in saver.table.players)
        saver.claim()
        saved = seating.read(saver.file) if saver.file else None
        if saved and not saved.gathering:
            party.enter(self._hosted())
            party.adopt(saved)
        else:
            party.adopt(saved or seating.Seating())
            party.gather(self._people, saver.file)
            party.announce(lambda: saver.table.state)
        party.listeners.append(lambda: party.scheduler.post(self._seat_people))

    def save(self) -> None:
        """Only once the port is ours, so that a failed start leaves no file."""
        saver = self._saver
        if saver.shared:
            saver.save()
            if saver.problem:
                raise Mistake(
                    saver.path, f"another Cosmos has it open, and no copy can be made: {saver.problem}"
                )
            self._party.gather(self._people, saver.path)
        elif not saver.path:
            stem = file_name(f"{datetime.date.today()} {saver.table.record.game.title()} on phones")
            saver.save_as(path := unused_path(games_folder(), stem, record.SUFFIX).resolve())
            if saver.problem:
                raise Mistake(path, saver.problem)
            self._party.gather(self._people, saver.path)

    def close(self) -> None:
        """The seats are kept even after the end, so that the phones can come back for their posters."""
        if self._party.hosted:
            self._party.hosted.host.save_if_gone()
            self._party.hosted.host.close()
            self._party.keep()
        if self._party.server:
            self._party.server.close()

    def _hosted(self) -> HostedTable:
        table = self._saver.table
        if isinstance(table, Table):
            host, settings = Host(table, self._party.scheduler, self._saver), Settings()
            host.allow(Aids(settings.hints, settings.coach))
            return HostedTable(host)
        return HostedTable(ScorePadHost(table, self._party.scheduler, self._saver))

    def _seat_people(self) -> None:
        party = self._party
        if party.hosted is None and not party.places_left:
            party.begin(self._hosted())
        for seat in party.hosted.people if party.hosted else ():
            if not party.on_phone(seat) and seat not in (*party.seating.free, *party.seating.left):
                standing = [guest for guest in party.guests if guest.seat is None]
                if standing:
                    party.give(standing[0].key, seat)
                else:
                    party.offer(seat)
