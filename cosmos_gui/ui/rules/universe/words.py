"""What the rules screen calls the plain numbers and switches of Dice with the Universe."""

from collections.abc import Callable

from cosmos_gui.core.words import tr, tr_count
from cosmos_gui.ui.rules.forms import Choice, Control, Number, Scale

_MM, _SHARE = Number("mm"), Number("%")
Words = dict[str, tuple[str, Control, str | Callable[[int], str]]]


def groups() -> dict[str, Words]:
    """For each key: its name, its control, and the sentence that states it."""
    count = Number()
    return {
        "play": {
            "most_players": (tr("Players at most"), count, tr("Up to {n} can play.")),
            "ends_with_face_up": (tr("Objectives left at the end"), count, lambda left: tr_count(
                "The game ends with 1 objective left.", "The game ends with {count} objectives left.", left
            )),
            "vote_points": (tr("Points for the vote"), count, lambda points: tr_count(
                "The most votes bring 1 point.", "The most votes bring {count} points.", points
            )),
        },
        "length": {
            "rounds": (tr("Rounds at most"), count, lambda rounds: tr_count(
                "No game has more than 1 round.", "No game has more than {count} rounds.", rounds
            )),
            "quick_rounds": (tr("A quick game"), count, lambda rounds: tr_count(
                "A quick game has 1 round at most.", "A quick game has {count} rounds at most.", rounds
            )),
            "solo_rounds": (tr("A fixed or solo game"), count, lambda rounds: tr_count(
                "A fixed or solo game has 1 round.", "A fixed or solo game has {count} rounds.", rounds
            )),
        },
        "sheet": {
            "size": (tr("Side of the sheet"), _MM, tr("The sheet is {n} mm square.")),
            "pen": (tr("Width of the pen"), _MM, tr("The referee sees a line {n} mm wide.")),
            "overlap_area": (tr("Overlap forgiven"), Number("mm²"), tr("Two shapes may share {n} mm².")),
            "edge_allowance": (tr("Straying forgiven"), _MM, tr("A drawing may stray {n} mm over an edge.")),
        },
        "sizes": {
            "largest": (tr("Largest drawing"), _SHARE, tr("A drawing is at most {n}% as wide as the key's.")),
            "smallest": (tr("Smallest drawing"), _SHARE, tr("It is at least {n}% as wide.")),
            "least_area": (
                tr("Least of the disc"), _SHARE, tr("It fills at least {n}% of a key-sized disc.")
            ),
            "least_fill": (tr("Least of the picture"), _SHARE, tr("It has at least {n}% of the key's area.")),
            "least_width": (tr("Least thickness"), _SHARE, tr("It holds a disc {n}% of the key's width.")),
            "core": (tr("Round core"), _SHARE, tr("It takes up a disc {n}% as wide as the key's picture.")),
            "dots_count": (tr("Detached dots count"), "switch", tr("A detached dot is part of a drawing.")),
            "gaps_per_span": (tr("Gaps closed"), count, tr("Gaps under 1/{n} of the key's width close.")),
        },
        "paths": {
            "ring_gap": (tr("Gap in a ring"), _SHARE, tr("A ring may be open by {n}% of its length.")),
            "belt_width": (tr("Width of a belt"), _MM, tr("A belt is {n} mm wide.")),
            "trail_width": (tr("Width of a trail"), _MM, tr("A comet's trail is {n} mm wide.")),
            "trail_start": (tr("From head to trail"), _MM, tr("It starts within {n} mm of the head.")),
            "trail_length": (tr("Longest trail"), _MM, tr("It is {n} mm long at most.")),
            "end_zone": (
                tr("Reach to the sides"), _MM, tr("A comet comes within {n} mm of opposite sides.")
            ),
        },
        "curves": {
            "round_rings": (tr("Rings must be round"), "switch", tr("Rings are round or oval.")),
            "ring_oval": (tr("Narrowest oval"), _SHARE, tr("An oval is at least {n}% as wide as long.")),
            "ring_wobble": (tr("Wobble in a ring"), _SHARE, tr("It may wobble by {n}% of its radius.")),
            "ring_clearance": (tr("Room inside a ring"), _MM, tr("A ring keeps {n} mm from what is inside.")),
            "gentle_trails": (tr("Trails must be gentle"), "switch", tr("A trail is one gentle curve.")),
            "trail_bow": (tr("Bow of a trail"), _SHARE, tr("It bows by {n}% of its reach at most.")),
            "trail_wobble": (tr("Wobble in a trail"), _SHARE, tr("It may wobble by {n}%.")),
        },
    }  # fmt: skip


