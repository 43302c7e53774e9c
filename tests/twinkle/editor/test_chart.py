import itertools
import math
import random

import msgspec
import pytest

from cosmos_gui.core.game import Refused
from cosmos_gui.storage.files import BadFile
from cosmos_gui.table import record
from cosmos_gui.table.score_pad_table import ScorePadTable, table_for
from cosmos_gui.twinkle.editor import drags
from cosmos_gui.twinkle.editor.chart import MOST_DICE, Chart, Node
from cosmos_gui.twinkle.editor.drags import Spot
from cosmos_gui.twinkle.editor.score_pad import Layout, ScorePad, SkyEntry
from cosmos_gui.twinkle.editor.workbench import Workbench
from cosmos_gui.twinkle.engine.layout import NODE
from cosmos_gui.twinkle.engine.sky import DICE
from tests.tools.play import TWINKLE, people

BLANK = ScorePad.blank(TWINKLE, people(1))
CHART = (
    Chart((), 2)
    .added("black d10", 9, "left")
    .added("red d6", 5, "black d10")
    .added("yellow d4", 1, "red d6")
    .added("blue d8", 3, "right")
)
OPEN = (0.0, 3.0)


def parents(chart):
    return {node.id: node.on for node in chart.nodes}


def legal(drag, kind):
    return {spot.name for spot, offer in drag.offers.items() if spot.kind == kind and not offer.objection}


def test_a_1_and_a_full_star_offer_no_branch():
    assert set(CHART.added("red d4", 2, "left").ports) == {
        "right",
        "black d10",
        "red d6",
        "blue d8",
        "red d4",
    }


def test_a_cut_branch_lies_unscored_where_it_was_is_saved_and_can_be_linked_again(tmp_path):
    whole, cut = BLANK.charted(0, CHART), BLANK.charted(0, CHART.cut({"red d6"}))
    assert (cut.score(0).total, whole.score(0).total) == (4, 7)
    assert cut.chart(0).places["yellow d4"] == pytest.approx(CHART.places["yellow d4"], abs=0.001)
    path = tmp_path / "sheet.cosmos"
    path.write_bytes(record.encode(ScorePadTable("twinkle_editor", cut).record))
    opened = table_for(record.read(path)).state
    assert opened == cut
    assert opened.charted(0, opened.chart(0).linked("red d6", "black d10")).score(0) == whole.score(0)
    assert b"loose" not in msgspec.json.encode(whole.layout)


@pytest.mark.parametrize(
    "entry",
    [
        SkyEntry((Node("a", "red d4", 1, None),)),
        SkyEntry(loose=(Node("a", "red d4", 1, "left"),)),
        SkyEntry(loose=(Node("a", "red d4", 1, "b"), Node("b", "red d6", 1, "a"))),
    ],
)
def test_a_file_whose_loose_dice_make_no_sense_is_refused(entry):
    with pytest.raises(BadFile):
        ScorePad.loaded(TWINKLE, people(1), Layout((entry,)))


def test_a_copy_keeps_its_own_links_and_lies_loose():
    chart = CHART.pasted(CHART.copied(CHART.branch("red d6")), OPEN)
    assert parents(chart) == parents(CHART) | {"red d6 #2": None, "yellow d4 #2": "red d6 #2"}
    assert BLANK.charted(0, chart).faults(0) == {}


@pytest.mark.parametrize(
    "text", ["", "hello", "[" * 9999, CHART.copied({"red d6"}).replace('"value":5', '"value":7')]
)
def test_other_text_is_not_pasted(text):
    with pytest.raises(Refused, match="Copy some dice"):
        CHART.pasted(text)


def test_a_free_branch_links_a_die_or_makes_one():
    drag = drags.Wiring(CHART, "red d6", "green d12")
    assert legal(drag, "star") == {"blue d8"}
    assert parents(drag.drop(CHART.places["blue d8"]).chart)["blue d8"] == "red d6"
    assert drag.drop(CHART.places["black d10"]).chart == CHART
    made = drag.drop(OPEN)
    assert made.chart.dice[made.unsure] == Node("green d12", "green d12", 4, "red d6")
    assert made.chart.places["green d12"] == OPEN


