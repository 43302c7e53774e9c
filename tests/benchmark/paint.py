"""What a painted sheet costs to open, to add to, and to keep alive."""

import time

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage

from cosmos_gui.art import export
from cosmos_gui.art.board import paint_board
from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.layers import PileImage
from cosmos_gui.art.theme import NIGHT
from cosmos_gui.art.universe.living import LivingSheet
from cosmos_gui.art.universe.parts import SheetParts
from cosmos_gui.art.universe.sheet import onto
from cosmos_gui.paint.grounds import SheetGround
from cosmos_gui.simulation import matches
from cosmos_gui.table import record
from cosmos_gui.table.autosave import open_game
from tests.tools import painter, play

SIDE = 640


def cost(job, runs=3):
    """The least processor time, in milliseconds."""
    times = []
    for _ in range(runs):
        started = time.process_time()
        job()
        times.append(1000 * (time.process_time() - started))
    return min(times)


def write(folder):
    """One person's finished game, with 2,000 painted strokes."""
    table, path = play.table("universe", 1), folder / "studio.cosmos"
    matches.play_out(table)
    table.paint(0, painter.scribbles(SheetGround(table.state.sheets[0]), 2000))
    path.write_bytes(record.encode(table.record))
    return path


def measure(folder):
    export.start_without_display()
    table, image = play.bot_game("universe", ["easy"]), QImage(SIDE, SIDE, QImage.Format.Format_RGB32)
    sheet, box, path = table.state.sheets[0], QRectF(image.rect()), folder / "painted.cosmos"
    ground, frame, opening = SheetGround(sheet), onto(table.rules, box), []

    def open_and_paint():
        opened = open_game(path).saver.table
        with Easel(image, NIGHT) as easel:
            paint_board(easel, opened.state, 0, opened.players[0], box)

    for count in (200, 2000):
        table.paint(0, painter.scribbles(ground, count))
        path.write_bytes(record.encode(table.record))
        opening.append(cost(open_and_paint))
    yield "opening and painting 2,000 strokes, against 200 (ms)", *opening, 12
    paint, pile = table.players[0].paint, PileImage(ground, QSize(SIDE, SIDE), frame, NIGHT)
    pile.show(paint.strokes[:1950])
    dearest = max(
        cost(lambda count=count: pile.show(paint.strokes[:count]), 1) for count in range(1951, 2001)
    )
    yield "one more stroke on the kept image, the dearest of 50 (ms)", 1000 / 60, dearest, 1
    living = LivingSheet(SheetParts(table.rules, sheet, paint), frame.m11(), NIGHT)

    def live():
        with Easel(image, NIGHT) as easel:
            easel.setTransform(frame)
            living.paint(easel, 2)

    yield "a frame of the living universe (ms)", 1000 / 60, cost(live, 9), 1
