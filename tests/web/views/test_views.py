"""What a seat's view tells its page and does with its commands, with no network and no browser."""

import itertools
import re
from xml.etree import ElementTree

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cosmos_gui.core.game import Player, Refused
from cosmos_gui.host.game.requests import Hold, Seat, Undo
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.table.games import GAMES
from cosmos_gui.universe.engine.moves import Draw, OnPaper, Stamp
from cosmos_gui.web import views
from tests.tools import play
from tests.tools.hosting import Hosted
from tests.tools.phones import WiredPhone
from tests.web.fingers import STAR
from tests.web.served_table import played_on

pytestmark = pytest.mark.usefixtures("qapp")
BIG_STAR = [(50 + 30 * x, 50 + 30 * y) for x, y in STAR]
_IDS = itertools.count()


class Phone:
    """A view, and its proxy for the seat."""

    def __init__(self, hosted, seat=0):
        self.hosted, self.seat, self.aids = hosted, seat, hosted.host.aids
        self.view = views.open_view(self)

    def snapshot(self):
        return self.hosted.view(self.seat)

    def ask(self, request):
        return self.hosted.host.handle(Seat(self.seat), request)

    @property
    def parts(self):
        return msgspec.json.decode(msgspec.json.encode(self.view.parts()))

    def send(self, do, **fields):
        command = {"do": do, "prompt": self.snapshot().prompt} | fields
        self.last = msgspec.json.encode(command), f"e{next(_IDS)}"
        return self.view.handle(*self.last)

    def pictures(self, theme="night"):
        """Every picture that the parts name, painted."""
        keys = set(re.findall(r'"(p[0-9a-f]{5,})"(?!:)', msgspec.json.encode(self.view.parts()).decode()))
        return {key: ElementTree.fromstring(self.view.file(f"{theme}-{key}.svg")[0])[0] for key in keys}


def universe(players=2, round=0, **options):
    table = play.table("universe", players, **options)
    return Hosted(played_on(table, lambda state: state.round == round and state.phase == "draw"))


def test_every_game_is_on_phones():
    assert set(views.VIEWS) == set(GAMES)


def test_a_rivals_move_tells_a_drawing_seat_nothing():
    hosted = universe(3, round=2)
    red = Phone(hosted)
    before = red.parts
    hosted.play(1, hosted.table.thinker(1, "easy")().choice)
    assert red.parts == before
    assert [name for name in before if name.startswith("board/")] == ["board/0"]
    assert not any(goal["standing"] for goal in before["goals"]["goals"])


def test_the_others_are_shown_once_one_has_drawn_and_asks():
    hosted = universe(3).play(1, Draw(1, "star", stamp=Stamp((30, 30))))
    red = Phone(hosted)
    with pytest.raises(Refused):
        red.send("look")
    red.send("pass")
    assert "board/1" not in red.parts
    red.send("look")
    assert red.parts["board/1"]["words"] == ["Star +2"]


def test_one_seat_cannot_fetch_anothers_pictures():
    hosted = universe()
    red, blue = Phone(hosted), Phone(hosted, 1)
    red.send("sketch", points=BIG_STAR, big=True)
    red.send("place", at=(30, 30))
    name = f"night-{red.parts['hand']['picture']}.svg"
    blue.pictures()
    assert b"<polyline" in red.view.file(name)[0]
    assert b"<g" not in blue.view.file(name)[0]
    assert red.view.file("everyone art night small.png") is None


def test_dashes_are_as_long_as_in_the_window():
    red = Phone(universe())
    red.send("place", at=(30, 30), pixel=0.05)
    parts = [part for picture in red.pictures().values() for part in picture.iter()]
    dashed = [part.attrib for part in parts if part.get("stroke-dasharray", "none") != "none"]
    assert len(dashed) >= 2
    for line in dashed:
        widths = [
            float(length) / float(line["stroke-width"]) for length in line["stroke-dasharray"].split(",")
        ]
        assert widths == pytest.approx([3, 4], rel=0.01)


