"""The poster page's time-lapse: it plays in the preview, and is saved with a progress bar."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QImage

from cosmos_gui.art.easel import CENTRE, Easel, square
from cosmos_gui.art.poster import Poster
from cosmos_gui.art.timelapse.frames import ALIVE, DRAWING, TimeLapse
from cosmos_gui.art.timelapse.making import TimeLapseJob
from cosmos_gui.core.words import tr
from cosmos_gui.storage.files import cause, file_name, write_atomically
from cosmos_gui.ui.play.frame import Page
from cosmos_gui.ui.widgets.layout import columns
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.ui.widgets.work import LatestJob

_FRAME = 40  # Milliseconds.
_LOOK_IN = 150


class TimeLapsePlayer(QObject):
    """Plays once, and rests on its last frame. Every frame is painted off the interface thread."""

    def __init__(self, parent: QObject, changed: Callable[[], None]) -> None:
        super().__init__(parent)
        self.image, self._changed = QImage(), changed
        self._job, self._content, self._began = LatestJob(self), None, 0.0
        self._lapse: TimeLapse | None = None
        self._timer = QTimer(self, singleShot=True, interval=_FRAME)
        self._timer.timeout.connect(self._advance)

    def show(self, poster: Poster, moving: bool) -> None:
        if self._content != poster.content:
            self.stop()
            self._content = poster.content  # type: ignore[assignment]
            self._job.run(partial(TimeLapse, poster, PAINTING.wait), partial(self._loaded, moving))

    def stop(self) -> None:
        self._job.cancel()
        self._timer.stop()
        self.image, self._lapse, self._content = QImage(), None, None

    def play(self, moving: bool = True) -> None:
        self._began = time.monotonic() - (0 if moving else DRAWING + ALIVE)
        self._advance()

    def _loaded(self, moving: bool, lapse: TimeLapse) -> None:
        self._lapse = lapse
        self.play(moving)

    def _advance(self) -> None:
        if self._lapse:
            seconds = min(time.monotonic() - self._began, DRAWING + ALIVE)
            self._job.run(partial(self._lapse.frame, seconds), partial(self._painted, seconds))

    def _painted(self, seconds: float, image: QImage) -> None:
        self.image = image
        self._changed()
        if seconds < DRAWING + ALIVE:
            self._timer.start()

    def paint(self, easel: Easel, box: QRectF, tile: Tile) -> None:
        if self.image.isNull():
            easel.box(box, easel.theme.sheet)
            easel.text(box, tr("Painting…"), 18, easel.theme.muted, CENTRE)
        else:
            easel.drawImage(square(box.center(), min(box.width(), box.height())), self.image)


class TimeLapseSaver(QObject):
    """It belongs to the window, so a file is finished even after its page is left."""

    def __init__(self, page: Page) -> None:
        super().__init__(page.window())
        self._shell = page.shell
        self.page: Page | None = page
        self._making: tuple[TimeLapseJob, Path] | None = None
        self._timer = QTimer(self, interval=_LOOK_IN)
        self._timer.timeout.connect(self._look_in)

    def leave(self) -> None:
        self.page = None
        if not self._making:
            self.deleteLater()

    def compose(self, page: Page, line: QRectF, poster: Poster, name: str) -> None:
        if not self._making:
            for sort, shown, cell in zip(("webp", "gif"), ("WebP", "GIF"), columns(line, 0, 0)):
                text, save = tr("Save {sort}", sort=shown), partial(self._save, poster, name, sort)
                page.button(sort, cell, text, save, "primary" if sort == "gif" else "plain")
            return
        (bar, cancel), share = columns(line, 0, 100), self._making[0].share
        words = tr("Saving… {percent}%", percent=round(share * 100))

        def painting(easel: Easel, box: QRectF) -> None:
            easel.text(box.adjusted(0, 0, 0, -18), words, 16)
            track = QRectF(box.x(), box.bottom() - 14, box.width(), 10)
            easel.box(track, easel.theme.raised, radius=5)
            easel.box(track.adjusted(0, 0, (share - 1) * track.width(), 0), easel.theme.accent, radius=5)

        page.picture("progress", bar, painting, words, words)
        page.button("cancel", cancel, tr("Cancel"), self._end)

    def _save(self, poster: Poster, name: str, sort: str) -> None:
        if path := self._shell.ask_for_path(tr("Save"), f"{file_name(name)}.{sort}", sort.upper()):
            self._making = TimeLapseJob(poster, sort, PAINTING.wait), path
            self._timer.start()
            self._look_in()

    def _end(self) -> None:
        if self._making:
            self._making[0].cancel()
        self._making = None
        self._timer.stop()
        if self.page:
            self.page.refresh()
        else:
            self.deleteLater()

    def _look_in(self) -> None:
        if self._making and self._making[0].file.done():
            job, path = self._making
            self._end()
            try:
                write_atomically(path, job.file.result())
                self._shell.explain(tr("Saved as {path}", path=path))
            except OSError as error:
                self._shell.screen_now.ask(tr("It could not be saved: {problem}", problem=cause(error)))
        elif self.page:
            self.page.refresh()
