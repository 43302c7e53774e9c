"""Starting the app."""

import datetime
import os
import signal
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QLocale, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QPixmap

from cosmos_gui import __version__
from cosmos_gui.art.icons import emblem
from cosmos_gui.core.words import tr
from cosmos_gui.host.scheduler import switch_threads_often
from cosmos_gui.storage.files import readable
from cosmos_gui.storage.folders import user_folder
from cosmos_gui.ui.app import placing
from cosmos_gui.ui.app.window import Window
from cosmos_gui.ui.input.input_filter import PenAware
from cosmos_gui.ui.play.phones import Phones


class Application(PenAware):
    file_opened = Signal(str)

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        self.setApplicationName("Cosmos")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("cosmos")
        self.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
        switch_threads_often()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(event.file())
        return super().event(event)


class Rescue(QObject):
    """On an unexpected exception: saves the game, writes a log, and tells the player where."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._told = window, ""

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        report = "".join(traceback.format_exception(kind, error, trace))
        if report == self._told:  # A fault in painting would otherwise repeat for ever.
            return
        self._told = report
        print(report, file=sys.stderr)
        saver, log = self._window.saver, user_folder("errors.log")
        try:
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} Cosmos {__version__}\n{report}\n")
            message = tr("Something went wrong. The details are in {log}.", log=log)
        except OSError:
            message = tr("Something went wrong: {error}", error=error)
        if saver:
            saver.save()
            message += "" if saver.problem else " " + tr("Your game is saved.")
        QTimer.singleShot(0, self, lambda: self._window.screen_now.ask(message))


def require_a_screen() -> None:
    """Qt would abort, with a message about plugins."""
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        print(
            "Cosmos needs a screen, and DISPLAY is not set. See cosmos --help for other commands.",
            file=sys.stderr,
        )
        raise SystemExit(2)


def _save_before_a_signal(window: Window) -> None:
    from cosmos_gui.ui.app import signals

    signals.save_first(window)


def run(path: Path | None, phones: Phones | None = None) -> int:
    require_a_screen()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # macOS sends the launcher and every argument as files to open, and Qt drops only those that it was given.
    app = Application(["cosmos", *map(readable, sys.argv)])
    window = Window(phones, QLocale.system().uiLanguages())
    sys.excepthook = Rescue(window)
    app.file_opened.connect(lambda name: window.open_file(Path(name)))
    # After the first paint. Until then the system shows the installed program's icon, which is the same.
    QTimer.singleShot(150, app, lambda: app.setWindowIcon(QtGui.QIcon(QPixmap.fromImage(emblem(128)))))
    QTimer.singleShot(150, app, lambda: _save_before_a_signal(window))
    placing.show(window)
    if path:
        QTimer.singleShot(0, window, lambda: window.open_file(path))
    status = app.exec()
    # Work in the background is of no more use, and tearing down a large game takes seconds.
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)
