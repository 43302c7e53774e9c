"""Opening a saved game off the interface thread, with its progress shown if that takes a while."""

from __future__ import annotations

import contextlib
import gc
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QTimer

from cosmos_gui.art.easel import CENTRE, Easel
from cosmos_gui.core.words import decimal, tr
from cosmos_gui.storage.files import BadFile
from cosmos_gui.ui.app import wiring
from cosmos_gui.ui.play.frame import Frame, Page
from cosmos_gui.ui.widgets.layout import centred, rows
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.work import LatestJob

if TYPE_CHECKING:
    from cosmos_gui.table.autosave import Opened

_QUIET_FOR = 200  # Milliseconds, so that a quick opening does not flash a bar.
_LARGE = 1_000_000  # Bytes.


class _GivenUp(Exception):
    pass


@contextlib.contextmanager
def _spared_from_collection(path: Path) -> Iterator[None]:
    """Every full garbage collection would walk all of a large game's ink, with the window waiting."""
    gc.unfreeze()
    try:
        large = path.stat().st_size > _LARGE
    except (OSError, ValueError):
        large = False
    if large:
        gc.disable()
    try:
        yield
    finally:
        if large:
            gc.freeze()
            gc.enable()


class Opening(Page):
    def __init__(self, shell: Frame, path: Path, opened: Callable[[Opened | BadFile], None]) -> None:
        super().__init__(shell)
        self._path, self._opened = path, opened
        self._share, self._slow, self._given_up = 0.0, False, False
        self._job = LatestJob(self)
        self._job.run(self._read, self._done)
        self._ticks = QTimer(self, interval=_QUIET_FOR)
        self._ticks.timeout.connect(self._tick)
        self._ticks.start()

    def _read(self) -> Opened | BadFile:
        from cosmos_gui.table.autosave import open_game

        try:
            with _spared_from_collection(self._path):
                opened = open_game(self._path, self._progress)
        except BadFile as error:
            return error
        state = opened.saver.table.state
        for seat in range(len(state.players)):
            state.score(seat)  # The geometry behind a score is remembered.
        return opened

    def _progress(self, share: float) -> None:
        if self._given_up:
            raise _GivenUp
        self._share = share
        PAINTING.wait()

    def _done(self, result: Opened | BadFile) -> None:
        game = None if isinstance(result, BadFile) else result.saver.table.state.rules.game
        self._prepare(wiring.preparations(self.shell, game) if game else [], result)

    def _prepare(self, steps: list[Callable[[], object]], result: Opened | BadFile) -> None:
        if self._given_up:
            return
        if steps:
            steps[0]()
            QTimer.singleShot(3, self, lambda: self._prepare(steps[1:], result))
            return
        while not self._given_up:
            self.shell.back()
        self._opened(result)

    def _tick(self) -> None:
        self._slow = True
        self._ticks.setInterval(80)
        self.refresh()
        if bar := self.parts.get("progress"):
            bar.repaint()

    def closing(self) -> None:
        self._given_up = True
        self._job.cancel()

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, "")
        if self._slow:
            words, bar = rows(centred(body, 620, 90), 0, 12)
            self.text("opening", words, tr("Opening {name}…", name=self._path.stem), 20, align=CENTRE)
            self.picture("progress", bar, self._paint_bar, decimal(self._share, ".0%"), look=())

    def _paint_bar(self, easel: Easel, box: QRectF) -> None:
        easel.box(box, easel.theme.raised, radius=6)
        easel.box(
            QRectF(0, 0, max(box.width() * self._share, 12), box.height()), easel.theme.accent, radius=6
        )
