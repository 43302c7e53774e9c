"""Saved games for a library."""

import functools
import os
from pathlib import Path

from msgspec.structs import replace

from cosmos_gui.core.game import Player
from cosmos_gui.storage.files import write_atomically
from cosmos_gui.table import record
from cosmos_gui.table.autosave import games_folder
from cosmos_gui.table.table import Table
from tests.tools.play import bot_game

FIXTURES = Path(__file__).parents[1] / "fixtures"


@functools.cache
def _played(seats, deal):
    return bot_game("twinkle", ["easy"] * seats, deal).record


def twinkle(*names, deal=1, moves=None):
    """A game that bots played under these people's names, cut short after `moves`."""
    played = _played(len(names), deal)
    return Table(replace(played, players=tuple(map(Player, names)), moves=played.moves[:moves]))


def keep(table, name, day=None):
    path = games_folder() / f"{name}.cosmos"
    write_atomically(path, record.encode(table.record))
    if day:
        os.utime(path, (1.7e9 + day * 86_400,) * 2)
    return path
