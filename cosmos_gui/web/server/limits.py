"""How much a phone may ask. Each limit is well above what six players need, and docs/phones.md lists them."""

import time
from collections.abc import Hashable

SMALL_BODY = 2 * 1024
FILE_NAME_BODY = 16 * 1024
EVENT_BODY = 512 * 1024
UPLOAD_BODY = 12 * 1024 * 1024
MOST_HEADER = 16 * 1024
MOST_CONNECTIONS = 192  # macOS gives a program 256 open files.
MOST_CONNECTIONS_EACH = 64
MOST_AT_ONCE = 12  # Requests of one phone.
STUCK_SECONDS = 60.0
HEARTBEAT_SECONDS = 4.0
CUT_OFF_SECONDS = 7.0

# How many at once, and how many more each second.
PHONE_REQUESTS = (300, 100.0)
STRANGER_REQUESTS = (600, 60.0)
WRONG_CODES_EACH = (5, 5 / 60)
WRONG_CODES_IN_ALL = (15, 10 / 60)

_MOST_SENDERS = 1024


class Allowance:
    """A token bucket for each sender."""

    def __init__(self, burst: int, each_second: float) -> None:
        self._burst, self._rate = burst, each_second
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def left(self, sender: Hashable = None) -> float:
        now = time.monotonic()
        level, then = self._buckets.get(sender, (self._burst, now))
        return min(self._burst, level + (now - then) * self._rate)

    def spend(self, sender: Hashable = None) -> bool:
        if (left := self.left(sender)) < 1:
            return False
        self._buckets.pop(sender, None)
        self._buckets[sender] = (left - 1, time.monotonic())
        if len(self._buckets) > _MOST_SENDERS:
            del self._buckets[next(iter(self._buckets))]
        return True
