"""The rules of Dice with the Universe in a few paragraphs, with the numbers in force."""

from typing import NamedTuple

from cosmos_gui.core.schema import source_name
from cosmos_gui.core.words import tr
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.rules import Kind, Rules

Steps = list[tuple[str, str]]  # Each has a heading, and its text.


class ObjectiveCard(NamedTuple):
    name: str
    goal: str
    points: int
    source: str
    objects: tuple[str, ...]  # Those that picture it.


class KeyCard(NamedTuple):
    kind: Kind
    name: str
    scoring: str
    size: str
    source: str
    about: str


def key(rules: Rules) -> list[KeyCard]:
    return [
        KeyCard(
            kind,
            kind.title,
            wording.scoring(rules, kind),
            tr("{span:g} mm", span=kind.span),
            source_name(kind.source),
            wording.about_kind(rules, kind),
        )
        for kind in rules.in_play.values()
    ]


def under_the_key(rules: Rules) -> str:
    return f"{wording.variety(rules)} {tr('Rules: {name}.', name=rules.title)}"


def objectives(rules: Rules) -> list[ObjectiveCard]:
    return [
        ObjectiveCard(o.title, wording.goal(rules, o), o.points, o.source, tuple(rules.counted_by(o)[:4]))
        for o in rules.objectives.values()
        if o.dealt != "never" and rules.allows(o)
    ]


def course(rules: Rules) -> Steps:
    return [
        (
            tr("Roll"),
            tr(
                "After an opening star each, one roll a round offers everybody the same four things: a "
                "star where white says, green's planet, and a blue and a red object. Their d6 says what, "
                "and their d4 where."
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
                "All who meet a face-up objective first score it, and then it is turned over. With "
                "{left} or fewer left, or after round {last}, the game ends.",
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


def drawing(rules: Rules) -> Steps:
    lines = wording.drawing_rules(rules)

    def told(*names: str) -> str:
        return " ".join(lines[name] for name in names if name in lines)

    return [
        (tr("Size"), f"{told('size', 'quadrant')} {tr('Likeness is only ever a hint.')}"),
        (tr("No overlaps"), f"{told('overlap')} {told('core') or tr('Shapes may nestle together.')}"),
        (tr("Planets"), told("planet", "orbit")),
        (tr("Comets"), told("comet")),
        (tr("Asteroid belts"), told("belt", "between")),
        (
            tr("Help for any hand"),
            tr(
                "Draw in any order, in as many strokes as you like, and tap a label that is wrong. "
                "'Make it fit' nudges a near miss into place."
            ),
        ),
    ]
