import pytest

from cosmos_gui.core.game import Refused
from cosmos_gui.host.game.requests import EditScorePad, EditSky, Finish, Reopen, Restyle, Undo
from cosmos_gui.table import record, rulebook
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.table.games import SCORE_PAD
from cosmos_gui.table.score_pad_table import ScorePadTable
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from tests.tools.hosting import Hosted
from tests.tools.phones import WiredPhone
from tests.tools.play import people

pytestmark = pytest.mark.usefixtures("qapp")


def blank():
    return ScorePadTable(SCORE_PAD, ScorePad.blank(rulebook.standard("twinkle"), people(2)))


@pytest.fixture
def pad():
    table = blank()
    return Hosted(table, Autosave(table))


def enter(phone, *dice):
    for die, value in dice:
        phone.send("die", die=die)
        phone.send("value", value=value)
    return phone


def saved(pad):
    layout = record.read(pad.host.saver.path).pad
    return [[(node.die, node.value) for node in sky.dice] for sky in layout.skies]


THREE = [("red d12", 11), ("blue d8", 6), ("green d4", 2)]


def test_every_listener_hears_the_result_even_if_an_earlier_one_leaves(pad):
    heard = []
    pad.host.listeners += [
        leaver := lambda: pad.host.listeners.remove(leaver),
        lambda: heard.append(pad.view(0)),
    ]
    assert pad.ask(None, Finish) is None
    assert [snapshot.state.over for snapshot in heard] == [True]


def test_a_finished_pad_takes_no_dice_until_the_laptop_reopens_it(pad):
    red = enter(WiredPhone(pad), THREE[0])
    red.send("die", die="blue d8")
    assert pad.ask(1, Finish) is None
    for do, fields in (("value", {"value": 6}), ("erase", {}), ("die", {"die": "red d4"})):
        with pytest.raises(Refused, match="winner has been named"):
            red.send(do, **fields)
    assert pad.ask(None, EditScorePad, pad.table.state.overruled(0, "red", 99)) == "game_over"
    assert (pad.ask(0, Reopen), pad.ask(0, Undo)) == ("not_yours", "not_yours")
    assert pad.ask(0, Restyle, title="The Kite") is None
    assert saved(pad) == [THREE[:1], []] and record.read(pad.host.saver.path).pad.finished
    assert pad.ask(None, Reopen) is None
    red.send("value", value=6)
    assert saved(pad) == [THREE[:2], []]


def test_a_seat_changes_only_its_own_sky_and_a_rivals_entry_leaves_its_prompt(pad):
    greedy = (
        pad.table.state.added(0, "red d4", 2, "left").added(1, "red d6", 1, "left").overruled(0, "red", 99)
    )
    first, second = (pad.request(0, EditSky, greedy) for _ in range(2))
    enter(WiredPhone(pad, 1), THREE[1])
    assert (pad.send(0, first), pad.send(0, second)) == (None, "stale")
    assert saved(pad) == [[("red d4", 2)], [THREE[1]]] and not pad.table.state.layout.skies[0].overruled
    assert pad.ask(0, EditScorePad, greedy) == "not_yours"


def test_a_rub_out_sent_again_counts_once_even_after_a_restart_and_a_rivals_entry(pad):
    red = enter(WiredPhone(pad), *THREE)
    red.send("erase")
    red.deliver(*red.last)
    enter(WiredPhone(pad, 1), ("black d6", 3))
    again = pad.restarted()
    WiredPhone(again).deliver(*red.last)
    assert saved(again) == [THREE[:2], [("black d6", 3)]]


def test_a_value_that_a_kill_kept_from_the_file_counts_when_it_is_sent_again(pad, monkeypatch):
    red = enter(WiredPhone(pad), THREE[0])
    monkeypatch.setattr(red.proxy._host.saver, "save", lambda: None)
    enter(red, THREE[1])
    again = pad.restarted()
    assert saved(again)[0] == THREE[:1]
    WiredPhone(again).deliver(*red.last)
    assert saved(again)[0] == THREE[:2]
