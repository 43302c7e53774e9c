"""`cosmos export`."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from cosmos_gui.cli.language import declare_language
from cosmos_gui.cli.status import OK, REFUSED, Commands, fail

if TYPE_CHECKING:
    from cosmos_gui.art.poster import Poster

_TIME_LAPSES = (".gif", ".webp")


def declare(commands: Commands) -> None:
    export = commands.add_parser("export", help="write a poster or a time-lapse")
    export.add_argument("file", metavar="FILE", type=Path)
    export.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=Path,
        required=True,
        help="a .pdf, .png or .svg, or for a time-lapse a .gif or .webp",
    )
    export.add_argument(
        "--style",
        type=str.lower,
        choices=("art", "chart", "sheet"),
        default="sheet",
        help="the picture alone, a page from a star atlas, or the game's sheet with its score (the default)",
    )
    export.add_argument("--player", metavar="N", type=int, help="one seat, counted from 0 (default: all)")
    export.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    export.add_argument("--ink-saving", action="store_true", help="dark lines on white, not the night sky")
    declare_language(export, "of the poster's own words")
    export.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from cosmos_gui.art import export, poster
    from cosmos_gui.art.letters import missing_letters
    from cosmos_gui.present.posters import missing_letters_warning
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
    suffix = arguments.output.suffix.lower()
    moving = suffix in _TIME_LAPSES
    if not moving and suffix not in (".pdf", ".png", ".svg"):
        return fail(
            arguments.output,
            BadFile("a poster's name must end in .pdf, .png or .svg, and a time-lapse's in .gif or .webp"),
        )
    page = poster.Poster.of(
        table, arguments.player, arguments.ink_saving, "art" if moving else arguments.style
    )
    try:
        if moving:
            _write_time_lapse(page, arguments.output)
        else:
            export.write(page.paint, arguments.output, arguments.paper)
    except (OSError, BadFile) as error:
        return fail(arguments.output, error)
    if letters := missing_letters(page.players_words):
        print(f"{arguments.output}: warning: {missing_letters_warning(letters)}", file=sys.stderr)
    return OK


def _write_time_lapse(page: "Poster", path: Path) -> None:
    from tqdm import tqdm

    from cosmos_gui.art.timelapse.encoding import encoded
    from cosmos_gui.storage.files import write_atomically

    with tqdm(total=100, bar_format="{l_bar}{bar}| {remaining}", leave=False, disable=None) as bar:

        def advance(share: float) -> None:
            bar.update(round(share * 100) - bar.n)

        data = encoded(page, path.suffix.lower()[1:], advance)
    write_atomically(path, data)