# Numbers that say nothing while a switch is off.
NEEDS = {
    "ring_oval": "round_rings",
    "ring_wobble": "round_rings",
    "trail_bow": "gentle_trails",
    "trail_wobble": "gentle_trails",
}


def titles() -> dict[str, str]:
    return {
        "play": tr("Players and ending"),
        "length": tr("Rounds"),
        "variety": tr("Varied systems"),
        "ranks": tr("Solo ranks"),
        "rival_in_all": tr("Solo rival's sheet"),
        "rival_in_each_quadrant": tr("Solo rival's quadrants"),
        "sheet": tr("The sheet"),
        "sizes": tr("Sizes"),
        "paths": tr("Belts, rings and trails"),
        "curves": tr("Curves"),
        "dice": tr("The dice"),
        "key": tr("The dealt key"),
    }


def scoring_kinds() -> dict[str, str]:
    return {
        "each": tr("The same for each"),
        "series": tr("More, the more you have"),
        "majority": tr("A bonus for having the most"),
        "sets": tr("A bonus for pairs or sets"),
        "count": tr("By a count and a table"),
        "company": tr("A bonus for company in its quadrant"),
        "near": tr("A bonus for objects nearby"),
        "neighbour": tr("A bonus for what your neighbour drew"),
        "span": tr("By its length"),
        "orbit": tr("By its orbit"),
        "zone": tr("A bonus in a zone of orbits"),
        "crossing": tr("A bonus for what its trail crosses"),
        "between": tr("A bonus for lying between objects"),
    }


def scoring_keys() -> dict[str, tuple[str, Control, object]]:
    """For each key of a kind of scoring: its name, its control, and a value to start from."""
    return {
        "points": (tr("Points"), Number(), 2),
        "bonus": (tr("Bonus"), Number(), 1),
        "second": (tr("For second place"), Number(), 0),
        "blocks": (
            tr("An earlier belt blocks"),
            Choice({"band": tr("All that it parts"), "earned": tr("What it scored by")}),
            "earned",
        ),
        "most": (tr("Points at most"), Number(), 8),
        "within": (tr("Within"), _MM, 10),
        "per": (tr("For each"), _MM, 10),
        "first": (tr("From orbit"), Number(), 2),
        "last": (tr("To orbit"), Number(), 2),
        "further": (tr("Each further one"), Number(), 3),
        "totals": (tr("Points in all"), Scale(tr("You have"), last_repeats=False), [1, 3, 6]),
        "by_orbit": (tr("Points by orbit"), Scale(tr("Orbit")), [2, 3, 4]),
        "when_drawn": (tr("Only what is there when it is drawn"), "switch", True),
    }


def forms() -> dict[str, str]:
    return {
        "body": tr("A plain body"),
        "star": tr("A star"),
        "planet": tr("A planet, on a ring"),
        "comet": tr("A head and a trail"),
        "belt": tr("A belt"),
    }


def goals() -> dict[str, str]:
    return {
        "total": tr("So many on the sheet"),
        "in_one_quadrant": tr("So many in one quadrant"),
        "in_every_quadrant": tr("So many in every quadrant"),
        "quadrants": tr("In so many quadrants"),
        "around_one_star": tr("So many around one star"),
        "stars_with": tr("Around so many stars"),
        "kinds": tr("So many different kinds"),
        "span": tr("So many millimetres in all"),
        "none": tr("None of"),
    }


def set_places() -> dict[str, str]:
    return {
        "anywhere": tr("Anywhere on the sheet"),
        "one_quadrant": tr("In one quadrant"),
        "different_quadrants": tr("In different quadrants"),
    }


def count_places() -> dict[str, str]:
    return {
        "quadrant": tr("In its quadrant"),
        "other_quadrants": tr("Outside its quadrant"),
        "sheet": tr("On the whole sheet"),
        "near": tr("Near it, when drawn"),
        "trail": tr("On its trail, when drawn"),
        "system": tr("In orbit around it"),
        "neighbour_quadrant": tr("Neighbour's quadrant"),
        "neighbour_sheet": tr("Neighbour's sheet"),
    }
