"""The far end of `reader`: a process that replays saved games and paints their thumbnails."""

import base64
import contextlib
import json
import os
import queue
import sys
import threading
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QBuffer, QIODevice, QRectF, Qt
from PySide6.QtGui import QImage

from cosmos_gui.art import export
from cosmos_gui.art.board import paint_board
from cosmos_gui.art.easel import Easel
from cosmos_gui.art.theme import NIGHT, PAPER, Theme
from cosmos_gui.library import pictures, summary
from cosmos_gui.storage.files import write_quickly
from cosmos_gui.ui.library import macos_dock

_SIDE = 300


def _png(board: summary.Thumbnail, theme: Theme) -> bytes:
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with Easel(image, theme) as easel:
        paint_board(easel, board.state, board.seat, board.player, QRectF(image.rect()))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def answer(path: str, keep_at: str, dark: bool) -> tuple[str, str]:
    """A file's summary, and with `keep_at` its picture in base64. Each is empty if it cannot be had."""
    try:
        held, board = summary.read(Path(path))
    except OSError:
        return "", ""
    picture = _png(board, NIGHT if dark else PAPER) if board and keep_at else b""
    if picture:
        with contextlib.suppress(OSError):
            write_quickly(Path(keep_at), picture)
    return held.encoded(), base64.b64encode(picture).decode()


def serve() -> NoReturn:
    """One line of JSON each way for each file."""
    asked: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def listen() -> None:
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as lines:
            for line in lines:
                asked.put(line)
        os._exit(0)  # The window has gone, perhaps killed, and nobody wants the file in hand.

    if sys.platform == "darwin":
        macos_dock.stay_out()
        os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"
    export.start_without_display()
    pictures.prune()
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=listen, daemon=True).start()
    while True:
        print(json.dumps(answer(*json.loads(asked.get()))), flush=True)
