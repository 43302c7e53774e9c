"""`cosmos host`."""

import argparse
from pathlib import Path

from cosmos_gui.cli.status import Commands


def _levels(text: str) -> tuple[str, ...]:
    levels = tuple(level.strip().lower() for level in text.split(","))
    if not set(levels) <= {"easy", "medium", "hard"}:
        raise argparse.ArgumentTypeError("name easy, medium or hard for each bot, as in hard,medium")
    return levels


def _whole(text: str, least: int, most: int) -> int:
    if not text.strip().isdecimal() or not least <= int(text) <= most:
        raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
    return int(text)


def declare(commands: Commands) -> None:
    host = commands.add_parser("host", help="run a table for phones, with no window")
    host.add_argument("game", metavar="GAME|FILE", help="universe or twinkle, or a saved game to go on with")
    host.add_argument(
        "--seats",
        type=lambda text: _whole(text, 1, 99),
        metavar="N",
        help="how many people play (default: 2)",
    )
    host.add_argument("--bots", type=_levels, default=(), metavar="LEVEL,LEVEL", help="easy, medium or hard")
    host.add_argument("--rules", type=Path, metavar="FILE", help="house rules to play by")
    host.add_argument(
        "--address", type=str.strip, metavar="A", help="listen here alone (default: everywhere)"
    )
    host.add_argument(
        "--port", type=lambda text: _whole(text, 0, 65535), metavar="P", help="0 takes a free one"
    )
    host.add_argument("--json", action="store_true", help="first print the address and the file as JSON")
    host.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from cosmos_gui.cli import hosting

    return hosting.run(arguments)
