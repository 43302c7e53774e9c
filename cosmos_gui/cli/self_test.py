"""`cosmos self-test`."""

import argparse

from cosmos_gui.cli.status import Commands


def declare(commands: Commands) -> None:
    commands.add_parser(
        "self-test", help="play, save and export in the real window, and from a phone"
    ).set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from cosmos_gui.ui.app.self_test import run
    from cosmos_gui.ui.prints.self_test import make_a_time_lapse, read_a_photo
    from cosmos_gui.web.self_test import play_one_move

    return run(read_a_photo, make_a_time_lapse, play_one_move)
