"""Bots against bots, for `cosmos simulate`."""

import functools
import multiprocessing
import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cosmos_gui.core import dice
from cosmos_gui.core.files import write_atomically
from cosmos_gui.core.game import Level, Player, Throw, winners
from cosmos_gui.table import record
from cosmos_gui.table.games import GAMES, UNIVERSE
from cosmos_gui.table.table import Table, faces_of
from cosmos_gui.twinkle import missions
from cosmos_gui.twinkle.moves import Place
from cosmos_gui.universe.moves import Draw, Pass


@dataclass(frozen=True)
class Match:
    game: str
    rules: Any
    levels: tuple[Level, ...]
    seed: int
    save: Path | None = None


@dataclass(frozen=True)
class Outcome:
    """One game. Lists are in the order of the match's levels."""

    seats: list[int]
    wins: list[float]
    points: list[dict[str, int]]
    rounds: int
    capped: bool
    options: Counter[str]
    cards: dict[str, float]


def play_out(table: Table) -> None:
    while not table.state.over:
        if waiting := table.state.waiting:
            table.play(table.thinker(waiting[0], table.players[waiting[0]].bot or "medium")().choice)
        else:
            table.play(Throw(table.game.common_dice))


def one_game(match: Match, number: int) -> Outcome:
    count, game = len(match.levels), GAMES[match.game]
    seats = [(bot + number) % count for bot in range(count)]
    bots = [seats.index(seat) for seat in range(count)]
    players = [Player(f"Bot {bot + 1} ({match.levels[bot]})", match.levels[bot]) for bot in bots]
    setup = record.Setup(dice.face(match.seed, number, f"deal d{dice.LARGEST_DEAL}"))
    table: Table[Any] = Table(record.Record(game.name, tuple(players), match.rules, table=setup))
    table.deal(game.solo_options(match.rules) if count == 1 else None)
    play_out(table)
    if match.save:
        write_atomically(
            match.save / f"{game.name}-{match.seed}-{number:05}{record.SUFFIX}", record.encode(table.record)
        )
    state, won = table.state, winners(table.state)
    wins = [(seat in won) / len(won) for seat in seats]
    details = _universe_details(table) if game is UNIVERSE else _twinkle_details(table)
    return Outcome(seats, wins, [state.score(seat).points for seat in seats], state.round, *details)


def _universe_details(table: Table) -> tuple[bool, Counter[str], dict[str, float]]:
    state = table.state
    turns = [move for move, before in zip(table.moves, table.states) if before.round]
    options = Counter(getattr(move, "option", "pass") for move in turns if isinstance(move, Draw | Pass))
    cards = {name: float(name in state.achieved) for name in state.deal.objectives}
    return state.round == table.rules.length.rounds, options, cards


def _twinkle_details(table: Table) -> tuple[bool, Counter[str], dict[str, float]]:
    state = table.state
    options = Counter(
        "roll" if faces_of(move) else "d8"
        for move, before in zip(table.moves, table.states)
        if faces_of(move) or (isinstance(move, Place) and not before.rolled)
    )
    # Somebody always wins a mission, so the figure is the share of players who do.
    won = {name: missions.leaders(table.rules.missions[name], state.skies) for name in state.missions}
    return False, options, {name: len(seats) / len(table.players) for name, seats in won.items()}


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(os.cpu_count() or 1, 60)


def outcomes(match: Match, games: int) -> Iterator[Outcome]:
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
