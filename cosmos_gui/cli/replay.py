"""`cosmos replay`."""

import argparse
import json
from pathlib import Path

from cosmos_gui.cli.status import OK, REFUSED, UNREADABLE, Commands


def declare(commands: Commands) -> None:
    replay = commands.add_parser("replay", help="referee and score saved games")
    replay.add_argument("files", metavar="FILE", nargs="+", type=Path)
    replay.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    replay.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    from cosmos_gui.cli.report import as_text, report

    status = OK
    for path in arguments.files:
        result = report(path)
        print(json.dumps(result) if arguments.json else f"{path}: {as_text(result)}", flush=True)
        status = max(status, UNREADABLE if "error" in result else REFUSED if "refused" in result else OK)
    return status
