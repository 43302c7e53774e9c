"""The screens around the games."""

import datetime
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from cosmos_gui.art.theme import NIGHT
from cosmos_gui.core import dice
from cosmos_gui.table import rulebook
from cosmos_gui.ui.play import routes, rule_choice
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.field import Field
from cosmos_gui.ui.widgets.tile import Tile


def test_names_and_options_are_remembered(app, launch):
    app.press("new:universe", "add", "open_table", "length:quick")
    app.fill("name:0", "<b>Red</b> & co")
    app.choose("sort:2", "Hard bot")
    app.press("start")
    again = launch()
    again.press("new:universe", "start")
    assert again.state.players == app.state.players
    assert again.state.players[2].bot == "hard" and again.state.last_round == 8
    assert again.said().startswith("<b>Red</b> & co:")


def test_a_deal_number_gives_the_same_dice_and_a_bad_one_is_explained(app):
    app.press("new:twinkle")
    app.fill("deal", "12x")
    app.press("start")
    assert "whole number" in app.screen.question[0]
    app.press("answer:0")
    app.fill("deal", " 4 2 ")
    app.press("start")
    assert app.state.board["red d8"] == dice.face(42, 0, "red d8")


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_the_daily_deal_comes_from_the_date(app, game, monkeypatch):
    class Day(datetime.date):
        @classmethod
        def today(cls):
            return cls(2031, 2, 3)

    monkeypatch.setattr(datetime, "date", Day)
    app.press(f"new:{game}", "daily")
    assert (app.table.deal_number, app.table.setup.date) == (20310203, "2031-02-03")


def test_a_faulty_rules_file_is_explained_where_it_would_be_picked(app):
    rulebook.folder().mkdir(parents=True)
    (rulebook.folder() / "ours.yaml").write_text("game: twinkle\nyelow: {by_count: [1]}\n")
    app.press("new:twinkle")
    app.choose("rules", "ours.yaml")
    assert "line 2" in app.screen.question[0] and "'yellow'" in app.screen.question[0]


def test_a_poster_is_titled_saved_and_copied(app, seat, tmp_path, monkeypatch):
    seat("twinkle", "A/B")
    app.choose("more", "Poster")
    app.fill("title:0", "Big <Dipper>")
    monkeypatch.setattr(app.window, "ask_for_path", lambda title, name, sort: tmp_path / name)
    app.press("look:True", "paper:letter", "svg", "copy")
    assert "Big &lt;Dipper&gt;" in (tmp_path / "Big _Dipper_ - A_B.svg").read_text()
    assert QGuiApplication.clipboard().image().width() == 1700
    QGuiApplication.clipboard().clear()


def test_a_page_that_cannot_be_written_says_why(app, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(app.window, "ask_for_path", lambda title, name, sort: tmp_path / "file" / name)
    app.press("blank", "pdf")
    assert "could not be saved" in app.screen.question[0]


@pytest.mark.parametrize("edition", ["Standard", "Classic"])
def test_help_tells_the_rules_of_the_edition_in_use_and_lists_the_shortcuts(app, edition):
    rule_choice.use(app.window.settings, rulebook.edition("universe", 2), None)
    app.press("new:universe")
    app.choose("rules", edition)
    app.press("back")
    app.choose("more", "How to play")
    assert ("gently oval" in app.said("drawing:2")) is (edition == "Standard")
    app.press("tab:keys")
    assert "Pick a card" in [part.text() for part in app.screen.parts.values()]


def test_left_handers_get_the_panels_swapped(app, turn):
    turn()
    assert app.middle("option:star").x() < app.middle("done").x()
    app.choose("more", "Settings")
    app.press("left_handed", "back")
    assert app.middle("option:star").x() > app.middle("done").x()


def test_the_window_is_remembered(app):
    app.window.resize(930, 560)
    app.window.close()
    again = type(app.window)()
    assert again.height() == 560
    again.deleteLater()


def test_about_lists_the_licences(app):
    app.window.visit(routes.About())
    app.choose("library", "shapely")
    assert "Redistribution" in app.part("licence").toPlainText()


def test_arrows_move_a_visible_focus(app, seat):
    seat("twinkle", "Red")
    app.tab_to("yellow d4")
    before = app.part("blue d6").grab().toImage()
    app.type(Qt.Key.Key_Right, Qt.Key.Key_Down)
    assert app.part("blue d6").hasFocus()
    assert app.part("blue d6").grab().toImage() != before


@pytest.mark.parametrize(
    "way",
    ["new:universe/bot", "new:twinkle/bot", "score pad", "new:universe", "settings", "blank", "House rules"],
)
def test_every_control_has_a_name_and_lies_inside_the_window(app, way):
    if way[0].isupper():
        app.choose("more", way)
    else:
        app.press(*way.split("/"))
    controls = [*app.screen.findChildren(Tile), *app.screen.findChildren(Field)]
    assert len(controls) > 5
    assert all(control.accessibleName() for control in controls)
    assert all(app.screen.rect().contains(part.geometry()) for part in app.screen.parts.values())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_with_no_screen_the_app_says_so():
    bare = {
        name: value
        for name, value in os.environ.items()
        if "DISPLAY" not in name and name != "QT_QPA_PLATFORM"
    }
    result = subprocess.run([sys.executable, "-m", "cosmos_gui"], env=bare, capture_output=True, text=True)
    assert result.returncode == 2 and "needs a screen" in result.stderr


def test_the_start_screen_has_ten_controls_at_most(app, seat):
    seat("twinkle", "Red")
    app.press("home")
    app.part("recent:0")
    controls = [tile for tile in app.screen.findChildren(Tile) if tile.isVisible()]
    assert 5 < len([tile for tile in controls if not tile.objectName().startswith("recent:")]) <= 10


def test_the_style_sheet_names_only_classes_that_exist():
    source = "".join(path.read_text() for path in Path(faces.__file__).parents[1].rglob("*.py"))
    named = set(re.findall(r"\b[A-PR-Z]\w+", re.sub(r"\{.*?\}", "", faces.style_sheet(NIGHT), flags=re.S)))
    assert named and not {name for name in named if f"class {name}(" not in source}


def test_a_bot_is_chosen_by_its_face_and_keeps_a_name_that_was_typed(app):
    app.press("new:twinkle", "add")
    app.choose("sort:1", "Easy bot")
    app.press("character:1", "character:rigel")
    app.choose("sort:2", "Hard bot")
    app.fill("name:2", "Toaster")
    app.press("character:2", "character:sirius", "start")
    bots = [(player.name, player.bot, player.temperament) for player in app.state.players[1:]]
    assert bots == [("Rigel", "easy", "builder"), ("Toaster", "hard", "racer")]
