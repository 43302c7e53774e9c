import itertools
import math

import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from cosmos_gui.twinkle.engine.layout import NODE, arrange, bud
from cosmos_gui.twinkle.engine.sky import DICE, Sky, Star


@st.composite
def skies(draw, most=12):
    sky = Sky()
    for die in draw(st.permutations(list(DICE)))[: draw(st.integers(0, most))]:
        sky = sky.adding(Star.of(die, 2, draw(st.sampled_from(list(sky.openings(2))))))
    return sky


@settings(max_examples=150)
@given(skies(), st.booleans())
def test_no_stars_overlap_and_no_branch_crosses_another_or_a_star(sky, budding):
    buds = list(sky.openings(2)) if budding else []
    places = arrange(sky, {}, buds)
    edges = [(star.on, star.id) for star in sky] + [(name, bud(name)) for name in buds]
    assert len(places) == len(edges) + 2
    assert min(itertools.starmap(math.dist, itertools.combinations(places.values(), 2))) > NODE
    lines = {edge: shapely.LineString([places[end] for end in edge]) for edge in edges}
    for first, second in itertools.combinations(edges, 2):
        assert set(first) & set(second) or not lines[first].intersects(lines[second])
    for edge, name in itertools.product(edges, places):
        assert name in edge or lines[edge].distance(shapely.Point(places[name])) > NODE / 2


@given(skies(6))
def test_a_shaped_sky_keeps_its_shape_and_finds_room_for_a_new_star(sky):
    pinned = {name: (y * 1.5, x) for name, (x, y) in arrange(sky, {}).items()}
    die = next(die for die in DICE if die not in sky.stars)
    places = arrange(sky.adding(Star.of(die, 1, next(iter(sky.openings(2))))), pinned)
    new = places.pop(die)
    assert places == pinned
    assert min(math.dist(new, place) for place in pinned.values()) > NODE
