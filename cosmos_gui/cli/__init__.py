"""The `cosmos` command. Each command imports only what it needs, and only some need Qt."""

import argparse
import importlib
import io
import os
import sys
from pathlib import Path

from cosmos_gui import __version__
from cosmos_gui.cli.status import OK
from cosmos_gui.core.catalogue import ENGLISH
from cosmos_gui.core.words import set_process_language
from cosmos_gui.storage.files import is_closed_pipe

_COMMANDS = ("host", "replay", "export", "sheet", "scan", "simulate", "rules", "index", "self-test")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cosmos",
        usage="cosmos [FILE]\n       cosmos COMMAND ...",
        description="A companion for Dice with the Universe and Twinkle. With no command it opens the app.",
    )
    parser.add_argument("--version", action="version", version=f"Cosmos {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="cosmos", required=True)
    for name in _COMMANDS:
        importlib.import_module(f"cosmos_gui.cli.{name.replace('-', '_')}").declare(commands)
    return parser


def main(argv: list[str] | None = None) -> int:
    _ready_streams()
    # Small matrices gain nothing from a thread pool, which costs memory and start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    words = sys.argv[1:] if argv is None else argv
    if len(words) <= 1 and not any(word in _COMMANDS or word.startswith("-") for word in words):
        from cosmos_gui.cli.network import open_server
        from cosmos_gui.ui.app.application import run
        from cosmos_gui.ui.play.phones import Phones

        return run(Path(words[0]) if words else None, Phones(open_server))
    arguments = _parser().parse_args(words)
    set_process_language(getattr(arguments, "language", ENGLISH))
    try:
        status = int(arguments.run(arguments))
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return OK


def _ready_streams() -> None:
    """A windowed program has no streams, and a console may not know a player's script."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
