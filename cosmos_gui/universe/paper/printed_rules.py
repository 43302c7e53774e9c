"""The rules in force, as a table with its laptop shut needs them."""

from cosmos_gui.core.words import label, listed, tr
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.rules import Rules

Lines = list[tuple[str, str]]  # Each is a word or two, and the rule that they lead.


def faces(rules: Rules, name: str) -> list[tuple[list[str], str]]:
    """The dice that bring an object, with their faces. Dice that agree are named together."""
    dice = rules.dice
    found: dict[str, list[str]] = {"d4": ["white"]} if name == dice.white else {}
    for colour, table in (("green", dice.green), ("blue", dice.blue), ("red", dice.red)):
        if numbers := " ".join(str(face) for face, kind in enumerate(table, 1) if kind == name):
            found.setdefault(numbers, []).append(colour)
    return [(colours, numbers) for numbers, colours in found.items()]


def drawing(rules: Rules) -> Lines:
    leads = {
        "size": tr("Size."),
        "quadrant": tr("Place."),
        "overlap": tr("Room."),
        "planet": tr("Planets."),
        "orbit": tr("Orbits."),
        "comet": tr("Trails."),
        "belt": tr("Belts."),
        "between": tr("Between."),
    }
    return [(leads.get(name, ""), text) for name, text in wording.drawing_rules(rules).items()]


def on_one_page(rules: Rules) -> list[tuple[str, Lines]]:
    scoring = [(f"{tr(kind.name)}.", f"{wording.scoring(rules, kind)}.") for kind in rules.objects.values()]
    return [
        (tr("Play"), _play(rules)),
        (tr("Drawing"), drawing(rules)),
        (tr("Scoring, on the finished sheets"), [*scoring, (tr("Systems."), wording.variety(rules))]),
        (tr("Playing alone"), _alone(rules)),
    ]


def _play(rules: Rules) -> Lines:
    always = [tr(rules.objectives[name].name) for name in rules.deck("always")]
    return [
        (
            tr("You need"),
            tr(
                "a page and a pencil each, and six dice: "
                "a white d4, a green d6, and a d6 and d4 in both blue and red."
            ),
        ),
        (
            tr("Set up."),
            tr(
                "Lay out {cards}, face up. Everyone may draw one star in any quadrant.",
                cards=listed([*always, tr("one random objective for each player")]),
            ),
        ),
        (tr("1. Roll"), tr("all six dice onto the dice aid. Take turns to roll, clockwise.")),
        (
            tr("2. Draw,"),
            tr(
                "all at once, one of the four: the star, the planet, the blue object or the red. You "
                "may pass. Look at other sheets only between your drawing and the next roll."
            ),
        ),
        (
            tr("3. Objectives."),
            tr("Everyone scores each face-up objective that they meet. Then turn those face down."),
        ),
        (
            tr("The end"),
            tr(
                "comes with {count} or fewer objectives face up, or after round {last}.",
                count=rules.play.ends_with_face_up,
                last=rules.length.rounds,
            ),
        ),
        (
            tr("The bonus."),
            tr(
                "If you like, vote for the best-looking universe, not your own, before any score is "
                "told. All with the most votes gain {points}.",
                points=rules.play.vote_points,
            ),
        ),
        (tr("The winner"), tr("has the highest total. A tie is a shared win.")),
    ]


def _alone(rules: Rules) -> Lines:
    def amounts(counts: dict[str, int]) -> str:
        kinds = ((rules.objects[name], count) for name, count in counts.items())
        return listed(
            f"{count} {tr(kind.name if count == 1 else kind.plural).lower()}" for kind, count in kinds
        )

    solo = rules.solo
    rival = [tr("{things} in all", things=amounts(solo.rival_in_all))] if solo.rival_in_all else []
    if solo.rival_in_each_quadrant:
        rival.append(tr("{things} in each quadrant", things=amounts(solo.rival_in_each_quadrant)))
    ranks = ", ".join(
        f"{label(name)}\u00a0{least}" for name, least in sorted(solo.ranks.items(), key=lambda rank: rank[1])
    )
    return [
        (tr("Your rival"), tr("has {things}.", things=listed(rival) or tr("an empty sheet"))),
        (tr("Ranks,"), tr("after {count} rounds: {ranks}.", count=rules.length.solo_rounds, ranks=ranks)),
    ]
