"""The third edition's round core, and the other ways of cheating that it closes."""

import json
import math

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from cosmos_gui.core.game import Refused
from cosmos_gui.ink.strokes import as_stroke, transformed
from cosmos_gui.table import record, rulebook
from cosmos_gui.table.table import Table
from cosmos_gui.universe.bots import thrifty
from cosmos_gui.universe.engine import referee, shapes
from cosmos_gui.universe.engine.moves import Draw, Stamp
from cosmos_gui.universe.engine.sheet import Offer, Sheet
from tests.tools.play import box, drawn, loop, universe, verdict

RULES, SECOND = rulebook.standard("universe"), rulebook.edition("universe", 2)
BODIES = [name for name, kind in RULES.objects.items() if kind.form in ("star", "body")]
SIDE = RULES.sheet.size / 2 + 2 * RULES.sheet.edge_allowance
# The widest that 2, 3, 4… equal discs can be in a square of side 1, as far as anybody has found.
WIDEST = [
    0.5858, 0.5087, 0.5, 0.4143, 0.3754, 0.349, 0.3411, 0.3334, 0.2965, 0.2848, 0.28, 0.268, 0.2587, 0.2544,
    0.25, 0.2344, 0.2311, 0.2246, 0.2228, 0.2138, 0.2114, 0.2057, 0.2028, 0.2, 0.1928, 0.1909, 0.1874, 0.185,
    0.1834, 0.1787,
]  # fmt: skip


def judged(name, strokes, sheet=None, rules=RULES):
    try:
        return referee.judge(rules, sheet or Sheet(), Offer("blue", name, 1), Draw(0, "blue", strokes), 1)
    except Refused as refused:
        return refused.refusal.reason


def discs_that_fit(width):
    return 1 + sum(width <= widest * SIDE for widest in WIDEST)


def cheats(name):
    """Shapes about the origin that look like nothing, at the least legal span."""
    kind = RULES.objects[name]
    r = kind.span * RULES.sizes.smallest / 2 + 0.2
    s, thick = r / 2**0.5, r * 0.55
    corner = ((-s, -s), (thick - s, -s), (thick - s, s - thick), (s, s - thick), (s, s), (-s, s), (-s, -s))
    bow = loop((0, 0), r, 0.62)
    return {
        "slab": (box(-r * 0.95, -r * 0.33, r * 0.95, r * 0.33),),
        "L": (corner,),
        "wedge": (((-r, 0), (r, 0), (0, r * 0.9), (-r, 0)),),
        "crescent": ((*bow, *loop((0, 0), r * 0.5, 0.62)[::-1], bow[0]),),
        "hook": (loop((0, 0), r, 0.6), loop((r * 0.5, 0), r * 0.5)),
        "needle": thrifty.needle(RULES, kind, (0, 0), math.pi / 4),
    }


def placed_at(strokes, at, turn=0):
    return tuple(transformed(stroke, (0, 0), at, 1, turn) for stroke in strokes)


def packed(name, strokes, rules=RULES):
    """How many copies the referee takes, each put as high and as far left as it goes, either way up."""
    turns = [judged(name, placed_at(strokes, (30, 30), turn), rules=rules) for turn in (0, 180)]
    outlines = [shapely.get_coordinates(placed.solid.simplify(0.05).exterior) - 30 for placed in turns]
    sheet, taken, steps = Sheet(), shapely.Polygon(), np.arange(0, 60, 1.0)
    for y in steps:
        for outline, turn in zip(outlines, (0, 180)):
            for x in steps:
                there = outline + (x, y)
                if there.min() > -0.4 and there.max() < 60.4 and not taken.intersects(shapely.Polygon(there)):
                    placed = judged(name, placed_at(strokes, (x, y), turn), sheet, rules)
                    if not isinstance(placed, str):
                        sheet, taken = sheet.adding(placed), taken.union(placed.solid)
                        shapely.prepare(taken)
    return len(sheet.objects)


def allowed(pictures):
    return max(pictures + 1, pictures * 1.25)


@pytest.mark.parametrize("name", BODIES)
def test_no_shape_at_all_fits_many_more_times_than_the_keys_picture(name):
    """Cores do not overlap, whatever is drawn round them. The picture fits wherever its own circle does."""
    kind = RULES.objects[name]
    most = discs_that_fit(shapes.core_width(RULES, kind) - 0.15)  # Less the overlap that is forgiven.
    assert most <= allowed(discs_that_fit(kind.span * RULES.sizes.smallest))


@pytest.mark.parametrize("name", [name for name in BODIES if name != "star"])
def test_slabs_crescents_and_hooks_pack_no_better_than_the_keys_picture(name):
    picture = shapes.stamped(RULES, RULES.objects[name], Stamp((0, 0), 0, RULES.sizes.smallest))
    counts = {shape: packed(name, strokes) for shape, strokes in cheats(name).items()}
    assert max(counts.values()) <= allowed(packed(name, picture)), counts


def test_the_same_packing_finds_the_second_editions_slabs():
    assert packed("black_hole", (box(-13.8, -4.6, 13.8, 4.6),), SECOND) >= 10


