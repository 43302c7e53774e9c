"""What Cosmos 1.1 (commit f0c1b8f) kept besides moves. Each is asked for as a player would meet it."""

import base64
import hashlib
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QByteArray
from PySide6.QtWidgets import QWidget

from cosmos_gui.core.game import Player
from cosmos_gui.host.party.hosted import HostedTable
from cosmos_gui.host.party.party import Party, key_of
from cosmos_gui.ink.strokes import rounded
from cosmos_gui.table import record
from cosmos_gui.table.autosave import open_game
from cosmos_gui.table.table import Table
from cosmos_gui.ui.memory import recent
from cosmos_gui.ui.memory.settings import Settings
from cosmos_gui.ui.pages import bests
from cosmos_gui.ui.play import plan, rule_choice
from tests.tools.hosting import Hosted
from tests.tools.play import loop

# What the phones hold, by seat. They open no real table.
TOKENS = (
    "14e6bdefcc68f2224f40e6d23aee6cbfb4823ec066997c31c37387f53fd219b6",
    "05de1c24ee7fd83d843b7a36ded8e109066858d74e2c514ce83dd7aa4632d472",
)


@pytest.fixture(autouse=True)
def released_home(home, monkeypatch):
    """Dated now, since only an evening's game listens for its phones. The settings' paths are relative."""
    shutil.copytree(Path(__file__).parent / "format-2", home, copy_function=shutil.copyfile)
    monkeypatch.chdir(home)


def opened(name):
    found = open_game(Path(f"{name}.cosmos"))
    assert not found.damage
    return found.saver.table, found.saver


def game(name):
    return Hosted(*opened(name))


def pad(name):
    return game(name).view()


def dice(chart):
    return [(node.die, node.value, node.on) for node in chart.nodes]


def test_a_score_pad_comes_back_whole():
    view = pad("score-pad")
    assert [(player.name, player.title) for player in view.players] == [
        ("Red", "The Kite"),
        ("Blue", "Größer Bär"),
        ("Green", "The Fork"),
    ]
    assert [dice(view.state.chart(seat)) for seat in view.boards] == [
        [
            ("red d12", 11, "left"),
            ("blue d8", 6, "red d12"),
            ("blue d4", 3, "blue d8"),
            ("black d10", 9, "right"),
        ],
        [("green d10", 8, "left"), ("green d6", 5, "green d10"), ("yellow d8", 7, "right")],
        [("purple d12", 10, "right"), ("yellow d6", 4, "purple d12"), ("black d4", 2, "purple d12")],
    ]
    layout = view.state.layout
    assert view.state.missions == ("highest_sum", "fewest_colours")
    assert [(own.name, own.points, own.winners) for own in layout.own_missions] == [
        ("Tidiest sky", 4, (1, 2))
    ]
    assert [sky.overruled for sky in layout.skies] == [{}, {"green": 9}, {}]
    assert view.state.over and layout.twinkles_counted


def test_an_editor_sheet_keeps_its_loose_dice_and_its_shape():
    view = pad("editor")
    chart = view.state.chart(0)
    assert (view.players[0].title, view.state.missions) == ("The Ladle", ("longest_line",))
    assert dice(chart) == [
        ("red d12", 9, "left"),
        ("blue d6", 4, "red d12"),
        ("red d12", 12, "right"),
        ("green d8", 7, None),
        ("yellow d4", 2, "green d8"),
    ]
    assert chart.loose == {"green d8", "yellow d4"}
    places = [chart.places[node.id] for node in chart.nodes]
    assert places == [(-2.5, -1.25), (-3, -2.5), (2.25, 1), (0, 3), (1, 3.5)]


def test_a_paper_game_keeps_its_photo():
    red, blue = game("universe-paper-with-photo").view().players
    assert red.paper and red.title == "Pencil sky" and not blue.photo
    assert hashlib.sha256(base64.b64decode(red.photo)).hexdigest().startswith("f06237f613f61996")


def test_a_planet_in_hand_keeps_its_strokes_ring_ink_and_doodle():
    table = game("universe-drawings-in-hand")
    turn = table.view(0).turn
    move = turn.move
    assert (turn.option, turn.tool, move.ink) == ("planet", "doodle", "#e05a8a")
    assert move.strokes == (
        rounded(loop((55, 35), 4, points=16)),
        ((53, 34, 0.25), (55, 34.5, 0.5), (57, 34, 0.75)),
    )
    assert sorted(move.path) == sorted(rounded(loop((35, 35), 20, points=32)))
    assert [(doodle.points, doodle.ink, doodle.free) for doodle in move.doodles] == [
        (((100, 100), (104, 108), (110, 101)), "#3aa0ff", True)
    ]
    table.play(0, move)


