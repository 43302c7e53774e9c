"""Each game's rules in a few paragraphs, with the numbers in force."""

from cosmos_gui.core.words import tr
from cosmos_gui.twinkle.rules import Rules as TwinkleRules
from cosmos_gui.universe.rules import Rules as UniverseRules

Steps = list[tuple[str, str]]


def universe(rules: UniverseRules) -> Steps:
    return [
        (
            tr("Roll"),
            tr(
                "After an opening star each, one roll a round offers everybody the same four things: a "
                "star, a planet, a blue object and a red one."
            ),
        ),
        (
            tr("Choose and draw"),
            tr(
                "Draw one of them on your own sheet, in secret, in the quadrant that the dice name. "
                "Sketch it, or drag its picture from the card."
            ),
        ),
        (
            tr("Race for objectives"),
            tr(
                "All who meet a face-up objective score it, and then it is turned over. With {left} or "
                "fewer left, or after round {last}, the game ends.",
                left=rules.play.ends_with_face_up,
                last=rules.length.rounds,
            ),
        ),
        (
            tr("Add up"),
            tr(
                "Objects and objectives score, and the highest total wins. If you vote for the "
                "best-looking universe, it gains {points}.",
                points=rules.play.vote_points,
            ),
        ),
    ]


def drawing(rules: UniverseRules) -> Steps:
    sizes, paths = rules.sizes, rules.paths
    return [
        (
            tr("Size"),
            tr(
                "From {least:.0%} to {most:.0%} of the key's size, with some body to it. It need not be "
                "pretty: likeness is only ever a hint.",
                least=sizes.smallest,
                most=sizes.largest,
            ),
        ),
        (
            tr("No overlaps"),
            tr(
                "The referee fills your outline and closes its small gaps. Those shapes may nestle "
                "together, but never overlap."
            ),
        ),
        (
            tr("Planets"),
            tr(
                "A planet sits on a ring that goes around one star and its earlier orbits, and nothing "
                "else. Nothing may be drawn inside a ring later."
            ),
        ),
        (
            tr("Comets"),
            tr(
                "The head is within {zone:g} mm of one side of the quadrant, and the trail ends as near "
                "the opposite side. It is {most:g} mm at most, and may cross anything.",
                zone=paths.end_zone,
                most=paths.trail_length,
            ),
        ),
        (
            tr("Asteroid belts"),
            tr(
                "One line of any shape, which becomes a band {width:g} mm wide. The farther it spans, the "
                "more it scores.",
                width=paths.belt_width,
            ),
        ),
        (
            tr("Help for any hand"),
            tr(
                "Hold still at the end of a ring to make it clean. The wand nudges a near miss into "
                "place. Keys 1 to 4 pick a card, and Space places it."
            ),
        ),
    ]


def twinkle(rules: TwinkleRules) -> Steps:
    return [
        (
            tr("Draft"),
            tr(
                "In each of {rounds} rounds, take a d8 at the value it shows, or roll any three dice and "
                "keep one. If one of them fits, you must place it.",
                rounds=rules.play.rounds,
            ),
        ),
        (
            tr("Grow"),
            tr(
                "Hang the die from a starting star or from one of your dice. A star has {branches} "
                "branches at most, and a die must show less than its parent.",
                branches=rules.play.branches,
            ),
        ),
        (
            tr("Constellations and lines"),
            tr(
                "A constellation is all that grows from one starting star. A line runs from a starting "
                "star to one tip."
            ),
        ),
        (
            tr("Add up"),
            tr(
                "Each colour scores in its own way. Twinkles and missions add to that, and the highest "
                "total wins."
            ),
        ),
    ]
