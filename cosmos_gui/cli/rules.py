"""`cosmos rules`."""

import argparse
from pathlib import Path

from cosmos_gui.cli.status import OK, Commands, fail


def declare(commands: Commands) -> None:
    rules = commands.add_parser("rules", help="work with rules files").add_subparsers(
        metavar="check", required=True
    )
    check = rules.add_parser("check", help="say whether a rules file is sound")
    check.add_argument("file", metavar="FILE", type=Path)
    check.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from cosmos_gui.storage.files import BadFile
    from cosmos_gui.table import rulebook, soundness

    try:
        rules = rulebook.load(arguments.file)
    except BadFile as error:
        return fail(arguments.file, error)
    if statuses := [fail(arguments.file, flaw) for flaw in soundness.warnings(rules, arguments.file)]:
        return statuses[0]
    for caution in (cautions := soundness.cautions(rules)):
        print(f"{arguments.file}: warning: {caution}")
    verdict = "can still be played" if cautions else f"is a sound rule set for {rules.game}"
    print(f"{arguments.file}: '{rules.name}' {verdict}.")
    return OK
