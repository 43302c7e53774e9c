"""What one phone has been told, so that it is sent only what changed since."""

import asyncio
import contextlib
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Literal

import msgspec
import numpy as np
from msgspec import Raw, Struct

from cosmos_gui.core.catalogue import ENGLISH
from cosmos_gui.present.pace import ClockFace
from cosmos_gui.web.server import limits

Phase = Literal["asking", "lobby", "playing", "closed"]


def _plain(value: object) -> object:
    """Geometry hands back numpy's own numbers."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise NotImplementedError(f"{type(value).__name__} cannot go to a phone")


encode = msgspec.json.Encoder(enc_hook=_plain).encode


class Status(Struct, frozen=True):
    phase: Phase
    name: str = ""
    people: tuple[str, ...] = ()
    message: str = ""
    # Names one seat at one game. An event meant for another is refused.
    sitting: str = ""
    unsaved: str = ""
    clock: ClockFace | None = None
    rules: tuple[object, ...] = ()  # For the lobby. A seat has them among its parts.


class Mark(Struct, frozen=True):
    """How far a page has read. Revisions of different feeds, as after a restart, do not compare."""

    feed: str = ""
    revision: int = 0


class Update(Struct, frozen=True, omit_defaults=True):
    """It applies to a page that has read up to `base`, and a `base` of 0 holds everything."""

    mark: Mark
    base: int
    status: Status
    parts: dict[str, Raw] = {}
    gone: list[str] = []


class Feed:
    """Any thread writes to it. Only the server's thread reads."""

    def __init__(self, status: Status) -> None:
        self.tab = ""  # The one tab that plays.
        self.language = ENGLISH  # That tab's.
        self._heard = float("-inf")
        self._lock = threading.Lock()
        self._name, self._revision, self._status = secrets.token_hex(4), 1, status
        self._parts: dict[str, tuple[int, bytes | None]] = {}
        self._sleepers: list[Callable[[], object]] = []
        self._told = self._answering = 0

    @property
    def connected(self) -> bool:
        return time.monotonic() - self._heard < limits.CUT_OFF_SECONDS

    def heard(self) -> None:
        self._heard = time.monotonic()

    def tell(self, status: Status) -> None:
        with self._lock:
            if status == self._status:
                return
            if status.sitting != self._status.sitting:
                self._replace({})
            self._revision, self._status = self._revision + 1, status
        self.wake()

    def show(self, sitting: str, parts: Mapping[str, object]) -> None:
        encoded = {key: encode(part) for key, part in parts.items()}
        with self._lock:
            if sitting == self._status.sitting and self._replace(encoded):
                self._revision += 1
        self.wake()

    def _replace(self, parts: dict[str, bytes]) -> bool:
        known = {key: part for key, (_, part) in self._parts.items()}
        changed = [key for key in known | parts if known.get(key) != parts.get(key)]
        self._parts |= {key: (self._revision + 1, parts.get(key)) for key in changed}
        return bool(changed)

    @property
    def _has_news(self) -> bool:
        """A seat is announced together with its first parts, so that no page shows an empty game."""
        is_empty = self._status.sitting and not any(part for _, part in tuple(self._parts.values()))
        return self._revision > self._told and not is_empty

    def wake(self) -> None:
        for sleeper in tuple(self._sleepers):
            with contextlib.suppress(RuntimeError):  # The server has stopped.
                sleeper()

    def _read(self, mark: Mark) -> int:
        return mark.revision if mark.feed == self._name and 0 < mark.revision <= self._revision else 0

    def since(self, mark: Mark) -> Update:
        with self._lock:
            base, self._told = self._read(mark), self._revision
            news = {key: part for key, (revision, part) in self._parts.items() if revision > base}
            parts = {key: Raw(part) for key, part in news.items() if part is not None}
            gone = [key for key, part in news.items() if part is None and base]
            return Update(Mark(self._name, self._revision), base, self._status, parts, gone)

    @contextlib.contextmanager
    def answering(self) -> Iterator[None]:
        """An event's answer carries the news, so a waiting poll does not send it as well."""
        self._answering += 1
        try:
            yield
        finally:
            self._answering -= 1
            self.wake()

    async def news(self, mark: Mark, tab: str, patience: float) -> Update | None:
        """Waits for something that the page has not been told, or for another tab to take over."""
        loop, stirred = asyncio.get_running_loop(), asyncio.Event()
        self._told = self._read(mark)
        self._sleepers.append(sleeper := lambda: loop.call_soon_threadsafe(stirred.set))
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    while self.tab == tab and (self._answering or not self._has_news):
                        await stirred.wait()
                        stirred.clear()
        finally:
            self._sleepers.remove(sleeper)
        if self.tab != tab or not self._has_news:
            return None
        return self.since(Mark(self._name, self._told))