def test_rivals_totals_wait_for_the_vote():
    hosted = universe(rounds=1, vote=True)
    played_on(hosted.table, lambda state: state.phase == "vote")
    parts = Phone(hosted).parts
    assert parts["board/0"]["score"] and not parts["board/1"]["score"] and "results" not in parts


def test_bots_are_not_on_the_ballot():
    hosted = universe([Player("Red"), Player("Vega", "easy"), Player("Blue")], rounds=1, vote=True)
    played_on(hosted.table, lambda state: state.phase == "vote")
    assert [choice["seat"] for choice in Phone(hosted).parts["body/choices"]] == [2]


SKETCH = "sketch", {"points": BIG_STAR, "big": True}
TAP = "tap", {"die": "red d6"}


@pytest.mark.parametrize(
    ("game", "commands"),
    [
        ("universe", [SKETCH]),
        ("universe", [SKETCH, ("sketch", {"points": [(45, 50), (55, 50)], "big": True}), ("undo", {})]),
        ("universe", [("sketch", {"points": [(30 + 6 * x, 30 + 6 * y) for x, y in STAR]}), ("retag", {})]),
        ("twinkle", [TAP]),
        ("twinkle", [TAP, TAP]),
    ],
)
def test_a_touch_that_is_sent_again_after_a_restart_counts_once(game, commands):
    table = play.table(game, 4)
    hosted = Hosted(table, Autosave(table))
    seat = table.state.waiting[0]
    phone = WiredPhone(hosted, seat)
    for do, fields in commands:
        before = hosted.view(seat).held
        phone.send(do, **fields)
    held = hosted.view(seat).held
    assert held != before
    again = hosted.restarted()
    WiredPhone(again, seat).deliver(*phone.last)
    assert again.view(seat).held == held


def test_a_wish_for_an_old_round_is_refused():
    hosted = universe(1)
    red = Phone(hosted)
    old = red.parts["table"]["prompt"]
    red.send("pass")
    red.send("roll")
    for do, fields in (("pass", {}), ("sketch", {"points": BIG_STAR})):
        with pytest.raises(Refused, match="moved on"):
            red.send(do, prompt=old, **fields)
    assert hosted.table.state.waiting == (0,) and red.parts["hand"]["blank"]


def test_a_drag_is_one_step_to_undo_and_is_kept_only_when_let_go():
    red = Phone(universe())
    red.send("place", at=(30, 30), tool="drag")
    held = red.snapshot().held
    for x in (40, 50, 90):
        red.send("place", at=(x, 30), live=True)
    assert red.parts["hand"]["disc"][:2] == [90, 30] and red.snapshot().held == held
    red.send("place", at=(90, 30))
    red.send("undo")
    assert red.parts["hand"]["disc"][:2] == [30, 30]


@pytest.mark.parametrize("cleared", [False, True])
def test_what_the_laptop_does_to_the_hand_reaches_the_phone(cleared):
    hosted = universe()
    red = Phone(hosted)
    red.send("place", at=(30, 30))
    hosted.ask(0, Hold, "" if cleared else red.snapshot().turn.put((90, 90)).held)
    assert red.parts["hand"]["blank"] if cleared else red.parts["hand"]["disc"][:2] == [90, 90]


def test_a_move_that_is_undone_comes_back_to_the_hand():
    hosted = universe()
    red = Phone(hosted)
    red.send("sketch", points=BIG_STAR, big=True)
    red.send("place", at=(30, 30))
    red.send("done")
    assert red.parts["table"]["screen"] == "waiting"
    hosted.ask(None, Undo)
    assert red.parts["table"]["tone"] == "good"
    red.send("dip", ink="rose")
    red.send("done")
    assert hosted.table.moves[-1].ink == "rose"


def test_the_keyboard_gives_an_empty_hand_a_legal_move():
    red = Phone(universe(1).play(0, Draw(0, "star", stamp=Stamp((30, 30)))).roll())
    red.send("pick", option="planet")
    red.send("steer")
    red.send("done")
    assert red.hosted.table.state.sheets[0].objects[-1].orbit == 1


