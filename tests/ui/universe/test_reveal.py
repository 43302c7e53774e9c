import pytest
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtTest import QTest

from cosmos_gui.table.record import Setup
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.universe.flight import FlyingObjectives
from cosmos_gui.ui.widgets.living import LivingPicture
from cosmos_gui.universe.engine.moves import Draw, Pass, Roll, Stamp

ROLL = Roll(1, 1, (5, 3), (5, 4))


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.areas = []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.areas.append(event.rect())
        return False


def stars(table, at, drawing):
    for seat in table.state.seats:
        table.play(Draw(seat, "star", stamp=Stamp(at)) if seat in drawing else Pass(seat))


def settled(app, key="sheet:0"):
    picture = LivingPicture.of(app.part(key))
    app.until(lambda: picture.ready and not picture.opening)
    return picture


@pytest.mark.parametrize(("count", "least"), [(1, 540), (2, 440), (3, 400), (4, 300), (5, 260), (6, 260)])
def test_the_sheets_are_large_and_nothing_overlaps(app, seat, count, least):
    stars(seat("universe", *"ABCDEF"[:count]), (30, 30), [0])
    boxes = {key: part.geometry() for key, part in app.screen.parts.items()}
    assert min(boxes[f"sheet:{n}"].width() for n in range(count)) >= least
    assert app.said("caption:0") == "A 2" and "objective:expanse" in boxes
    assert all(app.screen.rect().contains(box) for box in boxes.values() if not box.isEmpty())
    solid = [key for key in boxes if not boxes[key].isEmpty()]
    assert [(a, b) for a in solid for b in solid if a < b and boxes[a].intersects(boxes[b])] == []


def test_only_what_moves_is_painted_again_and_nothing_when_hidden_or_still(app, seat):
    app.window.choose(Settings.motion, True)
    table = seat("universe", "Red")
    stars(table, (30, 30), [0])
    table.play(ROLL, Pass(0))
    settled(app)
    sheet = app.part("sheet:0")
    app.rest(0.1)
    paints = Paints(sheet)
    app.until(lambda: len(paints.areas) > 3)
    assert paints.areas[-1].width() < sheet.width() / 2
    picture = LivingPicture.of(sheet)
    for stop in (app.window.hide, lambda: app.window.show() or app.window.choose(Settings.motion, False)):
        stop()
        app.rest(0.3)
        seconds, paints.areas = picture.seconds, []
        app.rest(0.3)
        assert picture.seconds == seconds and not paints.areas


def test_a_new_object_draws_itself_unless_a_key_skips_that(app, seat):
    def brightness():
        image = app.part("sheet:0").grab().toImage()
        return image.pixelColor(image.width() // 4, image.width() // 4).red()

    app.window.choose(Settings.motion, True)
    stars(seat("universe", "Red"), (30, 30), [0])
    picture, at_first = LivingPicture.of(app.screen.parts["sheet:0"]), []

    def arrived():
        picture.seconds = 0.35  # It has faded in.
        at_first.append((picture.opening, brightness()))
        QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_Space)
        at_first.append((picture.opening, brightness()))

    picture.arrived.connect(arrived)
    app.until(lambda: at_first)
    assert [(opening, red > 100) for opening, red in at_first] == [(True, False), (False, True)]


@pytest.mark.parametrize("motion", [True, False])
def test_a_won_objective_flies_to_its_winner_and_holds_up_nothing(app, seat, motion):
    table = seat("universe", "Red", "Blue")
    stars(table, (12, 12), [1])
    table.play(ROLL)
    stars(table, (30, 30), [1])
    table.play(ROLL)
    app.window.choose(Settings.motion, motion)
    stars(table, (48, 48), [1])
    flying = app.screen.findChild(FlyingObjectives)
    assert bool(flying) == motion
    if motion:
        assert flying.flights == [("objective:stellar_nursery", 1)]
        for share, key in ((0, "objective:stellar_nursery"), (0.7, "sheet:1"), (0.999, "caption:1")):
            flying.tween.setCurrentTime(round(share * flying.tween.duration()))
            at = flying.place(*flying.flights[0])[0] * app.window.unit
            assert QRectF(app.screen.parts[key].geometry()).contains(QPointF(at))
        flying.tween.setCurrentTime(0)
    app.press("roll")
    assert app.state.phase == "draw" and not app.screen.findChild(FlyingObjectives)
    app.press("undo")
    if app.screen.question:
        app.press("answer:0")
    assert not app.screen.findChild(FlyingObjectives)


@pytest.mark.parametrize("open_table", [True, False])
def test_with_everybody_on_phones_the_sheets_stay_up_only_at_an_open_table(
    app, seat, monkeypatch, open_table
):
    monkeypatch.setattr(app.window.phones, "on_phone", lambda seat: True)
    table = seat("universe", "Red", "Blue", "Gold", setup=Setup(7, open_table=open_table))
    table.play(Pass(0))
    assert [app.part(f"phone:{n}").accessibleName() for n in range(3)] == [
        "Red: Done",
        "Blue: Drawing…",
        "Gold: Drawing…",
    ]
    assert ("sheet:1" in app.screen.parts) == open_table and "large:star" in app.screen.parts
