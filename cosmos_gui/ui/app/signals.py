"""Ctrl+C and SIGTERM end the window at once, but never quietly with unsaved moves."""

import signal
import socket
import sys
from types import FrameType

from PySide6.QtCore import QSocketNotifier, QTimer

from cosmos_gui.ui.app.window import Window


def save_first(window: Window) -> None:
    # Python runs a handler only when it next runs at all, so the signal has to wake Qt's loop.
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.detach())
    notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, window)
    notifier.activated.connect(lambda: reader.recv(64))

    def end(number: int) -> None:
        if window.host:
            from cosmos_gui.present.saving import last_words

            window.host.close()
            if words := last_words(window.saver):
                print(words, file=sys.stderr, flush=True)
        signal.raise_signal(number)

    def handle(number: int, frame: FrameType | None) -> None:
        signal.signal(number, signal.SIG_DFL)  # A second one ends even a window that hangs.
        QTimer.singleShot(0, window, lambda: end(number))

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handle)
