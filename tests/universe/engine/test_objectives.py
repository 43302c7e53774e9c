import pytest
import shapely

from cosmos_gui.universe.engine.objectives import progress
from cosmos_gui.universe.engine.sheet import Placed, Sheet
from tests.tools.play import UNIVERSE

PLANETS = ["rocky_planet", "gas_giant", "ice_planet", "living_world"]
OTHERS = ["comet", "asteroid_belt", "nebula", "black_hole", "pulsar", "spiral_galaxy"]


def one(kind, quadrant=1, **more):
    return Placed(kind, UNIVERSE.objects[kind].form, quadrant, shapely.Polygon(), **more)


def many(kind, *quadrants):
    return [one(kind, quadrant) for quadrant in quadrants]


def system(*kinds):
    star = one("star")
    return [star, *(one(kind, star=star) for kind in kinds)]


def systems(count, *kinds):
    return [placed for _ in range(count) for placed in system(*kinds)]


def belts(*spans):
    return [one("asteroid_belt", span=span) for span in spans]


# For each objective: a sheet that just meets it, and one that nearly does.
CASES = {
    "stellar_nursery": (many("star", 3, 3, 3, 3), many("star", 3, 3, 3, 1, 1, 2) + many("pulsar", 3)),
    "expanse": (
        [one(kind, q) for q in (1, 2, 3, 4) for kind in ("star", "comet", "asteroid_belt", "pulsar")],
        many("star", *[2, 3, 4] * 5, 1, 1) + system("gas_giant"),
    ),
    "grand_system": (system(*["gas_giant"] * 4), systems(2, *PLANETS[:3])),
    "garden_worlds": (
        systems(3, "living_world"),
        systems(2, "living_world", "living_world") + system("gas_giant"),
    ),
    "planetarium": (system(*PLANETS[:2]) + system(*PLANETS[2:]), systems(2, *PLANETS[1:])),
    "many_suns": (systems(5, "ice_planet"), systems(4, *PLANETS) + system()),
    "even_light": (many("star", *[1, 2, 3, 4] * 2), many("star", *[1, 2, 3] * 3, 4)),
    "full_catalogue": (list(map(one, OTHERS)), list(map(one, OTHERS[1:] * 2)) + system("gas_giant")),
    "comet_shower": (many("comet", 1, 1, 2, 3), many("comet", 1, 2, 3)),
    "rubble_field": (belts(73.4, 73.3, 73.3), belts(73.3, 73.3, 73.3)),
    "cloud_bank": (many("nebula", 1, 1, 1), many("nebula", 1, 2)),
    "dark_sky": (many("black_hole", 1, 1, 4), many("black_hole", 1, 2)),
    "lighthouses": (many("pulsar", 1, 2, 4), many("pulsar", 1, 1, 2, 2)),
    "local_group": (many("spiral_galaxy", 2, 2, 3), many("spiral_galaxy", 1, 2)),
}


@pytest.mark.parametrize("name", UNIVERSE.objectives)
def test_an_objective_is_met_exactly_at_its_count(name):
    met, nearly, empty = (
        progress(UNIVERSE, UNIVERSE.objectives[name], Sheet(tuple(objects))) for objects in (*CASES[name], ())
    )
    assert met.met
    assert nearly.have == nearly.need - 1
    assert empty.have == 0
