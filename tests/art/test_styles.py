"""The art and chart posters, and the time-lapse."""

import io
import itertools
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QRectF

from cosmos_gui.art import export
from cosmos_gui.art.board import painter_of
from cosmos_gui.art.poster import Poster
from cosmos_gui.art.styles.chart import labels_of
from cosmos_gui.art.theme import NIGHT
from cosmos_gui.art.timelapse import encoding
from cosmos_gui.art.timelapse.frames import DRAWING, TimeLapse
from cosmos_gui.art.universe.living import LivingSheet
from cosmos_gui.art.universe.parts import SheetParts
from cosmos_gui.core.painting import UNPAINTED, GivenName, PlayerPaint
from cosmos_gui.ink.strokes import line, xy
from cosmos_gui.paint.grounds import object_ids
from cosmos_gui.table import record
from cosmos_gui.table.table import Table
from tests.photo import camera
from tests.tools import painter, play


@pytest.fixture(scope="module")
def games():
    universe, twinkle = play.bot_game("universe", ["easy"], rounds=14), play.bot_game("twinkle", ["easy"])
    universe.restyle(0, paint=painter.universe(universe.state.sheets[0]))
    twinkle.restyle(0, paint=painter.constellation(twinkle.state.skies[0], {}))
    return {"universe": universe, "twinkle": twinkle}


def words_in(poster, tmp_path):
    export.write(poster.paint, tmp_path / "poster.svg", "a4")
    texts = ElementTree.parse(tmp_path / "poster.svg").iter("{http://www.w3.org/2000/svg}text")
    return " ".join(" ".join(text.text or "" for text in texts).split())


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_each_style_says_what_it_should_as_text(qapp, games, game, tmp_path):
    table = Table(games[game].record)
    table.rename(0, "<b>Red</b> & co")
    art, chart, sheet = (words_in(Poster.of(table, 0, True, s), tmp_path) for s in ("art", "chart", "sheet"))
    assert all("<b>Red</b> & co" in words for words in (art, chart, sheet))
    assert all(name.name in chart and name.name not in art for name in table.players[0].paint.names)
    assert "Legend" in chart and "30°" in chart and len(art.split()) < 12
    assert sheet.count(" point") == 1 + sum(map(bool, table.state.score(0).points.values()))
    assert not any(f"d{sides}" in art + chart for sides in (4, 6, 8, 10, 12))


@pytest.mark.parametrize("style", ["art", "chart"])
def test_the_night_reaches_the_edges_and_ink_saving_saves_ink(qapp, games, style):
    night, white = (
        camera.rgb(export.image(Poster.of(games["universe"], 0, saving, style).paint, "letter", 40))
        for saving in (False, True)
    )
    assert max(edge.mean() for edge in (night[0], night[-1], night[:, 0], night[:, -1])) < 70
    assert 205 < white.mean() < 252


@pytest.mark.parametrize("game", ["universe", "twinkle"])
@pytest.mark.parametrize("name", ["Io", "The very long and winding name of a small faraway thing", "W" * 60])
def test_every_name_is_set_and_none_collides(qapp, games, game, name):
    state = games[game].state
    things = object_ids(state.sheets[0].objects) if game == "universe" else state.skies[0].stars
    paint = PlayerPaint(names=tuple(GivenName(str(n), name, on) for n, on in enumerate(things)))
    picture, area = (
        painter_of(state).artwork(state, 0, replace(state.players[0], paint=paint), 1),
        QRectF(0, 0, 720, 840),
    )
    frame = picture.onto(area.adjusted(30, 30, -30, -30))
    labels = labels_of(picture, frame, area, False)
    assert [label.text for label in labels] == [name] * len(things)
    assert all(area.contains(label.box) for label in labels)
    assert not any(a.box.intersects(b.box) for a, b in itertools.combinations(labels, 2))
    boxes = [shapely.box(*frame.inverted()[0].mapRect(label.box).getCoords()) for label in labels]
    assert not any(shapely.intersects(boxes, mark.shape).any() for mark in picture.landmarks())


def test_planets_keep_to_their_own_rings_and_galaxies_turn(qapp):
    state = play.drawn(play.drawn(play.universe(), "star", (30, 30)), "spiral_galaxy", (90, 90))
    sheet = play.orbited(state, (30, 30), 16).sheets[0]
    (star, galaxy, planet), living = (
        sheet.objects,
        LivingSheet(SheetParts(state.rules, sheet, UNPAINTED), 2, NIGHT),
    )
    places = np.array([living.pose(planet, seconds)[0] for seconds in np.linspace(1, 6, 30)])
    assert shapely.distance(shapely.points(places.real, places.imag), line(xy(planet.path))).max() < 0.1
    assert np.ptp(places.real) > 30 and abs(living.pose(planet, 0)[0] - (46 + 30j)) < 0.3
    assert abs(living.pose(galaxy, 2)[1]) > 20 and living.pose(star, 2)[0] == living.pose(star, 0)[0]


@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_a_time_lapse_draws_itself_and_then_moves(qapp, games, game):
    lapse = TimeLapse(Poster.of(games[game], 0, False, "art"))
    frames = [camera.rgb(lapse.frame(s)).astype(int) for s in (0, 2, 4, DRAWING - 0.01, DRAWING, DRAWING + 2)]
    light = [frame.mean() for frame in frames]
    assert light[0] < light[1] < light[2] < light[3] == pytest.approx(light[4], rel=0.04)
    assert (np.abs(frames[5] - frames[4]).max(axis=2) > 25).sum() > 50


@pytest.mark.parametrize("sort", ["gif", "webp"])
def test_a_time_lapse_drops_frames_until_it_fits(qapp, games, sort, monkeypatch):
    monkeypatch.setattr(encoding, "_FRAME", 100)
    poster, shares = Poster.of(games["universe"], 0, False, "art"), []
    first = encoding.encoded(poster, sort, lambda share: None)
    monkeypatch.setattr(encoding, "MOST_BYTES", len(first) * 0.8)
    second = encoding.encoded(poster, sort, shares.append)
    whole, fewer = (Image.open(io.BytesIO(data)) for data in (first, second))
    assert len(second) <= len(first) * 0.8 and whole.n_frames > fewer.n_frames > 1
    assert fewer.format == sort.upper() and fewer.width >= 600
    assert shares == sorted(shares) and shares[-1] == 1
    whole.seek(whole.n_frames - 1)
    last = camera.rgb(TimeLapse(poster).frame(DRAWING + encoding.ALIVE)).astype(int)
    assert np.abs(np.asarray(whole.convert("RGB")) - last).mean() < 6


def test_letters_that_no_font_has_give_one_warning(games, tmp_path):
    table = Table(games["twinkle"].record)
    table.rename(0, "Zoë \U00011005\U00011013 \U00011005")
    table.restyle(0, title="\U0001e4d0")
    (tmp_path / "game.cosmos").write_bytes(record.encode(table.record))
    command = ["export", tmp_path / "game.cosmos", "-o", tmp_path / "out.pdf", "--style", "Chart"]
    done = subprocess.run(
        [sys.executable, "-m", "cosmos_gui", *command], capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0 and (tmp_path / "out.pdf").stat().st_size > 10_000
    (warning,) = done.stderr.splitlines()
    assert "No font" in warning and "ë" not in warning