def test_a_star_that_was_drawn_big_is_still_on_the_pad_and_in_its_place():
    table = game("universe-drawings-in-hand")
    turn = table.view(1).turn
    assert (turn.option, turn.move.ink) == ("star", "#ffc040")
    assert turn.big_strokes == (
        ((50, 10), (74, 82), (12, 38), (88, 38), (26, 82), (50, 10)),
        ((45, 50), (55, 50)),
    )
    assert turn.move.strokes == (
        ((30, 83.294), (34.023, 95.364), (23.63, 87.988), (36.37, 87.988), (25.977, 95.364), (30, 83.294)),
        ((29.162, 90), (30.838, 90)),
    )
    table.play(1, turn.move)


def test_twinkle_dice_stay_in_hand():
    turn = game("twinkle-die-in-hand").view(0).turn
    assert (turn.tray, turn.die) == (("red d4", "blue d6", "green d12"), "blue d6")
    assert game("twinkle-picks-in-hand").view(0).turn.tray == ("red d4", "black d10")


def test_a_half_filled_form_keeps_its_numbers():
    table = game("universe-form-in-hand")
    form = table.view(0).turn
    boxes = form.move.counts | {key: (points,) for key, points in form.move.points.items()}
    filled = {key: numbers for key, numbers in boxes.items() if any(numbers)}
    assert filled == {"star": (2, 0, 1, 0), "comets": (7,)}
    assert table.play(0, form.move).view().state.over


def test_phones_return_to_their_seats():
    table = game("universe-with-phones")
    party = Party(table.scheduler, lambda party: SimpleNamespace(port=party.seating.port, close=lambda: None))
    party.resume(HostedTable(table.host))
    assert party.server and party.address("laptop") == "http://laptop:8437/?i=-4HoCH6jyWdEy70SRwGQcg"
    assert party.address("laptop", typed=True) == "laptop:8437/076677"
    assert [party.guest_at(seat).key for seat in (0, 1)] == [key_of(token) for token in TOKENS]
    assert [party.guest_at(seat).name for seat in (0, 1)] == ["Red", "Blue"]
    # A phone that never heard its answer asks again, and the seat that was on offer still is.
    assert party.join("Red", "nonce of Red") == TOKENS[0]
    newcomer = key_of(party.join("Green", "nonce of Green"))
    assert party.guest_at(2).key == newcomer


def test_every_setting_keeps_its_value(qapp):
    settings = Settings()
    assert (settings.theme_name, settings.text_size) == ("paper", 130)
    assert (settings.tool, settings.paper) == ("drag", "letter")
    assert settings.left_handed and settings.coach and settings.ink_saving
    assert not (settings.motion or settings.hints)
    assert [path.name for path in recent.games(settings)] == ["universe-house.cosmos", "score-pad.cosmos"]
    window = QWidget()
    assert window.restoreGeometry(QByteArray.fromBase64(settings.window.encode()))
    assert (window.width(), window.height()) == (700, 500)


def test_the_last_tables_and_the_rules_in_use_are_remembered(qapp):
    settings = Settings()
    universe, twinkle = (plan.remembered(settings, name) for name in ("universe", "twinkle"))
    assert universe.players == [
        Player('Grün, "G"', young=True),
        Player("Gold", "hard"),
        Player("Blue", paper=True),
    ]
    assert (universe.length, universe.extra) == ("fixed", 2)
    assert universe.real_dice and universe.vote and universe.open_table
    assert twinkle.players == [Player("Red"), Player("Grey", "easy")]
    assert (twinkle.missions, twinkle.chosen_missions) == (1, ["most_tips"])
    assert twinkle.real_dice and twinkle.fewer_colours and twinkle.catch_up
    in_use = [rule_choice.in_use(settings, name).rules.name for name in ("universe", "twinkle")]
    assert in_use == ["Kitchen table", "Our box"]


@pytest.mark.parametrize(("name", "best"), [("universe-solo-voyage", 46), ("twinkle-solo", 19)])
def test_a_solo_best_is_still_the_one_to_beat(qapp, name, best):
    """The same game, cut back to its deal, scores less."""
    played = record.read(Path(f"{name}.cosmos"))
    worse = Hosted(Table(replace(played, moves=played.moves[:1]))).view()
    assert f"Your best is {best}." in bests.verdict(Settings(), worse)
