"""`cosmos self-test`."""

import argparse

from cosmos_gui.cli.status import Commands


def declare(commands: Commands) -> None:
    commands.add_parser("self-test", help="play, save and export in the real window").set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from cosmos_gui.ui.app.self_test import run

    return run()
