"""The editor and the score pad, by events that go through Qt's own dispatcher."""

import random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QKeyEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from cosmos_gui.cli.report import report
from cosmos_gui.host.game.requests import EditSky, Seat
from cosmos_gui.table import record, rulebook
from cosmos_gui.table.score_pad_table import table_for
from cosmos_gui.twinkle.editor import best
from cosmos_gui.twinkle.editor.drags import Spot, spots
from cosmos_gui.twinkle.engine.rules import COLOURS
from cosmos_gui.ui.play import rule_choice
from tests.ui.hands import PenTester

Key, Button, Held = Qt.Key, Qt.MouseButton, Qt.KeyboardModifier
SKY = [
    ("left", "black d8", 7),
    ("black d8", "red d12", 5),
    ("red d12", "yellow d4", 3),
    ("black d8", "purple d6", 4),
    ("left", "green d6", 2),
    ("right", "blue d10", 9),
    ("right", "blue d4", 1),
]
PARENTS = {die: parent for parent, die, _ in SKY}


class Sheet:
    """An open editor. A place is a part's key, 'link:DIE', 'open', or a point on the screen."""

    def __init__(self, app, way="editor", dice=()):
        self.app, self.handle = app, app.window.windowHandle()
        if way == "editor":
            app.choose("more", "Constellation editor")
        else:
            app.press(way)
        if way == "score pad":
            app.press("next", "done")
        self.table, self.board = app.screen.table, app.screen.board
        pad = self.table.state
        for parent, die, value in dice:
            pad = pad.added(0, die, value, parent)
        self.table.edit(pad)
        app.rest()

    @property
    def chart(self):
        return self.table.state.chart(0)

    @property
    def parents(self):
        return {node.id: node.on for node in self.chart.nodes}

    @property
    def selected(self):
        return self.app.screen.bench.selected

    def at(self, place):
        if place == "open":
            place = self.board.mapToGlobal(QPointF(self.board.width() * 0.75, self.board.height() - 70))
        elif isinstance(place, str) and place.startswith("link:"):
            place = self.board.spot_on_screen(Spot("link", place[5:]))
        elif isinstance(place, str):
            place = self.app.middle(place)
        return self.handle.mapFromGlobal(place).toPoint()

    def tap(self, *places, button=Button.LeftButton, held=Held.NoModifier):
        for place in places:
            QTest.mouseClick(self.handle, button, held, self.at(place))
            self.app.rest()

    def pull(self, start, end, button=Button.LeftButton):
        start, end = self.at(start), self.at(end)
        QTest.mousePress(self.handle, button, pos=start)
        for at in ((start + end) / 2, end):
            QTest.mouseMove(self.handle, at)
        return end

    def drag(self, start, end, button=Button.LeftButton):
        QTest.mouseRelease(self.handle, button, pos=self.pull(start, end, button))
        self.app.rest()

    def keys(self, *keys, held=Held.NoModifier):
        for key in keys:
            for each in key if isinstance(key, str) else [key]:
                QTest.keyClick(self.handle, each, held)
                self.app.rest()

    def pick(self, *path):
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu)
        part = menu
        for text in path:
            action = next(action for action in part.actions() if action.text().split("\t")[0] == text)
            part = action.menu()
        menu.close()
        action.trigger()
        self.app.rest()


@pytest.fixture
def sheet(app):
    return Sheet(app, dice=SKY)


def test_the_worked_sky_takes_17_taps_and_reopens(app):
    pad = Sheet(app, "score pad")
    for _, die, value in SKY[:4]:
        pad.tap(die, f"value:{value}")
    pad.tap("graph/+black d8", "green d6", "value:2")
    assert app.said("tally") == "5 of 7"
    pad.tap("graph/+left", "blue d10", "value:9", "blue d4", "value:1", "graph/+right")
    assert pad.parents == PARENTS
    assert report(app.window.saver.path)["players"][0]["total"] == 15


def test_a_correction_goes_to_the_die_just_entered(app):
    pad = Sheet(app, "score pad", [("left", "black d10", 9)])
    pad.tap("graph/black d10", "purple d6", "value:4", "value:5")
    assert [(n.value, n.on) for n in pad.chart.nodes] == [(9, "left"), (5, "black d10")]


