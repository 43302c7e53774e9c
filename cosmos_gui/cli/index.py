"""`cosmos index`."""

import argparse
import contextlib

from cosmos_gui.cli.status import OK, Commands, fail


def declare(commands: Commands) -> None:
    index = commands.add_parser("index", help="rebuild the library's index from the saved games")
    index.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    index.set_defaults(run=lambda arguments: _serve() if arguments.serve else _rebuild())


def _rebuild() -> int:
    from tqdm import tqdm

    from cosmos_gui.library import saved_files, summary
    from cosmos_gui.library.index import Index

    status, read = OK, 0
    with contextlib.closing(Index()) as index:
        found = saved_files.survey(index.clear())
        index.add(found.items())
        for entry in tqdm(index.unread(len(found)), unit="file", leave=False, disable=None):
            try:
                held = summary.read(entry.path)[0]
            except OSError as error:
                status = fail(entry.path, error)
                continue
            index.note(entry, held)
            read += bool(held.game)
            if held.problem:
                status = fail(entry.path, held.problem)
    print(f"Indexed {read:,} of {len(found):,} files.")
    return status


def _serve() -> int:
    from cosmos_gui.ui.library.index_worker import serve

    return serve()
