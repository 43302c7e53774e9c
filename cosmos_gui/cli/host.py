"""`cosmos host`."""

import argparse
from pathlib import Path

from cosmos_gui.cli.language import declare_language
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
    declare_language(host, "of the terminal")
    _declare_options(host)
    host.set_defaults(run=_run)


def _word(text: str) -> str:
    return text.strip().lower()


def _declare_options(host: argparse.ArgumentParser) -> None:
    """Each is None unless it is given."""
    universe = host.add_argument_group("a new game of universe")
    universe.add_argument("--vote", action="store_true", default=None, help="vote for the best-looking")
    universe.add_argument("--length", type=_word, choices=("full", "quick", "fixed"), help="default: full")
    universe.add_argument(
        "--objectives", type=lambda text: _whole(text, 0, 99), metavar="N", help="so many more than usual"
    )
    universe.add_argument("--open-table", action="store_true", default=None, help="sheets stay in view")
    universe.add_argument("--key", type=_word, choices=("familiar", "dealt"), help="default: dealt")
    universe.add_argument(
        "--clock", type=lambda text: _whole(text, 0, 3600), metavar="SECONDS", help="for each round (0: none)"
    )
    twinkle = host.add_argument_group("a new game of twinkle")
    twinkle.add_argument("--missions", metavar="N|ID,ID", help="so many at random (default: 2), or these")
    twinkle.add_argument("--fewer-colours", action="store_true", default=None, help="only a few to spare")
    twinkle.add_argument(
        "--catch-up", action=argparse.BooleanOptionalAction, help="further turns for whoever had to pass"
    )


def _run(arguments: argparse.Namespace) -> int:
    from cosmos_gui.cli import hosting

    return hosting.run(arguments)
