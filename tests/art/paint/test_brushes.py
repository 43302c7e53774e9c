"""What the brushes leave on a sheet."""

import numpy as np
import pytest
import shapely
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QTransform

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.layers import PileImage, chunks
from cosmos_gui.art.theme import NIGHT, PAPER
from cosmos_gui.art.universe.sheet import paint_sheet
from cosmos_gui.core.painting import UNPAINTED, Brush
from cosmos_gui.paint.changes import PaintChange, changed
from cosmos_gui.paint.grounds import SheetGround
from tests.photo import camera
from tests.tools import painter, play

SCALE = 4
TOOLS = ["pen", "pencil", "glow", "stardust"]


@pytest.fixture(scope="module")
def state():
    return play.drawn(play.universe(), "nebula", (30, 30))


def shown(state, *strokes, in_play=False, theme=NIGHT):
    image = QImage(140 * SCALE, 140 * SCALE, QImage.Format.Format_RGB32)
    image.fill(0)
    with Easel(image, theme) as easel:
        paint = changed(UNPAINTED, PaintChange(strokes))
        paint_sheet(easel, state.rules, state.sheets[0], QRectF(image.rect()), None, paint, in_play)
    return camera.rgb(image).astype(int)


def added(state, brush, points, on=None, **how):
    stroke = SheetGround(state.sheets[0]).stroke("a", brush, points, on)
    return np.abs(shown(state, stroke, **how) - shown(state, **how)).max(axis=2)


@pytest.mark.parametrize("tool", TOOLS)
def test_paint_on_an_object_stays_inside_it(qapp, state, tool):
    y, x = np.nonzero(added(state, Brush(tool, "#00ff00", 8), [(30, 30), (100, 100)]) > 12)
    assert len(x) > 30
    assert shapely.contains_xy(state.sheets[0].objects[0].body.buffer(0.6), x / SCALE, y / SCALE).all()


@pytest.mark.parametrize("theme", [NIGHT, PAPER])
def test_loose_paint_lies_under_an_objects_line_and_is_subdued_in_play(qapp, state, theme):
    across = Brush("pen", "#ffffff", 30), [(0, 30, 1), (110, 30, 1)], ""
    full, subdued = (added(state, *across, in_play=in_play, theme=theme) for in_play in (False, True))
    assert 20 < subdued[120, 400] < full[120, 400] * 0.4
    x, y = (np.array(state.sheets[0].objects[0].strokes[0])[:, :2] * SCALE).astype(int).T
    assert np.median(full[y, x]) < 10


def test_pressure_widens_the_pen_and_tilt_spreads_the_pencil(qapp, state):
    def breadth(tool, pressure, tilt):
        line = [(70, 90, pressure, tilt), (110, 90, pressure, tilt)]
        return (added(state, Brush(tool, "#ffffff", 2), line) > 25).any(axis=1).sum()

    assert breadth("pen", 1, 0) > 3 * breadth("pen", 0.1, 0)
    assert breadth("pencil", 0.6, 1) > 3 * breadth("pencil", 0.6, 0)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_tap_leaves_a_mark_and_a_growing_stroke_leaves_its_start_alone(qapp, state, tool):
    brush = Brush(tool, "#ffffff", 4)
    assert added(state, brush, [(90, 90)]).max() > 40
    short, long = (added(state, brush, [(65, 90), (end, 90)]) for end in (90, 115))
    assert np.abs(short - long)[:, : 80 * SCALE].max() <= 3 < long[:, 100 * SCALE :].max()


def test_a_kept_image_paints_only_what_changed_and_ends_like_a_fresh_one(qapp, state):
    ground = SheetGround(state.sheets[0])
    strokes = changed(UNPAINTED, painter.scribbles(ground, 150)).strokes

    def pile():
        return PileImage(ground, QSize(240, 240), QTransform.fromScale(2, 2), NIGHT)

    def work(image, wanted):
        steps = []
        image.show(wanted, lambda: steps.append(1))
        return len(steps)

    kept, fresh, fewer = pile(), pile(), strokes[:70] + strokes[71:]
    whole = work(kept, strokes[:-1])
    assert 0 < work(kept, strokes) < whole / 40 and 0 < work(kept, fewer) < whole / 2
    fresh.show(fewer)
    assert np.abs(camera.rgb(kept.image).astype(int) - camera.rgb(fresh.image)).mean() < 0.05
    assert len(set(chunks(strokes)) - set(chunks(strokes[:-1]))) == 1
    assert len(set(chunks(fewer)) - set(chunks(strokes))) == 1