def test_a_link_is_moved_by_either_end_or_cut():
    upper, lower = drags.Rehanging(CHART, "red d6"), drags.Wiring(CHART, "black d10", "", "red d6")
    assert legal(upper, "star") == {"left", "right"}
    assert parents(upper.drop(CHART.ports["right"]).chart)["red d6"] == "right"
    assert upper.drop(CHART.places["black d10"]).chart == CHART
    assert upper.drop(OPEN).chart.loose == lower.drop(OPEN).chart.loose == {"red d6", "yellow d4"}
    swapped = parents(lower.drop(CHART.places["blue d8"]).chart)
    assert (swapped["blue d8"], swapped["red d6"]) == ("black d10", None)


def test_a_die_from_the_supply_replaces_a_die_or_goes_into_a_link():
    drag = drags.Bringing(CHART, "green d4")
    assert legal(drag, "link") == {"yellow d4", "blue d8"}
    assert legal(drag, "star") == {"left", "right", "red d6", "yellow d4", "blue d8"}
    assert drag.drop(CHART.places["red d6"]).chart.dice["red d6"] == Node(
        "red d6", "green d4", 4, "black d10"
    )
    inserted = drag.drop(drags.centre_of(CHART, Spot("link", "yellow d4"))).chart
    assert [star.value for star in inserted.sky.lines["yellow d4"]] == [9, 5, 4, 1]


def test_a_loose_die_dropped_on_another_takes_its_place():
    chart = CHART.added("purple d12", 7, None, OPEN)
    dropped = drags.Moving(chart, frozenset(["purple d12"]), OPEN).drop(chart.places["red d6"]).chart
    assert [(s.die, s.value) for s in dropped.sky.lines["yellow d4"]][1] == ("purple d12", 7)
    assert not dropped.loose


def test_a_full_sheet_takes_no_more():
    chart = Chart(tuple(Node(str(n), "red d4", 1, "left") for n in range(MOST_DICE)), 2)
    with pytest.raises(Refused, match="60 dice"):
        chart.pasted(CHART.copied({"red d6"}))


def any_drag(chart, chance):
    die, spot = chance.choice(sorted(DICE)), chance.choice(drags.spots(chart))
    at = drags.centre_of(chart, spot)
    if chance.random() < 0.25:
        return drags.Bringing(chart, die)
    if spot.kind == "star":
        names = chart.branch(spot.name)[: chance.choice([1, None])]
        return drags.Moving(chart, frozenset(names), at)
    return (
        drags.Wiring(chart, spot.name, die)
        if spot.kind == "port"
        else drags.pick_up(chart, spot.name, at, die)
    )


@pytest.mark.parametrize("seed", range(8))
def test_any_drags_leave_a_sheet_that_opens_and_a_lit_target_breaks_no_rule(seed):
    chance, pad = random.Random(seed), BLANK.charted(0, CHART)

    def broken(pad):
        chart = pad.chart(0)
        return [n.id for n in chart.nodes if n.on is not None and chart.objection(n.on, n.value, {n.id})]

    for _ in range(40):
        chart = pad.chart(0)
        drag = any_drag(chart, chance)
        spots = [drags.centre_of(chart, spot) for spot in drags.spots(chart)]
        at = chance.choice([*spots, (chance.uniform(-4, 4), chance.uniform(-4, 4))])
        aim, after = drag.aim(at), pad.charted(0, drag.drop(at).chart)
        assert (
            ScorePad.loaded(TWINKLE, after.players, after.layout).chart(0).places.keys()
            >= after.chart(0).dice.keys()
        )
        if aim and drag.offers[aim].objection:
            assert broken(after)
        else:
            assert not broken(after)
            pad = after


@pytest.mark.parametrize("parent", [None, "right"])
def test_pasted_dice_cover_no_others_wherever_the_pointer_is(parent):
    pad = ScorePad.blank(TWINKLE, people(1)).added(0, "red d8", 7, "left").added(0, "red d6", 3, "red d8")
    bench = Workbench.begin(pad, 0)
    text = bench.chart.copied(bench.chart.dice)
    for _ in range(5):
        bench = bench.paste(text, bench.chart.places["red d8"], parent)
    gaps = [math.dist(*pair) for pair in itertools.combinations(bench.chart.places.values(), 2)]
    assert len(bench.chart.dice) == 12 and min(gaps) > NODE
