"""Bots against bots, for `cosmos simulate`."""

import functools
import multiprocessing
import os
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cosmos_gui.core import dice
from cosmos_gui.core.definition import Onlooker
from cosmos_gui.core.game import LEVELS, Level, Player, Throw, winners
from cosmos_gui.simulation.studies import study_of
from cosmos_gui.simulation.study import Notes
from cosmos_gui.storage.files import write_atomically
from cosmos_gui.table import record
from cosmos_gui.table.games import GAMES
from cosmos_gui.table.table import Table


@dataclass(frozen=True)
class Match:
    game: str
    rules: Any
    levels: tuple[str, ...]  # Or the names of the game's sparring bots.
    seed: int
    save: Path | None = None
    options: dict[str, Any] = field(default_factory=dict)  # Those that are not the game's usual ones.


@dataclass(frozen=True)
class GameResult(Notes):
    """One game. Lists are in the order of the match's levels."""

    seats: list[int]
    wins: list[float]
    points: list[dict[str, int]]
    rounds: int


def bots_of(game: str) -> tuple[str, ...]:
    return (*LEVELS, *study_of(game).sparring_bots())


def _level(bot: str) -> Level:
    return next((level for level in LEVELS if level == bot), "hard")


def play_out(table: Table[Any], bots: Sequence[str] = ()) -> None:
    """To the end, with each seat played by its bot in `bots`, or else by its own."""
    sparring = study_of(table.game.name).sparring_bots()
    while not table.state.over:
        if not table.state.waiting:
            table.play(Throw(table.game.common_dice))
            continue
        seat = table.state.waiting[0]
        if bots and bots[seat] in sparring:
            view = table.game.view(table.state, Onlooker(seat)).state
            chance = random.Random(f"{table.deal_number}/{view.throw}/{seat}")
            table.play(sparring[bots[seat]](view, seat, chance).choice)
        else:
            table.play(table.thinker(seat, table.players[seat].bot or "medium")().choice)


def one_game(match: Match, number: int) -> GameResult:
    count, game = len(match.levels), GAMES[match.game]
    seats = [(bot + number) % count for bot in range(count)]
    bots = tuple(match.levels[seats.index(seat)] for seat in range(count))
    # In a saved game the name alone tells a program which of --bots sat where.
    players = [Player(f"Bot {seats.index(seat) + 1} ({bot})", _level(bot)) for seat, bot in enumerate(bots)]
    setup = record.Setup(dice.face(match.seed, number, f"deal d{dice.LARGEST_DEAL}"))
    options = replace(game.solo_options(match.rules) if count == 1 else game.options(), **match.options)
    rules = game.rules_for(match.rules, setup.deal_number or 0, options)
    table: Table[Any] = Table(record.Record(game.name, tuple(players), rules, table=setup))
    table.deal(options)
    play_out(table, bots)
    if match.save:
        write_atomically(
            match.save / f"{game.name}-{match.seed}-{number:05}{record.SUFFIX}", record.encode(table.record)
        )
    state, won = table.state, winners(table.state)
    wins = [(seat in won) / len(won) for seat in seats]
    notes = study_of(game.name).notes(table, bots)
    return GameResult(seats, wins, [state.score(seat).points for seat in seats], state.round, **vars(notes))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(os.cpu_count() or 1, 60)


def outcomes(match: Match, games: int) -> Iterator[GameResult]:
    workers, play = min(cores(), games), functools.partial(one_game, match)
    if workers == 1:
        yield from map(play, range(games))
        return
    # Spawning is all that Windows and a frozen macOS app have, so it is used everywhere.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(play, range(games), chunksize=max(1, min(games // (workers * 25), 50)))
    finally:
        pool.shutdown(cancel_futures=True)
