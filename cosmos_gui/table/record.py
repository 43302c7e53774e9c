"""The `.cosmos` file."""

import contextlib
import functools
import json
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Protocol

import msgspec
from msgspec import Meta, Struct

from cosmos_gui.core.definition import Game
from cosmos_gui.core.dice import LARGEST_DEAL
from cosmos_gui.core.game import Move, Player, Scored
from cosmos_gui.core.words import game_title, suggestion, tidy_id, tr
from cosmos_gui.storage import rules_file
from cosmos_gui.storage.files import MEGABYTE, BadFile, PastTheLimit, decode, on_line, read_bytes
from cosmos_gui.table import rulebook, saved_paint
from cosmos_gui.table.games import GAMES, SCORE_PADS
from cosmos_gui.table.scanner import MOST_MOVES, MOST_POINTS, Scanner, Value
from cosmos_gui.twinkle.editor.score_pad import Layout

FORMAT = 3
SUFFIX = ".cosmos"
MOST_MEGABYTES = 64
# More than six players can draw in 30 rounds at the limit for one drawing.
MOST_POINTS_IN_ALL = 4_000_000
_PLAYERS_TEXT = ("name", "title", "plural", "photo", "points")
_NUMBERS = ("strokes", "path", "path_ink")
# Coordinates repeat, and sharing them halves the memory that a very large game takes.
_DECODER = json.JSONDecoder(parse_float=functools.lru_cache(maxsize=200_000)(float))


class Takeback(Struct, frozen=True):
    """The table agreed to go back to `move` moves, dropping `dropped`."""

    move: int
    dropped: int


class Setup(Struct, frozen=True, omit_defaults=True):
    """How this table plays. No rule depends on it."""

    deal_number: Annotated[int, Meta(ge=0, le=LARGEST_DEAL)] | None = None
    date: Annotated[str, Meta(max_length=10)] = ""
    real_dice: bool = False
    open_table: bool = False
    daily: bool = False
    takebacks: tuple[Takeback, ...] = ()
    # Faces from rolls that were taken back, by "throw/die", so that real dice come again too.
    seen_faces: dict[str, int] = {}
    clock: Annotated[int, Meta(ge=0, le=3600)] = 0  # Seconds for each round, if any.


class Record(Struct, frozen=True):
    game: str
    players: tuple[Player, ...]
    rules: Any
    moves: tuple[Move, ...] = ()
    table: Setup = Setup()
    pad: Layout | None = None


class Lines:
    """Moves as they were last written, so that a save encodes only the new ones."""

    def __init__(self) -> None:
        self._lines: dict[int, tuple[Move, bytes]] = {}

    def of(self, moves: tuple[Move, ...]) -> list[bytes]:
        self._lines = {id(m): self._lines.get(id(m)) or (m, msgspec.json.encode(m)) for m in moves}
        return [self._lines[id(move)][1] for move in moves]


class Damaged(BadFile):
    """A file whose start is sound."""

    def __init__(self, problem: str, sound: Record) -> None:
        super().__init__(problem)
        self.sound = sound


class Pictured(Protocol):
    """A table, or a snapshot of one."""

    @property
    def state(self) -> Scored: ...
    @property
    def players(self) -> tuple[Player, ...]: ...
    @property
    def setup(self) -> Setup: ...


def game_of(name: str) -> Game[Any]:
    return GAMES[SCORE_PADS.get(name, name)]


def is_saveable(value: object, hint: Any = None) -> bool:
    """Whether a value would be read back. Limits on types are checked only in reading."""
    try:
        msgspec.json.decode(msgspec.json.encode(value), type=hint or type(value))
    except (msgspec.MsgspecError, UnicodeError):
        return False
    return True


def encode(record: Record, known: Lines | None = None) -> bytes:
    """One move to a line, and the moves last, so that a torn file loses only its end."""
    if len(record.moves) > MOST_MOVES:
        raise BadFile(tr("past the limit of {most:,} moves", most=MOST_MOVES))
    if sum(move.ink_points for move in record.moves) > MOST_POINTS_IN_ALL:
        raise BadFile(tr("past the limit of {most:,} points in one game", most=MOST_POINTS_IN_ALL))
    players = saved_paint.unpainted(record.players)
    parts = (players, record.table, record.pad)
    if not is_saveable(parts, tuple[tuple[Player, ...], Setup, Layout | None]):
        raise BadFile(tr("a name is too long, or a value is out of range"))
    header: dict[str, object] = {
        "format": FORMAT,
        "game": record.game,
        "players": players,
        "table": record.table,
    }
    header |= {"rules": record.rules} | ({"pad": record.pad} if record.pad else {})
    lines = [b'"%s": %s,\n' % (key.encode(), msgspec.json.encode(value)) for key, value in header.items()]
    moves = [part for line in (known or Lines()).of(record.moves) for part in (b",\n", line)][1:]
    paint = saved_paint.encoded(record.players)
    # One join, since that lets other threads run while it copies a large game.
    data = b"".join([b"{", *lines, b'"moves": [\n', *moves, b"\n]", *paint, b"}\n"])
    if len(data) > MOST_MEGABYTES * MEGABYTE:
        raise BadFile(tr("past the limit of {most} MB", most=MOST_MEGABYTES))
    return data


def read(path: Path) -> Record:
    return parse(read_bytes(path, MOST_MEGABYTES))


