"""`cosmos simulate`."""

import argparse
import json
from pathlib import Path

from cosmos_gui.cli.status import OK, Commands, fail


def levels(text: str) -> tuple[str, ...]:
    levels = tuple(level.strip().lower() for level in text.split(","))
    if not set(levels) <= {"easy", "medium", "hard"}:
        raise argparse.ArgumentTypeError("name easy, medium or hard for each seat, as in hard,medium")
    return levels


def _count(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= 1_000_000:
        raise argparse.ArgumentTypeError("give a whole number from 1 to 1000000")
    return int(text)


def declare(commands: Commands) -> None:
    simulate = commands.add_parser("simulate", help="play bots against each other")
    simulate.add_argument("game", type=str.lower, choices=("universe", "twinkle"))
    simulate.add_argument(
        "--bots", type=levels, required=True, metavar="LEVEL,LEVEL", help="easy, medium or hard"
    )
    simulate.add_argument("--games", type=_count, default=100, metavar="N")
    simulate.add_argument("--seed", type=int, default=0, metavar="S")
    simulate.add_argument("--rules", type=Path, metavar="FILE", help="house rules to play by")
    simulate.add_argument("--save", type=Path, metavar="DIR", help="keep every game in this folder")
    simulate.add_argument("--json", action="store_true", help="print one JSON object")
    simulate.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from cosmos_gui.core.files import BadFile
    from cosmos_gui.simulation import figures, matches
    from cosmos_gui.table import rulebook

    try:
        game = arguments.game
        rules = rulebook.load(arguments.rules, game) if arguments.rules else rulebook.standard(game)
    except BadFile as error:
        return fail(arguments.rules, error)
    if len(arguments.bots) > rules.play.most_players:
        return fail("--bots", f"{game} has {rules.play.most_players} seats at most")
    match = matches.Match(game, rules, arguments.bots, arguments.seed, arguments.save)
    try:
        played = matches.outcomes(match, arguments.games)
        games = list(tqdm(played, total=arguments.games, unit="game", leave=False, disable=None))
    except OSError as error:
        return fail(arguments.save or "simulate", error)
    summary = figures.summary(match, games)
    print(json.dumps(summary) if arguments.json else figures.as_text(summary))
    return OK