def test_a_sky_is_typed_on_any_layout(app):
    pad = Sheet(app, "score pad")
    QApplication.sendEvent(pad.handle, QKeyEvent(QEvent.Type.KeyPress, ord("Л"), Held.NoModifier, "л"))
    pad.keys("87", "r125", Key.Key_Right, Key.Key_Right, Key.Key_Right, "b01 ", "n", "y43")
    assert pad.parents == {"black d8": "left", "red d12": "black d8", "blue d10": "right"}
    assert [star.die for star in app.state.skies[1]] == ["yellow d4"]


def test_a_free_branch_makes_a_die_and_its_card_changes_it(sheet):
    assert "+blue d4" not in sheet.board.parts
    sheet.drag("graph/+blue d10", "open")
    assert (sheet.at(f"graph/{sheet.chart.newest}") - sheet.at("open")).manhattanLength() < 4
    sheet.tap("card/red", "card/d6", "card/2")
    made = sheet.chart.nodes[-1]
    assert (made.die, made.value, made.on) == ("red d6", 2, "blue d10")
    assert "card" not in sheet.app.screen.parts


def test_a_link_is_cut_and_the_branch_lies_unscored_until_it_is_linked(sheet, app):
    sheet.drag("link:red d12", "open")
    assert (sheet.chart.loose, app.state.score(0).total) == ({"red d12", "yellow d4"}, 10)
    assert report(app.window.saver.path)["players"][0]["total"] == 10
    end = sheet.pull("graph/+black d8", "graph/red d12")
    lit = {spot.name for spot, legal in sheet.board.dragged.targets.items() if legal}
    assert lit == {"red d12", "yellow d4", "green d6", "blue d4"}
    assert sheet.board.tag[1].endswith("+5")
    QTest.mouseRelease(sheet.handle, Button.LeftButton, pos=end)
    assert sheet.parents == PARENTS


@pytest.mark.parametrize("start", ["link:red d12", "graph/red d12"])
def test_a_branch_moves_to_another_star_by_its_link_or_its_die(sheet, start):
    sheet.drag(start, "graph/blue d10")
    assert sheet.parents == PARENTS | {"red d12": "blue d10"}
    sheet.tap("undo")
    assert sheet.parents == PARENTS


def test_a_die_from_the_supply_is_added_inserted_or_swapped_in(sheet):
    sheet.drag("green d12", "link:red d12")
    sheet.tap("card/6")
    assert [star.value for star in sheet.chart.sky.lines["yellow d4"]] == [7, 6, 5, 3]
    sheet.drag("red d4", "graph/purple d6")
    assert sheet.chart.dice["purple d6"].die == "red d4"
    sheet.drag("yellow d6", "graph/+blue d10")
    assert sheet.parents["yellow d6"] == "blue d10"


def test_a_box_and_shift_select_and_the_selection_moves_as_one(sheet, app):
    corner = QPointF(48, 48)
    sheet.drag(app.middle("graph/blue d10") - corner * 1.1, app.middle("graph/blue d4") + corner)
    sheet.tap("graph/green d6", "graph/blue d4", held=Held.ShiftModifier)
    assert sheet.selected == {"blue d10", "green d6"}
    before = sheet.chart.places
    sheet.drag("graph/green d6", app.middle("graph/green d6") + QPointF(0, 50))
    assert {n for n, at in sheet.chart.places.items() if at[1] - before[n][1] > 0.3} == sheet.selected
    assert sheet.parents == PARENTS


def test_a_branch_is_copied_to_another_player_and_deleted(sheet, app):
    QTest.mouseDClick(sheet.handle, Button.LeftButton, pos=sheet.at("graph/red d12"))
    assert sheet.selected == {"red d12", "yellow d4"}
    russian_c = QKeyEvent(QEvent.Type.KeyPress, ord("\N{CYRILLIC CAPITAL LETTER ES}"), Held.ControlModifier)
    QApplication.sendEvent(sheet.handle, russian_c)
    sheet.keys(Key.Key_Delete)
    assert sheet.parents.keys() == PARENTS.keys() - {"red d12", "yellow d4"}
    sheet.tap("add")
    sheet.tap("graph/right", button=Button.RightButton)
    sheet.pick("Paste as its branch")
    assert {star.id: star.on for star in app.state.skies[1]} == {"red d12": "right", "yellow d4": "red d12"}


def test_the_context_menu_changes_a_die_in_place(sheet, app):
    for path in (("Colour", "Green"), ("Shape", "d6"), ("Value", "6")):
        sheet.tap("graph/red d12", button=Button.RightButton)
        sheet.pick(*path)
    node = sheet.chart.dice["red d12"]
    assert (node.die, node.value, sheet.parents) == ("green d6", 6, PARENTS)
    assert "used twice" in app.part("graph/red d12").accessibleDescription()


