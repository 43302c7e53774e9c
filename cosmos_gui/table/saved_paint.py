"""A saved game's `paint`: one stroke or name to a line, after the moves, so that it can cost no move."""

import functools
from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cosmos_gui.core.game import Player, Refused
from cosmos_gui.core.painting import UNPAINTED, GivenName, PaintStroke, PlayerPaint
from cosmos_gui.core.words import tr
from cosmos_gui.paint.changes import check_limits
from cosmos_gui.storage.files import BadFile


class PaintEntry(Struct, frozen=True, omit_defaults=True):
    player: int
    stroke: PaintStroke | None = None
    label: GivenName | None = None


def unpainted(players: Sequence[Player]) -> tuple[Player, ...]:
    return tuple(replace(player, paint=UNPAINTED) if player.paint else player for player in players)


@functools.lru_cache(maxsize=6)
def _lines(seat: int, paint: PlayerPaint) -> bytes:
    entries = [PaintEntry(seat, stroke) for stroke in paint.strokes]
    entries += [PaintEntry(seat, label=name) for name in paint.names]
    return b",\n".join(map(msgspec.json.encode, entries))


def encoded(players: Sequence[Player]) -> list[bytes]:
    """What follows the list of moves."""
    lines = [part for seat, p in enumerate(players) if p.paint for part in (b",\n", _lines(seat, p.paint))]
    return [b',\n"paint": [\n', *lines[1:], b"\n]"] if lines else []


def painted(players: Sequence[Player], entries: Sequence[PaintEntry]) -> tuple[Player, ...]:
    if any(not 0 <= entry.player < len(players) for entry in entries):
        raise BadFile(tr("paint: there is no such player"))
    result = []
    for seat, player in enumerate(players):
        strokes = {e.stroke.id: e.stroke for e in entries if e.player == seat and e.stroke}
        names = {e.label.id: e.label for e in entries if e.player == seat and e.label}
        paint = PlayerPaint(tuple(sorted(strokes.values(), key=lambda s: s.order)), tuple(names.values()))
        try:
            check_limits(paint)
        except Refused as refused:
            raise BadFile(tr("paint: past the limit. {problem}", problem=refused)) from refused
        result.append(replace(player, paint=paint))
    return tuple(result)
