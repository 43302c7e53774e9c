"""A poster shows each player's own picture."""

import shutil
import subprocess
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from cosmos_gui.art import export
from cosmos_gui.art.poster import Poster
from cosmos_gui.photo import scan
from cosmos_gui.twinkle.engine.sky import Sky
from cosmos_gui.universe.engine.sheet import Sheet
from tests.photo import camera, sheets
from tests.tools import play


def middle(table, state, players, seat, ink_saving, paper="a4"):
    """The part of the page that has pictures, and no score."""
    shown = SimpleNamespace(state=state, players=players, setup=table.setup)
    page = camera.rgb(export.image(Poster.of(shown, seat, ink_saving).paint, paper, 50)).astype(int)
    return page[round(len(page) * 0.2) : round(len(page) * 0.7)]


def changed(first, second):
    return (abs(first - second).max(axis=2) > 40).mean()


@pytest.mark.parametrize("ink_saving", [False, True])
@pytest.mark.parametrize("game", ["universe", "twinkle"])
def test_a_poster_paints_its_players_sheet_or_sky(qapp, game, ink_saving):
    table = play.bot_game(game, ["easy"] * 2, **({"rounds": 8} if game == "universe" else {}))
    state, (field, empty) = table.state, {"universe": ("sheets", Sheet()), "twinkle": ("skies", Sky())}[game]
    for seat in (0, 1):
        boards = tuple(empty if s == seat else board for s, board in enumerate(getattr(state, field)))
        for subject in (seat, None, 1 - seat):
            with_it, without = (
                middle(table, shown, table.players, subject, ink_saving)
                for shown in (state, replace(state, **{field: boards}))
            )
            assert (changed(with_it, without) > 0.006) == (subject != 1 - seat)


@pytest.mark.parametrize("paper", ["a4", "a5"])
@pytest.mark.parametrize("ink_saving", [False, True])
def test_a_paper_players_photo_is_on_their_poster(qapp, ink_saving, paper):
    table = play.table("universe", [replace(player, paper=True) for player in play.people(2)])
    photo = scan.kept(camera.saved(sheets.drawn(table.rules)[0].copy(0, 0, 1300, 1300)))
    for subject in (0, None):
        with_it, without = (
            middle(
                table,
                table.state,
                (replace(table.players[0], photo=text), table.players[1]),
                subject,
                ink_saving,
                paper,
            )
            for text in (photo, "")
        )
        assert changed(with_it, without) > 0.01


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Reading the PDF needs poppler")
def test_a_name_with_letters_that_could_be_joined_stays_text_in_a_pdf(qapp, tmp_path):
    table = play.table("twinkle")
    table.rename(0, "Jeff Griffiths")
    export.write(Poster.of(table, 0, False).paint, tmp_path / "poster.pdf", "a4")
    assert "Jeff Griffiths" in subprocess.check_output(["pdftotext", tmp_path / "poster.pdf", "-"], text=True)