def test_each_die_says_why_it_scores(sheet, app):
    said = app.part("graph/red d12").accessibleDescription()
    assert "2 points for 2 odd non-red dice" in said and "2 points for a twinkle" in said


def test_the_keyboard_links_cuts_and_inserts(sheet, app):
    sheet.tap("graph/yellow d4")
    sheet.keys("i", "g44")
    assert [star.die for star in sheet.chart.sky.lines["yellow d4"]][2] == "green d4"
    sheet.keys("x")
    assert sheet.chart.loose == {"green d4", "yellow d4"}
    sheet.keys("l", *[Key.Key_Right] * 6, Key.Key_Up, Key.Key_Return)
    assert sheet.parents["green d4"] == "blue d10"
    sheet.keys("l")
    sheet.tap("graph/yellow d4")
    assert "own branch" in app.said()


@pytest.mark.parametrize("start", ["graph/red d12", "graph/+red d12", "link:red d12", "green d12"])
@pytest.mark.parametrize("way", ["escape", "right click", "command"])
def test_a_drag_is_cancelled_and_leaves_nothing(sheet, app, start, way):
    before, end = sheet.chart, sheet.pull(start, "open")
    assert sheet.board.dragged
    if way == "right click":
        QTest.mouseClick(sheet.handle, Button.RightButton, pos=end)
    else:
        sheet.keys(Key.Key_Escape if way == "escape" else "f")
    QTest.mouseMove(sheet.handle, end + QPoint(20, 0))
    QTest.mouseRelease(sheet.handle, Button.LeftButton, pos=end)
    app.rest()
    assert (sheet.chart, sheet.board.dragged, QApplication.activePopupWidget()) == (before, None, None)
    assert "carried" not in app.screen.parts


def test_a_phones_entry_does_not_disturb_a_drag_in_another_sky(app, sheet):
    sheet.tap("add", "seat:0")
    end = sheet.pull("link:red d12", "open")
    host, added = app.window.host, sheet.table.state.added(1, "red d4", 2, "left")
    host.handle(Seat(1), EditSky(host.view(Seat(1)).prompt, "a phone's", added))
    QTest.mouseRelease(sheet.handle, Button.LeftButton, pos=end)
    assert [len(sky) for sky in sheet.table.state.skies] == [5, 1]


def wheel(sheet, place, x, y):
    at, none = QPointF(sheet.at(place)), Qt.ScrollPhase.NoScrollPhase
    places = (sheet.board.mapFrom(sheet.app.window, at), sheet.handle.mapToGlobal(at))
    event = QWheelEvent(*places, QPoint(), QPoint(x, y), Button.NoButton, Held.NoModifier, none, False)
    QApplication.sendEvent(sheet.board, event)


def test_a_wheel_zooms_about_the_pointer_a_trackpad_pans_and_f_fits(sheet):
    board, red = sheet.board, Spot("star", "red d12")
    fitted, at = board.camera, board.spot_on_screen(red)
    wheel(sheet, "graph/red d12", 0, 240)
    zoomed = board.camera.scale
    assert zoomed > fitted.scale * 1.3 and (board.spot_on_screen(red) - at).manhattanLength() < 2
    wheel(sheet, "graph/red d12", 40, 14)
    assert board.camera.scale == zoomed and board.spot_on_screen(red).x() > at.x() + 15
    sheet.keys("f")
    assert board.camera == fitted
    sheet.drag("open", "graph/left", Button.RightButton)
    assert board.camera.origin != fitted.origin and not QApplication.activePopupWidget()


def test_fingers_drag_pinch_and_ask_for_the_menu(sheet, app):
    screen = QTest.createTouchDevice()

    def touch(*steps):
        sequence = QTest.touchEvent(sheet.handle, screen, False)
        for finger, (step, at) in enumerate(steps):
            getattr(sequence, step)(finger, at, sheet.handle)
        sequence.commit()
        app.rest()

    start, end = sheet.at("link:red d12"), sheet.at("graph/blue d10")
    for step in (("press", start), ("move", end), ("release", end)):
        touch(step)
    assert sheet.parents["red d12"] == "blue d10"
    before, scale, at, apart = sheet.chart, sheet.board.camera.scale, sheet.at("graph/left"), QPoint(40, 0)
    touch(("press", at), ("press", at + apart))
    touch(("move", at - apart), ("move", at + apart))
    touch(("release", at - apart), ("release", at + apart))
    assert (sheet.board.camera.scale, sheet.chart) == (pytest.approx(scale * 2), before)
    sheet.tap("fit")
    at = sheet.at("graph/green d6")
    touch(("press", at))
    app.until(lambda: sheet.board.tag)
    touch(("release", at))
    sheet.pick("Delete")
    assert "green d6" not in sheet.parents