def test_pauses_settle_every_card():
    red = Phone(universe(round=1))
    for _ in range(4):
        assert red.parts["hand"]["unsettled"]
        red.send("settle")
    assert not red.parts["hand"]["unsettled"] and len(red.view.turn.prospects) == 4


def test_a_paper_seat_without_taps_claims_and_fills_in_the_form():
    hosted = universe([Player("Red", paper=True), Player("Blue")], rounds=1).play(0, OnPaper(0))
    red, blue = Phone(hosted), Phone(hosted, 1)
    blue.send("pass")
    red.send("roll")
    red.send("tick", objective=red.parts["body/claims"][0]["objective"], on=True)
    red.send("claim")
    blue.send("pass")
    before = hosted.table.state.score(0).total
    red.send("count", counted=True, key="star", place=1, number=3)
    red = Phone(hosted)
    red.send("hand_in")
    assert before > 0 and red.parts["board/0"]["score"] == str(before + 6)


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_adds_up_and_every_picture_paints(game):
    table = play.table(game, 2, **({"rounds": 5} if game == "universe" else {}))
    red = Phone(Hosted(played_on(table, lambda state: state.over)))
    results = red.parts["results"]
    totals = [table.state.score(seat).total for seat in (0, 1)]
    assert [sum(line["points"][seat] for line in results["lines"]) for seat in (0, 1)] == totals
    assert [series[-1] for series in red.parts["chart"]["totals"]] == totals
    assert red.send("review")["moments"][0]["choices"][0]["lit"]
    for theme in ("night", "paper"):
        for key, group in red.pictures(theme).items():
            ids = {element.get("id") for element in group.iter()}
            used = re.findall(r"url\(#(\w+)\)", ElementTree.tostring(group, "unicode"))
            assert group.get("id") == key and len(group) and set(used) <= ids
            assert not any("style" in element.attrib for element in group.iter())
    assert red.view.file("mine art night small.png")[0].startswith(b"\x89PNG")


_NUMBER = st.one_of(st.floats(-20, 140), st.sampled_from([0, 1, 2, -1, 9999, 1e-9, 10**30]))
_SPOT = st.lists(_NUMBER, min_size=2, max_size=2)
_WORD = st.sampled_from(
    ["", "star", "planet", "blue", "red", "left", "red d8", "blue d6", "rose", "<b>", "\0"]
)
_FIELDS = {
    "points": st.lists(_SPOT, min_size=1, max_size=6),
    "at": _SPOT,
    "reach": st.floats(0.01, 50),
    "on": st.booleans(),
    "choice": st.integers(-1, 3),
    "round": st.integers(0, 3),
    **dict.fromkeys(("option", "ink", "die", "star", "title"), _WORD),
}
_OPTIONAL = {
    "big": st.booleans(),
    "live": st.booleans(),
    "handle": _SPOT,
    "pixel": _NUMBER,
    "label": st.integers(0, 2),
    "answer": st.integers(0, 5),
    "tool": st.sampled_from(["sketch", "drag", "doodle", "erase"]),
}
_DOINGS = (
    "pick sketch sketch sketch erase place place retag dip shade undo redo clear mend settle use done "
    "steer place_it pass roll look vote take_back title review took amend claim hand_in tap lift put"
)
_WISH = st.tuples(st.sampled_from(_DOINGS.split()), st.fixed_dictionaries(_FIELDS, optional=_OPTIONAL))


@given(st.sampled_from(["sheet", "paper", "sky"]), st.lists(_WISH, min_size=4, max_size=14))
def test_any_commands_are_obeyed_or_refused(sort, commands):
    players = [Player("Red", paper=sort == "paper"), Player("Blue")]
    red = Phone(
        Hosted(play.table("twinkle", 1)) if sort == "sky" else universe(players, int(sort == "sheet"))
    )
    for do, fields in [("pick", {"option": commands[0][1]["option"]}), *commands]:
        try:
            red.send(do, **fields)
        except (Refused, msgspec.ValidationError) as refusal:
            assert str(refusal)
        assert red.parts["table"]["screen"]
    if hand := red.parts.get("hand"):
        assert red.view.file(f"night-{hand['picture']}-{hand['guides']}.svg")
