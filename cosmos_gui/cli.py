"""The `cosmos` command. Each command imports only what it needs, and only some need Qt."""

import argparse
import io
import json
import os
import sys
from pathlib import Path

from cosmos_gui import __version__

OK, REFUSED, UNREADABLE = 0, 1, 2
_COMMANDS = ("replay", "export", "simulate", "rules", "self-test")


def _levels(text: str) -> tuple[str, ...]:
    levels = tuple(level.strip().lower() for level in text.split(","))
    if not set(levels) <= {"easy", "medium", "hard"}:
        raise argparse.ArgumentTypeError("name easy, medium or hard for each seat, as in hard,medium")
    return levels


def _count(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= 1_000_000:
        raise argparse.ArgumentTypeError("give a whole number from 1 to 1000000")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cosmos",
        usage="cosmos [FILE]\n       cosmos COMMAND ...",
        description="A companion for Dice with the Universe and Twinkle. With no command it opens the app.",
    )
    parser.add_argument("--version", action="version", version=f"Cosmos {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="cosmos", required=True)

    replay = commands.add_parser("replay", help="referee and score saved games")
    replay.add_argument("files", metavar="FILE", nargs="+", type=Path)
    replay.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    replay.set_defaults(run=_replay)

    export = commands.add_parser("export", help="write a poster")
    export.add_argument("file", metavar="FILE", type=Path)
    export.add_argument(
        "-o", "--output", metavar="OUT", type=Path, required=True, help="a .pdf, .png or .svg"
    )
    export.add_argument("--player", metavar="N", type=int, help="one seat, counted from 0 (default: all)")
    export.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    export.add_argument("--ink-saving", action="store_true", help="dark lines on white, not the night sky")
    export.set_defaults(run=_export)

    simulate = commands.add_parser("simulate", help="play bots against each other")
    simulate.add_argument("game", type=str.lower, choices=("universe", "twinkle"))
    simulate.add_argument(
        "--bots", type=_levels, required=True, metavar="LEVEL,LEVEL", help="easy, medium or hard"
    )
    simulate.add_argument("--games", type=_count, default=100, metavar="N")
    simulate.add_argument("--seed", type=int, default=0, metavar="S")
    simulate.add_argument("--rules", type=Path, metavar="FILE", help="house rules to play by")
    simulate.add_argument("--save", type=Path, metavar="DIR", help="keep every game in this folder")
    simulate.add_argument("--json", action="store_true", help="print one JSON object")
    simulate.set_defaults(run=_simulate)

    rules = commands.add_parser("rules", help="work with rules files").add_subparsers(
        metavar="check", required=True
    )
    check = rules.add_parser("check", help="say whether a rules file is sound")
    check.add_argument("file", metavar="FILE", type=Path)
    check.set_defaults(run=_check_rules)

    commands.add_parser("self-test", help="play, save and export in the real window").set_defaults(
        run=_self_test
    )
    return parser


def main(argv: list[str] | None = None) -> int:
    _ready_streams()
    # Small matrices gain nothing from a thread pool, which costs memory and start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    words = sys.argv[1:] if argv is None else argv
    if len(words) <= 1 and not any(word in _COMMANDS or word.startswith("-") for word in words):
        from cosmos_gui.ui.app import run

        return run(Path(words[0]) if words else None)
    arguments = _parser().parse_args(words)
    try:
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return OK


def _ready_streams() -> None:
    """A windowed program has no streams, and a console may not know a player's script."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _fail(subject: object, problem: object, status: int = UNREADABLE) -> int:
    print(f"{subject}: {getattr(problem, 'strerror', None) or problem}", file=sys.stderr)
    return status


def _replay(arguments: argparse.Namespace) -> int:
    from cosmos_gui.table.report import as_text, report

    status = OK
    for path in arguments.files:
        result = report(path)
        print(json.dumps(result) if arguments.json else f"{path}: {as_text(result)}", flush=True)
        status = max(status, UNREADABLE if "error" in result else REFUSED if "refused" in result else OK)
    return status


def _export(arguments: argparse.Namespace) -> int:
    from cosmos_gui.art import export, poster
    from cosmos_gui.core.files import BadFile
    from cosmos_gui.table import record
    from cosmos_gui.table.pad_table import table_for

    try:
        table = table_for(record.read(arguments.file))
    except BadFile as error:
        return _fail(arguments.file, error)
    if refusal := getattr(table, "refusal", None):
        return _fail(arguments.file, f"move {len(table.record.moves)} is refused. {refusal.message}", REFUSED)
    if arguments.player is not None and not 0 <= arguments.player < len(table.players):
        return _fail("--player", f"this game has players 0 to {len(table.players) - 1}")
    export.start_without_display()
    page = poster.Poster.of(table, arguments.player, arguments.ink_saving)
    try:
        export.write(page.paint, arguments.output, arguments.paper)
    except (OSError, BadFile) as error:
        return _fail(arguments.output, error)
    return OK


def _simulate(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from cosmos_gui.core.files import BadFile
    from cosmos_gui.table import figures, rulebook, simulate

    try:
        game = arguments.game
        rules = rulebook.load(arguments.rules, game) if arguments.rules else rulebook.standard(game)
    except BadFile as error:
        return _fail(arguments.rules, error)
    if len(arguments.bots) > rules.play.most_players:
        return _fail("--bots", f"{game} has {rules.play.most_players} seats at most")
    match = simulate.Match(game, rules, arguments.bots, arguments.seed, arguments.save)
    try:
        played = simulate.outcomes(match, arguments.games)
        games = list(tqdm(played, total=arguments.games, unit="game", leave=False, disable=None))
    except OSError as error:
        return _fail(arguments.save or "simulate", error)
    summary = figures.summary(match, games)
    print(json.dumps(summary) if arguments.json else figures.as_text(summary))
    return OK


def _check_rules(arguments: argparse.Namespace) -> int:
    from cosmos_gui.core.files import BadFile
    from cosmos_gui.table import rulebook

    try:
        rules = rulebook.load(arguments.file)
    except BadFile as error:
        return _fail(arguments.file, error)
    print(f"{arguments.file}: '{rules.name}' is a sound rule set for {rules.game}.")
    return OK


def _self_test(arguments: argparse.Namespace) -> int:
    from cosmos_gui.ui.self_test import run

    return run()
