"""The one place where a repeated request is recognised."""

import threading
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from cosmos_gui.host.game.requests import Viewer

T = TypeVar("T")
_KEPT = 200


class Answers:
    """What each sender was last answered. Any thread may use it, and a sender asks one thing at a time."""

    def __init__(self) -> None:
        self._given: defaultdict[Viewer, dict[str, Any]] = defaultdict(dict)
        self._lock = threading.Lock()

    def once(self, sender: Viewer, request_id: str, answer: Callable[[], T]) -> T:
        """Calls `answer`, unless this id has had one."""
        with self._lock:
            given = self._given[sender]
            if request_id in given:
                return given[request_id]
        found = answer()
        with self._lock:
            given[request_id] = found
            if len(given) > _KEPT:
                del given[next(iter(given))]
        return found