@pytest.mark.parametrize("name", BODIES)
def test_every_odd_shape_is_legal_and_holds_a_whole_core(name):
    disc = math.pi * shapes.core_width(RULES, RULES.objects[name]) ** 2 / 4
    for shape, strokes in cheats(name).items():
        placed = judged(name, placed_at(strokes, (30, 30)))
        assert placed.core.area > 0.99 * disc and placed.footprint.buffer(0.01).covers(placed.core), shape


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("star", "star"),
        ("cloud", "nebula"),
        ("donut", "black_hole"),
        ("sun", "pulsar"),
        ("circle", "rocky_planet"),
    ],
)
def test_what_people_draw_is_legal_at_the_keys_size(shared, label, name):
    # A planet gets as far as the ring that it lacks.
    verdicts = [judged(name, strokes) for strokes in sketches(shared, label, name)]
    assert sum(not isinstance(v, str) or v == "bad_ring" for v in verdicts) >= 0.95 * len(verdicts)


def sketches(shared, label, name):
    lines = (shared / "sketches" / f"{label}.jsonl").read_text(encoding="utf-8").splitlines()
    span = RULES.objects[name].span
    return [tuple(as_stroke(np.array(stroke) * span + 30) for stroke in json.loads(line)) for line in lines]


def test_a_line_stays_refused(shared):
    # Three of the hundred are closed figures, which every edition takes.
    assert [judged("nebula", strokes) for strokes in sketches(shared, "line", "nebula")].count(
        "too_small"
    ) == 97
    for name, kind in RULES.objects.items():
        assert judged(name, (((30 - kind.span / 2, 30), (30 + kind.span / 2, 30)),)) == "too_small"


def test_a_refusal_for_the_core_alone_says_so_and_shows_where():
    state = drawn(universe(rules=RULES), "black_hole", strokes=[box(1, 10, 29, 19)])
    with pytest.raises(Refused, match="too close to your black hole") as refused:
        referee.judge(RULES, state.sheets[0], Offer("", "star", 1), Draw(0, "", stamp=Stamp((15, 28))), 2)
    assert refused.value.refusal.reason == "overlap" and refused.value.refusal.region.area > 1


@pytest.mark.parametrize(("rules", "refusal"), [(SECOND, None), (RULES, "bad_trail")])
def test_a_dot_neither_reaches_a_side_for_a_comet_nor_starts_its_trail(rules, refusal):
    state = universe(rules=rules)
    far_head = [loop((12, 30), 3), ((5.4, 30),)]
    assert verdict(state, "comet", strokes=far_head, path=[(15, 30), (57, 30)]) == refusal
    far_trail = [loop((5, 30), 3), ((11.6, 30),)]
    assert verdict(state, "comet", strokes=far_trail, path=[(14, 30), (57, 30)]) == refusal


def test_a_dot_does_not_move_the_core():
    plain, dotted = (judged("black_hole", (loop((20, 20), 14), *dots)) for dots in ((), (((48, 20),),)))
    assert plain.core.symmetric_difference(dotted.core).area < 0.5 and dotted.span == pytest.approx(
        plain.span, abs=0.1
    )


def test_tiny_belts_stubby_trails_and_thin_rings_are_refused():
    state = drawn(universe(rules=RULES), "star", (90, 90))
    assert verdict(state, "asteroid_belt", path=[(10, 10), (45, 10)]) == "too_small"
    assert verdict(state, "asteroid_belt", path=loop((30, 30), 12, 3)) == "too_small"
    assert verdict(state, "comet", (5, 30), path=[(8, 30), (40, 30)]) == "bad_trail"
    thin = as_stroke((np.array(loop((0, 0), 1)) * (22, 10)) + 90)
    assert verdict(state, "rocky_planet", (112, 90), path=thin) == "bad_ring"


@pytest.mark.parametrize(("rules", "points"), [(SECOND, 2), (RULES, 8)])
def test_a_belt_that_was_there_first_blocks_nothing(rules, points):
    state = drawn(universe(rules=rules), "asteroid_belt", path=[(24, 5), (24, 50)])
    state = drawn(drawn(state, "star", (10, 10)), "star", (50, 10))
    state = drawn(state, "asteroid_belt", path=[(35, 5), (35, 50)])
    assert state.score(0).points["belts"] == 2 + points


def test_a_belt_that_earned_its_bonus_blocks_one_beside_it():
    state = drawn(drawn(universe(rules=RULES), "star", (10, 10)), "star", (50, 10))
    for x in (24, 35):
        state = drawn(state, "asteroid_belt", path=[(x, 5), (x, 50)])
    assert state.score(0).points["belts"] == 8 + 2


def replayed(shared, name):
    """As it was played, and by the newest edition with the same dice."""
    saved = record.read(shared / "inputs" / f"{name}.cosmos")
    return Table(saved), Table(replace(saved, rules=replace(RULES, dice=saved.rules.dice)))


def test_twelve_bricks(shared):
    then, now = replayed(shared, "twelve-bricks")
    assert len(then.state.sheets[0].objects) == 12 and now.refusal
    sheet = Sheet()
    for brick in then.state.sheets[0].objects:
        placed = judged("black_hole", brick.strokes, sheet)
        sheet = sheet if isinstance(placed, str) else sheet.adding(placed)
    assert 1 <= len(sheet.objects) <= 5


def test_planet_by_a_dot(shared):
    then, now = replayed(shared, "planet-by-a-dot")
    assert then.refusal is None and (len(now.moves), now.refusal.reason) == (3, "bad_ring")


def test_belt_blocked(shared):
    assert [game.state.score(0).points["belts"] for game in replayed(shared, "belt-blocked")] == [4, 10]
