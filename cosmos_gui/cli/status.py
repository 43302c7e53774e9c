"""Exit statuses, and how a command fails."""

import argparse
import sys
from typing import TypeAlias

from cosmos_gui.storage.files import cause

OK, REFUSED, UNREADABLE = 0, 1, 2
Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def fail(subject: object, problem: object, status: int = UNREADABLE) -> int:
    print(f"{subject}: {cause(problem) if isinstance(problem, Exception) else problem}", file=sys.stderr)
    return status
