"""A time-lapse that is made on a thread of its own, while a window or a phone looks in on it."""

import threading
from concurrent.futures import CancelledError, Future

from cosmos_gui.art.poster import Poster
from cosmos_gui.core.checkpoint import Checkpoint, never_wait


class TimeLapseJob:
    def __init__(self, poster: Poster, sort: str, checkpoint: Checkpoint = never_wait) -> None:
        self.share, self._cancelled = 0.0, False
        self.file: Future[bytes] = Future()
        threading.Thread(target=self._make, args=(poster, sort, checkpoint), daemon=True).start()

    def cancel(self) -> None:
        self._cancelled = True

    def _advance(self, share: float) -> None:
        if self._cancelled:
            raise CancelledError
        self.share = share

    def _make(self, poster: Poster, sort: str, checkpoint: Checkpoint) -> None:
        try:
            from cosmos_gui.art.timelapse.encoding import encoded  # Pillow loads at first use.

            self.file.set_result(encoded(poster, sort, self._advance, checkpoint))
        except Exception as error:
            self.file.set_exception(error)
