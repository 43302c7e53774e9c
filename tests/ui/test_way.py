"""Workers give way to the interface thread."""

import threading
from types import SimpleNamespace

import pytest

from cosmos_gui.core import way
from cosmos_gui.ui.widgets.work import scheduler


@pytest.fixture
def naps(monkeypatch):
    """A clock that moves only while somebody sleeps."""
    naps = []
    monkeypatch.setattr(way, "time", SimpleNamespace(perf_counter=lambda: sum(naps), sleep=naps.append))
    monkeypatch.setattr(way.WAY, "_taken", -1)
    return naps


def on_a_worker(job, name=way.WORKER):
    worker = threading.Thread(target=job, name=name, daemon=True)
    worker.start()
    worker.join(10)
    assert not worker.is_alive()


def test_only_a_worker_waits_and_only_while_a_screen_is_built(app, naps):
    naps.append(10)
    on_a_worker(way.WAY.give)
    app.screen.refresh()
    way.WAY.give()
    on_a_worker(way.WAY.give, "a phone's seat")
    assert naps == [10]
    on_a_worker(way.WAY.give)
    assert len(naps) == 2


def test_endless_painting_does_not_stop_a_worker_for_good(naps):
    with way.WAY.held():
        on_a_worker(way.WAY.give)
    assert 0.1 < sum(naps) < 0.3


def test_a_job_does_not_start_beside_the_event_that_asked_for_it(qtbot):
    started, results = threading.Event(), []
    scheduler().run(lambda: started.set() or "done", results.append)
    assert not started.wait(0.05)
    qtbot.waitUntil(lambda: results == ["done"], timeout=20_000)
