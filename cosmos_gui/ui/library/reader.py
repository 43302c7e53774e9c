"""Reads saved games in another process, so that none can stall the window or outlive it."""

from __future__ import annotations

import base64
import json
import os
import sys
from pathlib import Path

from PySide6 import QtCore  # A class is set up when it is first named, and QProcess need not be at launch.
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

import cosmos_gui
from cosmos_gui.library.entry import LibraryEntry, Summary

_IDLE = 4000  # Milliseconds, after which its memory is worth more than its start.


class Reader(QObject):
    # The entry; its summary, or None if it could not be read just now; its picture, which may be null.
    done = Signal(object, object, QImage)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.entry: LibraryEntry | None = None  # The one being read.
        self._process: QtCore.QProcess | None = None
        self._idle = QTimer(self, singleShot=True, interval=_IDLE)
        self._idle.timeout.connect(self.stop)

    def read(self, entry: LibraryEntry, keep_picture_at: Path | None, dark: bool) -> None:
        self.entry = entry
        self._idle.stop()
        process = self._process or self._start()
        if process is self._process:
            process.write(json.dumps([str(entry.path), str(keep_picture_at or ""), dark]).encode() + b"\n")

    def stop(self) -> None:
        process, self._process, self.entry = self._process, None, None
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(500)
            process.deleteLater()

    def _start(self) -> QtCore.QProcess:
        self._process = process = QtCore.QProcess(self)
        arguments = ["index", "--serve"]
        if not vars(sys).get("frozen"):
            # This very copy of Cosmos, whatever lies in the working folder.
            arguments = ["-P", "-m", "cosmos_gui", *arguments]
            environment = QtCore.QProcessEnvironment.systemEnvironment()
            places = (str(Path(cosmos_gui.__file__).parents[1]), environment.value("PYTHONPATH"))
            environment.insert("PYTHONPATH", os.pathsep.join(filter(None, places)))
            process.setProcessEnvironment(environment)
        process.setProcessChannelMode(QtCore.QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._hear)
        process.finished.connect(self._lost)
        process.errorOccurred.connect(self._lost)
        process.start(sys.executable, arguments)
        return process

    def _hear(self) -> None:
        if self._process and self.entry and self._process.canReadLine():
            try:
                summary, picture = json.loads(bytes(self._process.readLine().data()))
            except (ValueError, TypeError):  # Some library has printed a line of its own.
                self._hear()
                return
            entry, self.entry = self.entry, None
            self._idle.start()
            held = Summary.decoded(summary) if summary else None
            self.done.emit(entry, held, QImage.fromData(base64.b64decode(picture)))

    def _lost(self) -> None:
        entry = self.entry
        self.stop()
        if entry:
            self.done.emit(entry, None, QImage())
