"""`cosmos export`."""

import argparse
from pathlib import Path

from cosmos_gui.cli.status import OK, REFUSED, Commands, fail


def declare(commands: Commands) -> None:
    export = commands.add_parser("export", help="write a poster")
    export.add_argument("file", metavar="FILE", type=Path)
    export.add_argument(
        "-o", "--output", metavar="OUT", type=Path, required=True, help="a .pdf, .png or .svg"
    )
    export.add_argument("--player", metavar="N", type=int, help="one seat, counted from 0 (default: all)")
    export.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    export.add_argument("--ink-saving", action="store_true", help="dark lines on white, not the night sky")
    export.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from cosmos_gui.art import export, poster
    from cosmos_gui.storage.files import BadFile
    from cosmos_gui.table import record
    from cosmos_gui.table.score_pad_table import table_for
    from cosmos_gui.table.table import Table

    try:
        table = table_for(record.read(arguments.file))
    except BadFile as error:
        return fail(arguments.file, error)
    if isinstance(table, Table) and (refusal := table.refusal):
        return fail(arguments.file, f"move {len(table.record.moves)} is refused. {refusal.message}", REFUSED)
    if arguments.player is not None and not 0 <= arguments.player < len(table.players):
        return fail("--player", f"this game has players 0 to {len(table.players) - 1}")
    export.start_without_display()
    page = poster.Poster.of(table, arguments.player, arguments.ink_saving)
    try:
        export.write(page.paint, arguments.output, arguments.paper)
    except (OSError, BadFile) as error:
        return fail(arguments.output, error)
    return OK
