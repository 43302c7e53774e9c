"""The studio without a window."""

import pytest

from cosmos_gui.core.game import Player, Refused
from cosmos_gui.core.painting import Brush
from cosmos_gui.paint.inks import TurnInk, read_ink
from cosmos_gui.present import games
from cosmos_gui.present.screen import Prefs
from cosmos_gui.present.studio import commands, state
from cosmos_gui.present.studio.occasions import ground_of, painters
from cosmos_gui.present.studio.screen import studio_screen
from cosmos_gui.universe.engine.moves import Draw, Pass, Stamp
from tests.tools import play
from tests.tools.hosting import Hosted
from tests.web.served_table import played_on


def line(id, y, tool="pen", colour="#ffd76e"):
    return commands.PaintLine(id, Brush(tool, colour), ((60, y), (100, y)))


class Painter:
    """Seat 0, who has drawn a star while seat 1 has yet to draw."""

    def __init__(self):
        self.game, self.studio = Hosted(play.table("universe", 2)), state.Studio()
        self.game.play(0, Draw(0, "star", stamp=Stamp((35, 35))))
        self.do(commands.OpenStudio(0))

    def do(self, *given):
        for command in given:
            self.studio, request = state.act(self.game.view(0), self.studio, command)
            if request:
                self.game.ask(0, type(request), request.change)

    @property
    def ids(self):
        return [stroke.id for stroke in self.game.view(0).players[0].paint.strokes]

    @property
    def screen(self):
        snapshot = self.game.view(0)
        return studio_screen(
            snapshot, self.studio, games.present(snapshot, games.begin(snapshot, Prefs()), Prefs())
        )


def test_it_does_not_open_for_a_seat_whose_move_is_due():
    with pytest.raises(Refused):
        state.act(Painter().game.view(1), state.Studio(), commands.OpenStudio(1))


def test_undo_puts_erased_paint_back_in_its_place_and_never_takes_back_the_move():
    painter = Painter()
    painter.do(line("a", 80), line("b", 90), line("c", 100), commands.ErasePaint(((70, 90),)))
    assert painter.ids == ["a", "c"]
    painter.do(commands.UndoPaint())
    assert painter.ids == ["a", "b", "c"]
    painter.do(*[commands.UndoPaint()] * 5)
    assert painter.ids == [] and painter.game.view(0).state.waiting == (1,)
    assert (painter.screen.undo.enabled, painter.screen.redo.enabled) == (False, True)


def test_the_eraser_spares_a_glow_under_a_line():
    painter = Painter()
    painter.do(line("glow", 90, "glow"), line("line", 90), commands.ErasePaint(((70, 85), (70, 95))))
    assert painter.ids == ["glow"]


def test_after_a_roll_the_move_is_due_and_paint_is_still_taken():
    painter = Painter()
    assert not painter.screen.due
    painter.game.play(1, Pass(1)).roll()
    painter.do(line("late", 90))
    assert painter.screen.due and painter.ids == ["late"]


def test_each_brush_keeps_its_width_and_recent_colours_are_those_painted_with():
    painter = Painter()
    painter.do(commands.ChooseWidth(3), commands.ChooseTool("glow"), commands.ChooseColour("#010203"))
    assert painter.screen.brush == Brush("glow", "#010203", 9) and not painter.screen.recent
    painter.do(commands.ChooseTool("pen"), line("a", 80, colour="#111111"), line("b", 90, colour="#222222"))
    assert painter.screen.brush.width == 3.5
    assert [swatch.colour for swatch in painter.screen.recent] == ["#222222", "#111111"]


def test_the_laptop_is_lent_only_if_that_delays_nobody_and_shows_no_secret():
    game = Hosted(play.table("universe", 3))

    def offered(*on_phones):
        return painters(game.view(None), Prefs(at_laptop=True, on_phones=on_phones))

    game.play(0, Pass(0))
    assert offered() == offered(2) == [] and offered(1, 2) == [0]
    game.play(1, Pass(1))
    assert offered(2) == []
    game.play(2, Pass(2))
    assert offered() == [0, 1, 2] and offered(2) == [0, 1]


@pytest.mark.parametrize(
    ("spelled", "ink"),
    [("", TurnInk()), ("rose", TurnInk(colour="#ff9ab8")), ("glow 2 #159bb0", TurnInk("glow", 2, "#159bb0"))],
)
def test_a_turns_ink_is_spelled_as_released_games_have_it(spelled, ink):
    assert read_ink(spelled) == ink and ink.spelled() == spelled
    assert read_ink(f"fill 9 {spelled}") == TurnInk()


def test_a_figure_keeps_its_shape_as_the_sky_grows_and_bots_wait_for_it():
    table = play.table("twinkle", [Player("Red"), Player("Vega", "easy")])
    played_on(table, lambda now: now.round == 3 and now.seat == 0)
    game = Hosted(table)
    assert painters(game.view(None), Prefs(at_laptop=True)) == [0]
    opened, _ = state.act(game.view(0), state.Studio(), commands.OpenStudio(0))
    drawn = commands.PaintLine("a", Brush(), tuple((x, 12) for x in range(-60, 61, 5)) + ((0, -30),))
    request = state.act(game.view(0), opened, drawn)[1]
    game.ask(0, type(request), request.change, request.shape)

    def figure():
        return ground_of(game.view(0), 0).points(table.players[0].paint.strokes[0])

    before = figure()
    played_on(table, lambda now: now.over)
    assert figure() == pytest.approx(before, abs=0.02)
