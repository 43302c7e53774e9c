"""The rules in force, in words."""

from cosmos_gui.core.game import Score
from cosmos_gui.core.words import listed, points, tr
from cosmos_gui.twinkle.rules import Mission, Rules
from cosmos_gui.twinkle.sky import DICE, Star


def _scale(values: tuple[int, ...]) -> str:
    return ", ".join(map(str, values))


def scoring(rules: Rules, category: str) -> str:
    return {
        "yellow": tr("{scale} in all, as you collect more yellow dice", scale=_scale(rules.yellow.by_count)),
        "blue": tr(
            "{single} each, or {pair} for two on the same star",
            single=rules.blue.single,
            pair=rules.blue.pair,
        ),
        "black": tr(
            "{points} for a constellation whose black dice add up to {sums} or more",
            points=_scale(rules.black.points),
            sums=_scale(rules.black.sums),
        ),
        "red": tr(
            "{points} for each odd, or each even, non-red die on its best line", points=rules.red.points
        ),
        "green": tr(
            "{points} for each die of its shape in its constellation, itself too", points=rules.green.points
        ),
        "purple": tr(
            "{points} for {counts} dice joined to it",
            points=_scale(rules.purple.by_neighbours),
            counts=_scale(tuple(range(len(rules.purple.by_neighbours)))),
        ),
        "twinkle": tr("{points} for a die with more sides than its parent", points=rules.twinkle.points),
    }[category]


def die_name(die: str) -> str:
    colour, sides = DICE[die]
    return tr("{colour} d{sides}", colour=tr(colour), sides=sides)


def about_die(rules: Rules, die: str) -> str:
    return f"{die_name(die).capitalize()}: {scoring(rules, DICE[die][0])}."


def about_star(rules: Rules, star: Star, score: Score) -> str:
    parts = [
        tr("{points} with its group", points=points(award.points))
        if len(award.earners) > 1
        else tr("{points} for a twinkle", points=award.points)
        if award.category == "twinkle"
        else points(award.points)
        for award in score.awards
        if star.id in award.earners
    ]
    return tr(
        "{die} showing {value}: {earns}. Rule: {rule}.",
        die=die_name(star.die).capitalize(),
        value=star.value,
        earns=listed(parts) or points(0),
        rule=scoring(rules, star.colour),
    )


def goal(mission: Mission) -> str:
    most, least = {
        "dice": (tr("Most dice"), tr("Fewest dice")),
        "sum": (tr("Highest sum of values"), tr("Lowest sum of values")),
        "types": (tr("Most shapes of die"), tr("Fewest shapes of die")),
        "colours": (tr("Most colours"), tr("Fewest colours")),
        "values": (tr("Most different values"), tr("Fewest different values")),
        "longest_line": (tr("Longest line"), tr("Shortest longest line")),
        "tips": (tr("Most tips"), tr("Fewest tips")),
        "twinkles": (tr("Most twinkles"), tr("Fewest twinkles")),
        "even": (tr("Most even dice"), tr("Fewest even dice")),
        "odd": (tr("Most odd dice"), tr("Fewest odd dice")),
        "one_value": (tr("Most dice of one value"), tr("Fewest dice of one value")),
    }[mission.measure]
    text = most if mission.best == "most" else least
    only = [*map(tr, mission.colours), *(f"d{sides}" for sides in mission.sides)]
    return tr("{goal} ({only} only)", goal=text, only=", ".join(only)) if only else text


def about_mission(mission: Mission) -> str:
    return tr(
        "{name}: {goal}. {points} for all who tie for best; alone, reach {par}. Source: {source}.",
        name=tr(mission.name),
        goal=goal(mission),
        points=points(mission.points),
        par=mission.par,
        source=tr(mission.source),
    )
