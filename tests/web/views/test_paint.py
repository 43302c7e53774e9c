"""What a phone is sent of paint."""

import pytest

from cosmos_gui.host.game.paint import Repaint
from cosmos_gui.paint.grounds import SheetGround, SkyGround
from cosmos_gui.twinkle.engine.layout import arrange
from tests.tools import painter, play
from tests.tools.hosting import Hosted
from tests.tools.phones import WiredPhone


def runs(phone, seat=0):
    return {run for pile in phone.parts[f"board/{seat}"]["piles"] for run in pile["runs"]}


@pytest.mark.parametrize("name", ["universe", "twinkle"])
def test_one_more_stroke_is_all_that_is_fetched(qapp, name):
    game = Hosted(play.table(name, 1, **({"rounds": 3} if name == "universe" else {}))).play_out()
    state, phone = game.table.state, WiredPhone(game)
    ground = SheetGround(state.sheets[0]) if name == "universe" else SkyGround(arrange(state.skies[0], {}))
    game.ask(0, Repaint, painter.scribbles(ground, 200))
    before = runs(phone)
    game.ask(0, Repaint, painter.scribbles(ground, 1, seed=2, size=60))
    (new,) = runs(phone) - before
    assert len(before) < 70 and 200 < len(phone.view.file(f"runs-{new}.json")[0]) < 1500
