"""The games that the benchmark opens."""

from cosmos_gui.core.game import Player, Throw
from cosmos_gui.simulation import matches
from cosmos_gui.table import record, rulebook
from cosmos_gui.table.games import UNIVERSE
from cosmos_gui.table.table import Table

OBJECTS = 25


def classic(seats, deal):
    """By the first edition, whose sheets hold the most."""
    players = [Player(f"Player {seat + 1}") for seat in range(seats)]
    return Table.new(
        UNIVERSE,
        rulebook.edition("universe", 1),
        players,
        record.Setup(deal),
        UNIVERSE.options(fixed_length=True),
    )


def write(folder):
    """A solo game at its turn after 25 sketched objects, and a game of six played for all 30 rounds."""
    full, finished = classic(1, 1), classic(6, 2)
    while len(full.state.sheets[0].objects) < OBJECTS or not full.state.waiting:
        full.play(full.thinker(0, "hard")().choice if full.state.waiting else Throw(UNIVERSE.common_dice))
    matches.play_out(finished)
    paths = folder / "full.cosmos", folder / "finished.cosmos"
    for path, table in zip(paths, (full, finished)):
        path.write_bytes(record.encode(table.record))
    return paths
