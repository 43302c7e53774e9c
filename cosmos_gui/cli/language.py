"""`--language`, for the commands that write words for players."""

import argparse

from cosmos_gui.core.catalogue import ENGLISH, best_language, languages


def _shipped(tag: str) -> str:
    code = best_language([tag])
    if code == ENGLISH and tag.strip().lower().replace("_", "-").partition("-")[0] != ENGLISH:
        raise argparse.ArgumentTypeError(f"there is no '{tag}'. Use one of: {', '.join(languages())}")
    return code


def declare_language(command: argparse.ArgumentParser, about: str) -> None:
    command.add_argument(
        "--language", type=_shipped, default=ENGLISH, metavar="CODE", help=f"{about} (default: en)"
    )
