"""`cosmos scan`."""

import argparse
from pathlib import Path

from cosmos_gui.cli.status import OK, Commands, fail


def declare(commands: Commands) -> None:
    scan = commands.add_parser("scan", help="lift the drawing from a photo of a paper sheet")
    scan.add_argument("photo", metavar="PHOTO", type=Path, help="a JPEG, PNG or WebP")
    scan.add_argument("-o", "--output", metavar="OUT", type=Path, required=True, help="a .png")
    scan.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from cosmos_gui.art import export
    from cosmos_gui.photo import reading, scan
    from cosmos_gui.storage.files import BadFile, write_atomically

    if arguments.output.suffix.lower() != ".png":
        return fail(arguments.output, "the picture's name must end in .png")
    if arguments.output.resolve() == arguments.photo.resolve():
        return fail(arguments.output, "this is the photo itself. Choose another name")
    export.start_without_display()
    try:
        square = scan.scan(reading.read(arguments.photo))
    except BadFile as error:
        return fail(arguments.photo, error)
    try:
        write_atomically(arguments.output, scan.encoded(square, "PNG"))
    except OSError as error:
        return fail(arguments.output, error)
    return OK