def test_the_best_arrangement_is_shown_and_can_be_taken(sheet, app):
    most = best.best(app.state.rules, (), app.state.skies, 0).points
    sheet.tap("best")
    app.part("use best")
    assert f"is {most} points, against your 15." in app.said("best words") and sheet.parents == PARENTS
    sheet.tap("use best")
    assert (app.state.score(0).total, app.state.faults(0)) == (most, {})
    sheet.keys("w")
    app.until(lambda: "No arrangement" in app.said("best words"))


def test_a_long_search_shows_its_best_so_far_and_can_be_stopped_there(app):
    sheet = Sheet(app)
    by_line = replace(app.state.rules.red, counts="sum", colour="any", parity="any")
    play = replace(app.state.rules.play, branches=3)
    pad = sheet.table.state.ruled(replace(app.state.rules, play=play, **dict.fromkeys(COLOURS, by_line)))
    for value, die in enumerate(f"{colour} d{sides}" for sides in (10, 12) for colour in COLOURS):
        pad = pad.added(0, die, value + 1, "left")
    sheet.table.edit(pad)
    app.press("best")
    app.until(lambda: "stop best" in app.screen.parts)
    assert "best so far" in app.said("best words") and "Still searching" in app.said("best words")
    app.press("stop best")
    assert "Not every arrangement was tried" in app.said("best words") and "stop best" not in app.screen.parts
    app.press("use best")
    assert app.state.score(0).total > pad.score(0).total and not app.state.faults(0)


def test_the_score_pad_from_names_to_the_next_game(app):
    Sheet(app, "score pad", SKY)
    app.fill("name:0", "Gold")
    app.press("tools", "missions", "lowest_sum", "add", "points:0:more", "won:0:1", "done")
    assert [app.state.score(seat).total for seat in (0, 1)] == [18, 4]
    app.press("counted", "points:red:more")
    app.fill("points:yellow", "10")
    assert app.state.score(0).total == 18 - 2 + 1 + 9
    app.press("reset:yellow", "finish")
    assert not app.state.over and "Player 2: 0 of 7 dice" in app.screen.question[0]
    app.press("answer:0")
    assert app.state.over
    app.press("rematch")
    assert app.state.players[0].name == "Gold" and not len(app.state.skies[0])


def test_scoring_a_game_is_names_missions_skies_winner_with_the_tools_one_press_away(app):
    app.press("score pad", "add")
    app.type("Sam Marble", Key.Key_Return)
    assert app.state.players[2].name == "Sam Marble" and QApplication.activePopupWidget() is None
    app.press("remove:0", "next")
    assert "Which missions" in app.said()
    app.press("highest_sum", "done")
    tools = {"zoom in", "hand", "best", "points:red:more", "keys"}
    assert not tools & app.screen.parts.keys()
    app.press("black d8", "value:6", "next sky", "red d12", "value:12", "yellow d4", "value:3", "step:winner")
    app.press("answer:0")
    app.until(lambda: "wins" in app.said())
    assert app.said() == "Sam Marble wins, with 5 points!"
    app.press("edit", "tools")
    assert tools <= app.screen.parts.keys()


def test_a_name_typed_after_adding_a_player_to_the_editor_is_no_command(sheet, app):
    sheet.tap("add")
    sheet.keys("mix", Key.Key_Return)
    assert app.state.players[1].name == "mix" and QApplication.activePopupWidget() is None


def test_a_double_tap_on_the_score_pad_never_sends_a_value_to_another_die(app):
    pad = Sheet(app, "score pad", SKY[:2])
    pad.tap("purple d6", "value:4", "green d6", "green d6", "value:2")
    QTest.mouseDClick(pad.handle, Button.LeftButton, pos=pad.at("graph/black d8"))
    pad.tap("value:8")
    assert [node.value for node in pad.chart.nodes] == [8, 5, 4, 2]


