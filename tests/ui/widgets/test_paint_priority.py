"""Background jobs wait for the interface thread, and only when they are handed its checkpoint."""

import threading
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRectF, QSize

from cosmos_gui.art.theme import NIGHT
from cosmos_gui.ui.widgets import paint_priority
from cosmos_gui.ui.widgets.image_cache import painted
from cosmos_gui.ui.widgets.paint_priority import PAINTING
from cosmos_gui.ui.widgets.work import scheduler


@pytest.fixture
def naps(monkeypatch):
    """A clock that moves only while somebody sleeps."""
    naps = []
    clock = SimpleNamespace(perf_counter=lambda: sum(naps), sleep=naps.append)
    monkeypatch.setattr(paint_priority, "time", clock)
    monkeypatch.setattr(PAINTING, "_last", -1)
    return naps


def test_a_job_waits_only_while_a_screen_is_built(app, naps):
    naps.append(10)
    PAINTING.wait()
    assert naps == [10]
    app.screen.refresh()
    PAINTING.wait()
    assert len(naps) == 2


def test_endless_painting_does_not_stop_a_job_for_good(naps):
    with PAINTING.under_way():
        PAINTING.wait()
    assert 0.1 < sum(naps) < 0.3


def test_a_picture_waits_only_if_it_is_handed_the_checkpoint(qapp, naps):
    picture = lambda easel, box: easel.box(box, "red"), QRectF(0, 0, 9, 9), QSize(9, 9), NIGHT
    with PAINTING.under_way():
        painted(*picture)
        assert not naps
        painted(*picture, checkpoint=PAINTING.wait)
    assert naps


def test_a_job_does_not_start_beside_the_event_that_asked_for_it(qtbot):
    started, results = threading.Event(), []
    scheduler().run(lambda: started.set() or "done", results.append)
    assert not started.wait(0.05)
    qtbot.waitUntil(lambda: results == ["done"], timeout=20_000)
