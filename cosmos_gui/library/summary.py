"""Reads a saved file for the library, as the laptop may see it."""

import hashlib
from pathlib import Path
from typing import NamedTuple

import msgspec

from cosmos_gui.core.catalogue import ENGLISH
from cosmos_gui.core.definition import Onlooker
from cosmos_gui.core.game import Player, Scored, winners
from cosmos_gui.core.words import message, speaking
from cosmos_gui.library.entry import PlayerResult, Summary
from cosmos_gui.storage.files import BadFile
from cosmos_gui.table import record as records
from cosmos_gui.table.games import EDITOR, SCORE_PAD
from cosmos_gui.table.score_pad_table import table_for
from cosmos_gui.table.table import Table

_PAD_TITLES = {EDITOR: message("Constellation editor"), SCORE_PAD: message("Score pad")}


class Thumbnail(NamedTuple):
    """The picture that stands for a file."""

    state: Scored
    seat: int
    player: Player


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:20]


@speaking(ENGLISH)  # The index is shared by every language.
def read(path: Path) -> tuple[Summary, Thumbnail | None]:
    """Raises `OSError` if the fault is not in the file itself, and so may pass."""
    try:
        try:
            record, problem = records.read(path), ""
        except records.Damaged as damaged:
            record, problem = damaged.sound, str(damaged)
        table = table_for(record)
    except BadFile as error:
        if isinstance(error.__cause__, OSError):
            raise error.__cause__ from None
        return Summary(problem=str(error)), None
    players, setup = table.players, record.table
    summary = Summary(game=record.game, date=setup.date, over=table.state.over, problem=problem)
    state: Scored = table.state
    boards = scores = tuple(range(len(players)))
    if isinstance(table, Table):
        problem = table.refusal.message if table.refusal else problem
        if not table.moves:
            return (Summary(problem=problem) if problem else _undealt(summary, table)), None
        view = table.game.view(table.state, Onlooker(open_table=setup.open_table))
        state, boards, scores = view.state, view.boards, view.scores
        names = [player.name for player in players]
        sitting = _digest((record.game, names, setup.date, table.moves[0], setup.deal_number))
        summary = summary._replace(
            title=table.game.title,
            round=view.state.round,
            moves=len(table.moves),
            sitting="" if setup.deal_number is None else sitting,
            log=_digest((sitting, table.moves)),
            problem=problem,
        )
    else:
        summary = summary._replace(shelf="pads", title=_PAD_TITLES[record.game])
        if record.game == SCORE_PAD:
            summary = summary._replace(log=_digest(([p.name for p in players], setup.date, record.pad)))
    won = winners(state)
    seats = tuple(
        PlayerResult(
            p.name, p.bot or "", state.score(seat).total if seat in scores else None, seat in won, p.title
        )
        for seat, p in enumerate(players)
    )
    shown = min(
        boards,
        key=lambda s: (bool(players[s].bot), players[s].paper and not players[s].photo, s not in won),
        default=None,
    )
    summary = summary._replace(seats=seats, pictured=shown is not None)
    return summary, None if shown is None else Thumbnail(state, shown, players[shown])


def _undealt(summary: Summary, table: Table) -> Summary:
    seats = tuple(PlayerResult(player.name, player.bot or "") for player in table.players)
    return summary._replace(title=table.game.title, seats=seats)
