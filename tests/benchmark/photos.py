"""A 12-megapixel photo of a sheet, against only decoding it."""

import statistics
import time

from PySide6.QtGui import QImage

from cosmos_gui.art import export
from cosmos_gui.photo import scan
from cosmos_gui.table import rulebook
from tests.photo import camera, sheets


def _milliseconds(work):
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def measure(folder):
    export.start_without_display()
    page = sheets.drawn(rulebook.standard("universe"), covered=[1])[0]
    data = camera.saved(camera.shoot(page, (3000, 4000), shadow=0.5, tilt=25, turn=170, blur=1.0), quality=92)
    runs = [
        (_milliseconds(lambda: QImage.fromData(data)), _milliseconds(lambda: scan.kept(data)))
        for _ in range(9)
    ]
    yield (
        "a 12-megapixel photo, from its file to the kept square (CPU ms)",
        *map(statistics.median, zip(*runs)),
        5,
    )
