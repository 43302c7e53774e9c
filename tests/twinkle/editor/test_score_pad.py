import pytest

from cosmos_gui.core.game import Refused
from cosmos_gui.storage.files import BadFile
from cosmos_gui.twinkle.editor.score_pad import Layout, Node, OwnMission, ScorePad, SkyEntry
from tests.tools.play import TWINKLE, bot_game, people

BLANK = ScorePad.blank(TWINKLE, people(2))
LINE = (
    BLANK.added(0, "blue d6", 6, "left")
    .added(0, "black d8", 4, "blue d6")
    .added(0, "yellow d4", 2, "black d8")
)


def reasons(pad, seat=0):
    return {name: [reason for reason, _ in found] for name, found in pad.faults(seat).items()}


def test_a_finished_game_scores_the_same_in_the_editor():
    game = bot_game("twinkle", ["medium"] * 3)
    pad = ScorePad.of_game(game.state, game.players)
    for seat in range(3):
        assert (pad.score(seat), pad.faults(seat)) == (game.state.score(seat), {})


def test_a_broken_rule_is_marked_and_loses_no_work():
    assert reasons(LINE) == {}
    assert reasons(LINE.revalued(0, "yellow d4", 4)) == {"yellow d4": ["not_lower"]}
    crowded = LINE.added(0, "red d4", 1, "left").added(0, "green d4", 1, "left")
    assert reasons(crowded) == {"green d4": ["no_free_branch"]}
    twice = LINE.added(1, "blue d6", 1, "left").added(1, "blue d6", 1, "left")
    assert reasons(twice) == {"blue d6": ["used_twice"]}
    assert (len(reasons(twice, 1)), twice.score(1).points["blue"]) == (2, 4)


def test_a_subtree_moves_as_one_and_outlives_its_parent():
    assert LINE.relinked(0, "black d8", "right").skies[0].root("yellow d4") == "right"
    assert LINE.removed(0, "black d8").skies[0].stars["yellow d4"].on == "blue d6"


@pytest.mark.parametrize("on", ["blue d6", "yellow d4"])
def test_a_cycle_cannot_be_made(on):
    with pytest.raises(Refused, match="own branch"):
        LINE.relinked(0, "blue d6", on)


@pytest.mark.parametrize(
    "edit",
    [
        lambda: LINE.revalued(0, "yellow d4", 5),
        lambda: LINE.added(0, "red d4", 0, "left"),
        lambda: LINE.added(1, "red d4", 1, "blue d6"),
        lambda: LINE.overruled(0, "pink", 1),
    ],
)
def test_no_edit_makes_a_pad_that_would_not_open(edit):
    with pytest.raises(Refused):
        edit()


def test_the_table_can_overrule_the_scoring():
    assert LINE.score(0).total == 5
    assert LINE.overruled(0, "black", 7).score(0).total == 11
    assert LINE.overruled(0, "black", 7).overruled(0, "black", None) == LINE
    assert LINE.changed(twinkles_counted=True).score(0).total == 3
    missions = LINE.changed(missions=("lowest_sum",), own_missions=(OwnMission("Prettiest", 5, (0, 1)),))
    assert [missions.score(seat).points["missions"] for seat in (0, 1)] == [8, 5]


def test_a_player_who_leaves_takes_their_sky_and_their_wins():
    alone = LINE.changed(own_missions=(OwnMission("Prettiest", 5, (0, 1)),)).seated(people(1))
    assert (len(alone.skies), alone.layout.own_missions[0].winners) == (1, (0,))
    assert [len(sky) for sky in alone.seated(people(3)).skies] == [3, 0, 0]


@pytest.mark.parametrize(
    "layout",
    [
        Layout(()),
        Layout((SkyEntry((Node("a", "red d4", 1, "b"), Node("b", "red d6", 1, "a"))),)),
        Layout((SkyEntry((Node("left", "red d4", 1, "right"),)),)),
        Layout((SkyEntry((Node("a", "red d5", 1, "left"),)),)),
        Layout((SkyEntry(),), missions=("shiniest",)),
        Layout((SkyEntry(),), missions=("lowest_sum", "lowest_sum")),
        Layout((SkyEntry(),), own_missions=(OwnMission("Prettiest", 5, (1,)),)),
    ],
)
def test_an_impossible_pad_is_not_loaded(layout):
    with pytest.raises(BadFile, match="pad: "):
        ScorePad.loaded(TWINKLE, people(1), layout)