def parse(data: bytes, each_move: Callable[[], None] = lambda: None) -> Record:
    """`each_move` lets a caller on another thread pause, or give up."""
    with contextlib.suppress(MemoryError):
        return _parse(*_scan(data, each_move), each_move)
    raise BadFile(tr("the file holds too much for this computer's memory"))


def _scan(
    data: bytes, each_move: Callable[[], None]
) -> tuple[dict[str, Value], deque[Value], list[Value], BadFile | None]:
    problem = None
    try:
        scanner = Scanner(decode(data), each_move)
    except BadFile as error:
        scanner, problem = Scanner(decode(data, "replace").partition("\ufffd")[0], each_move), error
    try:
        scanner.scan()
    except BadFile as error:
        problem = problem or error
    return scanner.header, deque(scanner.moves), scanner.paint, problem


def _parse(
    header: dict[str, Value],
    unread: deque[Value],
    paint: list[Value],
    problem: BadFile | None,
    each_move: Callable[[], None],
) -> Record:
    _check_format(header, problem)
    if problem and not (unread and {"game", "players"} <= header.keys()):
        raise problem
    record, moves, points = _header(header), [], 0
    try:
        for number in range(len(unread)):
            value = unread.popleft()  # Each move's text is let go as soon as it is read.
            move = _convert(value, game_of(record.game).moves, tr("move {number}", number=number))
            points += move.ink_points
            if move.ink_points > MOST_POINTS:
                raise BadFile(
                    on_line(
                        value.line, tr("past the limit of {most:,} points in one drawing", most=MOST_POINTS)
                    )
                )
            if points > MOST_POINTS_IN_ALL:
                raise BadFile(
                    on_line(
                        value.line,
                        tr("past the limit of {most:,} points in one game", most=MOST_POINTS_IN_ALL),
                    )
                )
            moves.append(move)
            each_move()
    except BadFile as error:
        problem = problem if isinstance(problem, PastTheLimit) else error
    players, spoilt = _painted(record.players, paint)
    record, problem = msgspec.structs.replace(record, moves=tuple(moves), players=players), problem or spoilt
    if problem:
        raise Damaged(str(problem), record)
    return record


def _painted(players: tuple[Player, ...], paint: list[Value]) -> tuple[tuple[Player, ...], BadFile | None]:
    """With every stroke that is sound, and what is wrong with the first that is not."""
    entries, problem = [], None
    for value in paint:
        try:
            entries.append(_convert(value, saved_paint.PaintEntry, "paint"))
        except BadFile as error:
            problem = problem or error
    try:
        return saved_paint.painted(players, entries), problem
    except BadFile as error:
        return saved_paint.unpainted(players), error


def _check_format(header: dict[str, Value], problem: BadFile | None) -> None:
    if "format" not in header:
        raise problem or BadFile(on_line(1, tr("'format' is missing")))
    number = _convert(header["format"], Annotated[int, Meta(ge=1)], "format")
    if number > FORMAT:
        raise BadFile(
            tr("this game has format {number}, from a newer Cosmos. Update Cosmos to open it", number=number)
        )


def _header(header: dict[str, Value]) -> Record:
    def part(key: str, hint: Any) -> Any:
        if key not in header:
            raise BadFile(on_line(1, tr("'{name}' is missing", name=key)))
        return _convert(header[key], hint, key)

    name = part("game", str)
    if name not in (*GAMES, *SCORE_PADS):
        raise BadFile(
            on_line(
                header["game"].line,
                tr("there is no game '{name}'. {advice}", name=name[:60], advice=suggestion(name, GAMES)),
            )
        )
    game, players = game_of(name), part("players", tuple[Player, ...])
    if "moves" not in header and name not in SCORE_PADS:
        raise BadFile(on_line(1, tr("'moves' is missing")))
    saved = part("rules", Any) if "rules" in header else None
    rules: Any = rulebook.of_format_1(game.name) if saved is None else rules_file.restore(saved, game.rules)
    if not 1 <= len(players) <= rules.play.most_players:
        raise BadFile(
            on_line(
                header["players"].line,
                tr(
                    "{game} is for 1 to {most} players",
                    game=game_title(game.title),
                    most=rules.play.most_players,
                ),
            )
        )
    if any(player.paper and (player.bot or not game.on_paper) for player in players):
        raise BadFile(on_line(header["players"].line, tr("only a person with a sheet can play on paper")))
    setup = part("table", Setup) if "table" in header else Setup()
    return Record(name, players, rules, (), setup, part("pad", Layout) if name in SCORE_PADS else None)


def _convert(value: Value, hint: Any, what: str) -> Any:
    try:
        return msgspec.convert(_tidied(_DECODER.decode(value.text)), hint)
    except (msgspec.ValidationError, UnicodeError) as error:
        problem = str(error).replace("`$.", "`").replace("`", "'")
        raise BadFile(on_line(value.line, f"{what}: {problem[:300]}")) from error


def _tidied(value: Any, key: str = "") -> Any:
    """Keys and ids in any letter case or spacing read alike. Players' text stays as typed."""
    if isinstance(value, str):
        text = value.encode("utf-8", "replace").decode()
        return text if key in _PLAYERS_TEXT else tidy_id(text)
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return int(value)  # Some programs write every number with a point.
    if isinstance(value, dict):
        return {(tidy := _tidied(name)): _tidied(item, tidy) for name, item in value.items()}
    if isinstance(value, list) and key not in _NUMBERS:
        return [_tidied(item, key) for item in value]
    return value
