"""Slow work calls a checkpoint between its steps. Whoever started the work decides whether that waits."""

from collections.abc import Callable

Checkpoint = Callable[[], None]


def never_wait() -> None:
    """The checkpoint of work that has the interpreter to itself, or that somebody is waiting for."""
