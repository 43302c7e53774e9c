"""`cosmos simulate`."""

import argparse
import dataclasses
import json
import sys
from pathlib import Path

from cosmos_gui.cli.status import OK, Commands, fail


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip().lower() for name in text.split(","))


def _game(text: str) -> str:
    from cosmos_gui.table.games import GAMES

    if text.strip().lower() not in GAMES:
        raise argparse.ArgumentTypeError(f"there is no game '{text}'. Use one of: {', '.join(GAMES)}")
    return text.strip().lower()


def _count(text: str) -> int:
    if not text.strip().isdecimal() or not 1 <= int(text) <= 1_000_000:
        raise argparse.ArgumentTypeError("give a whole number from 1 to 1000000")
    return int(text)


def declare(commands: Commands) -> None:
    simulate = commands.add_parser("simulate", help="play bots against each other")
    simulate.add_argument("game", type=_game, metavar="GAME", help="such as universe or twinkle")
    players = simulate.add_mutually_exclusive_group(required=True)
    players.add_argument("--bots", type=_names, metavar="LEVEL,LEVEL", help="easy, medium or hard")
    players.add_argument("--targets", action="store_true", help="play each match that a balance target needs")
    simulate.add_argument("--games", type=_count, metavar="N", help="100, or as many as a target needs")
    simulate.add_argument("--seed", type=int, default=0, metavar="S")
    simulate.add_argument("--rules", type=Path, metavar="FILE", help="house rules to play by")
    simulate.add_argument(
        "--key",
        type=lambda text: text.strip().lower(),
        choices=("familiar", "dealt"),
        help="universe: the familiar six objects, or a key dealt for each game (the default)",
    )
    simulate.add_argument("--save", type=Path, metavar="DIR", help="keep every game in this folder")
    simulate.add_argument("--json", action="store_true", help="print one JSON object")
    simulate.set_defaults(run=_run, misused=simulate.error)


def _run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from cosmos_gui.simulation import figures, matches, study, targets
    from cosmos_gui.storage.files import BadFile
    from cosmos_gui.table import rulebook, soundness
    from cosmos_gui.table.games import GAMES

    game, bots = arguments.game, arguments.bots or ()
    if not set(bots) <= set(known := matches.bots_of(game)):
        arguments.misused(
            f"argument --bots: name a bot for each seat, as in hard,medium. Use {', '.join(known)}"
        )
    try:
        rules = rulebook.load(arguments.rules, game) if arguments.rules else rulebook.standard(game)
    except BadFile as error:
        return fail(arguments.rules, error)
    for warning in soundness.warnings(rules, arguments.rules) if arguments.rules else ():
        print(f"{arguments.rules}: warning: {warning}", file=sys.stderr)
    if len(bots) > rules.play.most_players:
        return fail("--bots", f"{game} has {rules.play.most_players} seats at most")
    options = {"key": arguments.key} if arguments.key else {}
    if not set(options) <= set(GAMES[game].options.__struct_fields__):
        arguments.misused(f"argument --key: {game} has no object key")
    asked, summaries = matches.Match(game, rules, bots, arguments.seed, arguments.save, options), []
    planned = {bots: study.USUAL_GAMES} if bots else {}
    for target in () if bots else targets.targets_of(asked):
        planned[target.bots] = max(target.games, planned.get(target.bots, 0))
    for seated, usual in planned.items():
        count = arguments.games or usual
        # Games of different matches have the same names, so each match gets a folder.
        folder = asked.save if bots else asked.save and asked.save / "-".join(seated)
        match = dataclasses.replace(asked, levels=seated, save=folder)
        try:
            played = matches.outcomes(match, count)
            games = list(tqdm(played, total=count, unit="game", leave=False, disable=None))
        except OSError as error:
            return fail(arguments.save or "simulate", error)
        summaries.append(figures.summary(match, games))
    if bots:
        print(json.dumps(summaries[0]) if arguments.json else figures.as_text(summaries[0]))
        return OK
    found = [reading for summary in summaries for reading in summary["targets"]]
    counts = " or ".join(map(str, sorted({summary["games"] for summary in summaries})))
    heading = f"Targets of {game}: {len(found)}. Games a match: {counts}. Brackets hold 95% intervals."
    text = "\n".join([heading, *figures.target_lines(found)])
    print(json.dumps({"game": game, "targets": found, "matches": summaries}) if arguments.json else text)
    return OK
