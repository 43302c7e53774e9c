"""What the desk says and offers, which is the same for the window and a phone."""

from dataclasses import replace

import pytest

from cosmos_gui.present import games
from cosmos_gui.present.commands import PassCommand, SuggestCommand
from cosmos_gui.present.screen import Prefs
from cosmos_gui.present.universe import drawing_commands as commands
from cosmos_gui.universe.drawing.prospects import Prospect
from cosmos_gui.universe.engine.moves import Draw, Pass, Roll, Stamp
from tests.tools import play
from tests.tools.hosting import Hosted

STAR = ((50, 10), (74, 82), (12, 38), (88, 38), (26, 82), (50, 10))
SQUARE = ((20, 20), (80, 20), (80, 80), (20, 80), (20, 20))


class Desk:
    def __init__(self, hosted, prefs):
        self.snapshot, self.prefs = hosted.view(0), prefs
        self.turn = games.begin(self.snapshot, prefs)

    def do(self, *sent):
        for command in sent:
            self.turn, self.request = games.act(self.snapshot, self.turn, command, self.prefs)
        return self.screen

    @property
    def screen(self):
        return games.present(self.snapshot, self.turn, self.prefs)

    def settled(self):
        return self.do(*[commands.Settle()] * 5)


def second_round(blue="galaxy", rivals_star=(90, 30)):
    """Red has a star at (30, 30). On offer: a star in 2, a planet, and `blue` in 2 on both dice."""
    table = play.table("universe", 2, fixed_length=True)
    table.play(Draw(0, "star", stamp=Stamp((30, 30))))
    table.play(Draw(1, "star", stamp=Stamp(rivals_star)))
    face = next(number for number, kind in enumerate(table.state.rules.dice.blue, 1) if blue in kind)
    table.play(Roll(2, 1, (face, 2), (face, 2)))
    return Hosted(table)


@pytest.fixture(params=[Prefs(), Prefs(at_laptop=True)], ids=["phone", "window"])
def desk(request):
    return Desk(second_round(), request.param)


def main(screen):
    return [(action.text, action.enabled) for action in screen.actions if action.primary]


def test_place_it_stands_in_for_done_until_the_sheet_is_shown(desk):
    assert main(desk.do(commands.PickCard("star", big=True))) == [("Done", False)]
    screen = desk.do(commands.AddStroke(STAR))
    assert main(screen) == [("Place it", True)] and "Place it" in screen.line and not screen.tone
    screen = desk.do(screen.action("place").command)
    assert main(screen) == [("Done", False)] and screen.line.startswith("Tap where the star")
    assert main(desk.do(commands.PlaceDrawing((100, 20)))) == [("Done", True)]
    desk.do(commands.FinishDrawing())
    assert desk.request.choice.strokes


def test_make_it_fit_is_offered_only_for_a_drawing_that_does_not(desk):
    assert desk.do(commands.PickCard("star"), commands.MakeItFit()).body.mend is None
    assert desk.turn.kept.blank
    assert desk.do(commands.AddStroke(STAR, big=True)).body.mend is None
    mend = desk.do(commands.PlaceDrawing((55, 30))).body.mend
    assert desk.do(mend.command).tone == "good" and desk.screen.body.mend is None


def without_room(desk, *options):
    desk.settled()
    full = Prospect(desk.turn.prospects["star"].room.buffer(-99))
    desk.turn = replace(desk.turn, prospects=desk.turn.prospects | dict.fromkeys(options, full))


def test_pass_asks_if_a_card_has_room_or_a_drawing_would_be_lost(desk):
    assert "has room" in desk.settled().action("pass").ask.text
    without_room(desk, *desk.turn.view.offers)
    assert desk.screen.action("pass").ask is None
    for command in (commands.AddStroke(STAR, big=True), commands.PlaceDrawing((30, 30))):
        assert "drawing away" in desk.do(commands.PickCard("star"), command).action("pass").ask.text
    desk.do(PassCommand())
    assert desk.request.choice == Pass(0)


def test_a_card_with_no_room_never_says_to_draw_or_move_it(desk):
    without_room(desk, "blue")
    steps = (
        commands.PickCard("blue", big=True),
        commands.AddStroke(STAR),
        commands.PlaceDrawing((30, 30)),
        commands.MakeItFit(),
        commands.FinishDrawing(),
    )
    for command in steps:
        screen = desk.do(command)
        assert screen.line == "There is no room for the spiral galaxy. Pick another card."
        assert screen.body.mend is None and screen.body.tag in ("", "No room")
    assert screen.body.first_steps[2].draw_big == screen.line and screen.body.cards[2].note == "No room"


def test_a_black_holes_card_says_what_it_would_score_as_the_sheets_stood_at_the_roll():
    def card(hosted):
        return Desk(hosted, Prefs()).screen.body.cards[2]

    hosted = second_round("black_hole")
    assert (card(hosted).now, card(second_round("black_hole", (30, 90))).now) == ("4 now", "3 now")
    before = card(hosted)
    hosted.play(1, Draw(1, "star", stamp=Stamp((110, 50))))
    assert card(hosted) == before and "4 now" in before.label


def test_every_card_has_its_points(desk):
    assert [card.points for card in desk.screen.body.cards][:3] == ["2", "3\N{EN DASH}4", "4+"]


@pytest.mark.parametrize("hints", [True, False])
def test_the_likeness_hint_follows_the_setting(hints):
    desk = Desk(second_round(), Prefs(hints=hints))
    desk.do(commands.PickCard("star"), commands.AddStroke(SQUARE, big=True), commands.PlaceDrawing((90, 30)))
    screen = desk.settled()
    assert screen.tone == "good" and ("unusual" in screen.line) == ("not much" in screen.body.tag) == hints


def test_the_coach_suggests_a_move_that_outlasts_a_change_of_tool_and_can_be_taken():
    assert Desk(second_round(), Prefs()).screen.action("coach") is None
    desk = Desk(second_round(), Prefs(coach=True))
    reason = desk.do(SuggestCommand()).line
    screen = desk.do(commands.UseTool(tool="drag"))
    assert screen.line == reason and desk.turn.kept.empty
    assert desk.do(screen.action("coach").command).tone == "good"
