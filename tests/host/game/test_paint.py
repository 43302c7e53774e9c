"""Paint is no move: it is taken at any time, saved at once, and as secret as the drawing."""

import json

import pytest
from msgspec.structs import replace

from cosmos_gui.core.painting import Brush, GivenName, PaintStroke
from cosmos_gui.host.game.paint import Repaint
from cosmos_gui.host.game.requests import Peek, TakeBack
from cosmos_gui.paint.changes import PaintChange
from cosmos_gui.table import record
from cosmos_gui.table.autosave import Autosave, open_game
from cosmos_gui.universe.engine.moves import Pass
from tests.tools import play
from tests.tools.hosting import Hosted


def daub(name):
    stroke = PaintStroke(name, Brush("glow", "#aabbcc", 4), b"\xfa\xff\x10\x00Az" * 3)
    return PaintChange((stroke,), (GivenName(f"{name}.name", f" The {name.upper()}"),))


def seen(game, viewer, seat=1):
    snapshot = game.view(viewer)
    assert not any(player.paint for player in snapshot.state.players)
    paint = snapshot.players[seat].paint
    assert len(paint.names) == len(paint.strokes)
    return [stroke.id for stroke in paint.strokes]


def saved(game="universe", **options):
    table = play.table(game, 2, **options)
    return Hosted(table, Autosave(table))


@pytest.mark.parametrize("open_table", [False, True])
def test_this_rounds_paint_is_as_secret_as_its_drawing_also_after_a_restart(open_table):
    table = play.table("universe", 3)
    table.setup = replace(table.setup, open_table=open_table)
    game = Hosted(table, Autosave(table))
    game.ask(1, Repaint, daub("early"))
    for seat in range(3):
        game.play(seat, Pass(seat))
    assert seen(game, 0) == seen(game, None) == ["early"]
    game.roll().play(1, Pass(1)).ask(1, Repaint, daub("late"))
    game = game.restarted()
    assert seen(game, 1) == ["early", "late"]
    assert seen(game, 0) == seen(game, None) == (["early"] if open_table else [])
    game.play(0, Pass(0)).ask(0, Peek)
    assert seen(game, 0) == ["early", "late"] and "late" not in seen(game, 2)


def test_an_open_table_does_not_see_this_rounds_erasing_either():
    table = play.table("universe", 2)
    table.setup = replace(table.setup, open_table=True)
    game = Hosted(table)
    game.ask(1, Repaint, daub("a"))
    game.play(0, Pass(0)).play(1, Pass(1)).roll().ask(1, Repaint, PaintChange(remove=("a", "a.name")))
    assert (seen(game, 0), seen(game, 1)) == (["a"], [])
    assert seen(game.play(0, Pass(0)).play(1, Pass(1)), 0) == []


def test_paint_is_taken_at_an_old_prompt_and_changes_no_prompt_and_no_right_to_take_back():
    game = saved()
    old = game.request(1, Repaint, daub("a"))
    game.play(0, Pass(0)).play(1, Pass(1)).roll().play(1, Pass(1))
    prompts = [game.view(seat).prompt for seat in (0, 1, None)]
    assert game.send(1, old) is game.send(1, replace(old, id="again")) is None
    assert prompts == [game.view(seat).prompt for seat in (0, 1, None)]
    assert game.ask(1, TakeBack) is None and seen(game, 1) == ["a"]
    assert game.ask(None, Repaint, daub("b")) == "not_yours"


@pytest.mark.parametrize(("name", "options"), [("universe", {"rounds": 1}), ("twinkle", {})])
def test_a_finished_game_takes_paint_and_keeps_its_result(name, options):
    game = saved(name, **options).play_out()
    before = game.table.record.moves, game.table.state.score(1).points
    assert game.ask(1, Repaint, daub("a")) is None
    again = game.restarted()
    assert again.table.players == game.table.players and seen(again, 0) == ["a"]
    assert (again.table.record.moves, again.table.state.score(1).points) == before
    assert json.loads(game.host.saver.path.read_text())["format"] == 3


def test_a_file_that_is_torn_in_its_paint_keeps_every_move_and_the_strokes_before_the_tear(tmp_path):
    game = saved().play(0, Pass(0))
    for name in "abc":
        game.ask(1, Repaint, daub(name))
    data = record.encode(game.table.record)
    (tmp_path / "torn.cosmos").write_bytes(data[: data.index(b'"id":"c"')])
    opened = open_game(tmp_path / "torn.cosmos")
    assert "stops short" in opened.damage and opened.saver.table.moves == game.table.moves
    assert [stroke.id for stroke in opened.saver.table.players[1].paint.strokes] == ["a", "b"]