def test_a_screen_reader_lists_the_dice_and_can_select_one(sheet):
    sky = QAccessible.queryAccessibleInterface(sheet.board)
    children = [sky.child(number) for number in range(sky.childCount())]
    listed = {child.text(QAccessible.Text.Name): child for child in children if not child.state().invisible}
    assert {f"the {die} ({value})" for _, die, value in SKY} <= listed.keys()
    red = listed["the red d12 (5)"]
    assert "It hangs from the black d8 (7)." in red.text(QAccessible.Text.Description)
    assert red.role() == QAccessible.Role.Button and red.state().focusable
    red.actionInterface().doAction("Press")
    sheet.app.until(lambda: sheet.selected == {"red d12"})


def test_a_whole_pad_names_its_winner_at_once(sheet, app):
    app.press("missions", "done", "finish")
    assert app.state.over


def test_the_pad_takes_rules_that_were_just_saved_and_says_when_they_are_faulty(app, tmp_path):
    standard, path = rulebook.standard("twinkle"), tmp_path / "ours.yaml"
    path.write_text("game: twinkle\nname: Ours\ntwinkle: {points: 9}\n")
    Sheet(app, "score pad", SKY)
    app.press("help")
    rule_choice.use(app.window.settings, replace(standard, name="Ours"), path)
    app.press("back")
    app.press("tools")
    assert (app.part("rules").accessibleName(), app.state.score(0).total) == ("Rules: Ours", 22)
    path.write_text("game: twinkle\ntwinkle: {points: lots}\n")
    app.press("home", "score pad")
    assert "ours.yaml" in app.screen.question[0]


def test_removing_a_player_keeps_the_others_skies_and_wins(app):
    app.press("score pad", "add", "next", "add", "won:0:2", "done", "seat:2", "black d8", "value:7", "seat:0")
    app.choose("more", "Remove")
    assert [app.state.score(seat).total for seat in (0, 1)] == [0, 3 + 3]


def test_a_pen_draws_a_link(sheet, app):
    pen = PenTester(app.window)
    pen.stroke([app.middle(f"graph/{key}") for key in ("+blue d10", "left", "purple d6")])
    assert sheet.parents == PARENTS | {"purple d6": "blue d10"}


def test_an_undo_in_another_sky_turns_to_it(sheet, app):
    sheet.tap("add", "red d4", "value:2", "seat:0", "undo")
    assert (app.screen.bench.seat, len(app.state.skies[1])) == (1, 0)


@pytest.mark.parametrize("seed", range(2))
def test_careless_use_raises_nothing_and_the_sheet_reopens(app, seed):
    chance, sheet = random.Random(seed), Sheet(app, ("editor", "score pad")[seed % 2], SKY)
    keys = [
        *"kr8641xiltwnf+ mcvdab",
        Key.Key_Delete,
        Key.Key_Escape,
        Key.Key_Return,
        Key.Key_Left,
        Key.Key_Up,
    ]
    pressable = ("undo", "redo", "add", "best", "use best", "change", "card", "red d6", "value:3", "seat:0")

    def place():
        parts = [key for key in pressable if key in app.screen.parts]
        spot = chance.choice(spots(sheet.board.look.chart))
        near = sheet.board.spot_on_screen(spot) + QPointF(chance.gauss(0, 8), chance.gauss(0, 8))
        return chance.choice(
            [
                chance.choice(parts),
                "open",
                *[near] * 3 * (sheet.board.area.contains(sheet.board.locate(near))),
            ]
        )

    for _ in range(60):
        held, button = (
            chance.choice([Held.NoModifier] * 4 + [Held.ControlModifier, Held.ShiftModifier]),
            Button.LeftButton,
        )
        key = chance.choice(keys)
        held = Held.NoModifier if key in ("w", "n", "l") else held  # With Ctrl, those leave the editor.
        match chance.randrange(5):
            case 0:
                sheet.tap(place(), button=chance.choice([button, button, Button.RightButton]), held=held)
            case 1 | 2:
                end = sheet.pull(place(), place())
                if chance.random() < 0.2:
                    sheet.keys(chance.choice([key, "z"]), held=held)
                QTest.mouseRelease(sheet.handle, button, pos=end)
            case _:
                sheet.keys(key, held=held)
        if menu := QApplication.activePopupWidget():
            menu.close()
            chance.choice([action for action in menu.actions() if action.text()]).trigger()
        app.rest()
        assert app.screen.bench.pad == sheet.table.state and not sheet.board.dragged
    assert table_for(record.read(app.window.saver.path)).state == sheet.table.state
