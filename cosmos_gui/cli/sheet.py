"""`cosmos sheet`."""

import argparse
from pathlib import Path

from cosmos_gui.cli.status import OK, Commands, fail


def declare(commands: Commands) -> None:
    sheet = commands.add_parser("sheet", help="write a print-and-play kit")
    sheet.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help="a .pdf")
    sheet.add_argument("--paper", type=str.lower, choices=("a4", "letter", "a5"), default="a4")
    sheet.add_argument("--rules", metavar="FILE", type=Path, help="house rules (default: the standard ones)")
    sheet.add_argument("--game", type=str.lower, choices=("universe", "twinkle"), default="universe")
    sheet.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from cosmos_gui.art import export
    from cosmos_gui.art.printables import parts
    from cosmos_gui.storage.files import BadFile
    from cosmos_gui.table import rulebook

    if arguments.output.suffix.lower() != ".pdf":
        return fail(arguments.output, "the kit's name must end in .pdf")
    try:
        if arguments.rules:
            rules = rulebook.load(arguments.rules, arguments.game)
        else:
            rules = rulebook.standard(arguments.game)
    except BadFile as error:
        return fail(arguments.rules, error)
    export.start_without_display()
    try:
        export.write_pages(parts.whole(rules), arguments.output, arguments.paper)
    except (OSError, BadFile) as error:
        return fail(arguments.output, error)
    return OK
