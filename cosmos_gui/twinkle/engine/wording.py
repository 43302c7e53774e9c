"""The rules in force, in words."""

from typing import NamedTuple

from cosmos_gui.core.game import Award, Score
from cosmos_gui.core.words import listed, points, tr
from cosmos_gui.twinkle.engine.kinds import COLOURS, ColourScoring
from cosmos_gui.twinkle.engine.rules import Contest, Mission, Rules, Tier
from cosmos_gui.twinkle.engine.scoring import count
from cosmos_gui.twinkle.engine.sky import DICE, Sky, Star


def _dice(colour: str, kind: ColourScoring, one: bool, parity: str = "") -> str:
    """The dice that a kind counts, such as 'odd non-red dice of its shape'."""
    noun = tr("die") if one else tr("dice")
    if kind.shape.startswith("d"):
        noun = kind.shape if one else tr("{shape}s", shape=kind.shape)
    before = [
        {"higher": tr("higher"), "lower": tr("lower")}.get(kind.value, ""),
        {"even": tr("even"), "odd": tr("odd")}.get(parity or kind.parity, ""),
        {"any": "", "same": tr(colour), "other": tr("non-{colour}", colour=tr(colour))}.get(
            kind.colour, tr(kind.colour)
        ),
    ]
    after = [
        {"same": tr("of its shape"), "other": tr("of another shape")}.get(kind.shape, ""),
        {"same": tr("of its parity"), "other": tr("of the other parity")}.get(kind.parity, ""),
        {"same": tr("of its value"), "other": tr("of another value")}.get(kind.value, ""),
        tr("showing {value}", value=kind.value) * kind.value.isdigit(),
    ]
    return " ".join(filter(None, [*before, noun, listed(filter(None, after))]))


def _sort(kind: ColourScoring, one: bool) -> str:
    return tr(kind.counts.removesuffix("s") if one else kind.counts)


def _place(kind: ColourScoring, every: bool = False) -> str:
    if every:
        return {"star": tr("on each star"), "constellation": tr("in each constellation")}.get(
            kind.where, tr("in your sky")
        )
    return {
        "neighbours": tr("joined to it"),
        "star": tr("on the same star"),
        "line": tr("on its best line"),
        "constellation": tr("in its constellation"),
        "sky": tr("in your sky"),
    }[kind.where]


def _counts_itself(colour: str, kind: ColourScoring) -> bool:
    always = all(test in ("any", "same") for test in (kind.shape, kind.parity, kind.value))
    return (
        kind.scores == "each"
        and kind.where != "neighbours"
        and always
        and kind.colour in ("any", "same", colour)
    )


def is_flat(kind: ColourScoring) -> bool:
    """Whether it pays so much for each thing counted, and needs no table."""
    return kind.repeats and len(kind.table) == 1 and kind.table[0][0] == 1


def rule(rules: Rules, category: str) -> str:
    """How a colour, or a twinkle, scores. `table` has the points, unless they are in the sentence."""
    if category not in COLOURS:
        return tr("{points} for a die with more sides than its parent", points=points(rules.twinkle.points))
    kind = rules.kinds[category]
    flat = is_flat(kind)
    if kind.counts == "dice":
        text = "{points} for each {die} {place}" if flat else "Count the {dice} {place}"
    elif kind.counts == "sum":
        text = "{points} for each pip on the {dice} {place}" if flat else "Add up the {dice} {place}"
    elif flat:
        text = "{points} for each {sort} among the {dice} {place}"
    else:
        text = "Count each different {sort} among the {dice} {place}"
    together = kind.scores == "together"
    own = kind.colour in ("same", category)
    parts = [
        tr(
            text,
            die=_dice(category, kind, True),
            dice=_dice(category, kind, False),
            place=_place(kind, together),
            sort=_sort(kind, True),
            points=points(kind.table[0][1]),
        ),
        tr("itself included") * _counts_itself(category, kind),
        tr("all odd or all even") * (kind.parity == "better"),
        tr("once, if a {colour} die is there", colour=tr(category)) * (together and not own),
    ]
    return ", ".join(filter(None, parts))


class PointsTable(NamedTuple):
    heading: str
    rows: tuple[tuple[str, int], ...]  # Such as ("19+", 7). Empty for a rule whose sentence says it all.


def heading(kind: ColourScoring) -> str:
    return {
        "dice": tr("Dice"),
        "sum": tr("Sum"),
        "colours": tr("Colours"),
        "shapes": tr("Shapes"),
        "values": tr("Values"),
    }[kind.counts]


def table(rules: Rules, category: str) -> PointsTable:
    if category not in COLOURS or is_flat(kind := rules.kinds[category]):
        return PointsTable("", ())
    rows = [
        (str(least) if above == least + 1 else f"{least}\N{EN DASH}{above - 1}", paid)
        for (least, paid), (above, _) in zip(kind.table, kind.table[1:])
        if least or paid
    ]
    last, paid = kind.table[-1]
    return PointsTable(
        heading(kind), (*rows, (tr("every {count}", count=last) if kind.repeats else f"{last}+", paid))
    )


def scoring(rules: Rules, category: str) -> str:
    """A rule with its points, on one line and with no full stop."""
    rows = [
        tr("{count}\u00a0scores\u00a0{points}", count=row, points=paid)
        for row, paid in table(rules, category).rows
    ]
    return f"{rule(rules, category)}: {', '.join(rows)}" if rows else rule(rules, category)


def why(rules: Rules, sky: Sky, award: Award) -> str:
    """What earned an award, such as '2 points for 2 odd non-red dice on its best line'."""
    paid = points(award.points)
    if not award.earners:
        return paid
    if award.category not in COLOURS:
        die, parent = sky.stars[award.earners[0]], sky.stars[award.partners[0]]
        return tr(
            "{points} for a twinkle, a d{more} on a d{fewer}", points=paid, more=die.sides, fewer=parent.sides
        )
    kind, dice = rules.kinds[award.category], [sky.stars[name] for name in award.partners]
    reached = count(kind, dice)
    parity = ("even", "odd")[dice[0].value % 2] if dice and kind.parity == "better" else ""
    if kind.counts == "dice" or not dice:
        text = "{points} for {count} {dice} {place}"
    elif kind.counts == "sum":
        text = "{points} for a sum of {count} on the {dice} {place}"
    else:
        text = "{points} for {count} {sort} among the {dice} {place}"
    return tr(
        text,
        points=tr("{points} between them", points=paid) if len(award.earners) > 1 else paid,
        count=reached or tr("no"),
        dice=_dice(award.category, kind, len(dice) == 1, parity),
        place=_place(kind),
        sort=_sort(kind, reached == 1),
    )


def reasons(rules: Rules, sky: Sky, name: str, score: Score) -> list[str]:
    """Why one die earns what it does, an award to a line."""
    return [why(rules, sky, award) for award in score.awards if name in award.earners]


def die_name(die: str) -> str:
    colour, sides = DICE[die]
    return tr("{colour} d{sides}", colour=tr(colour), sides=sides)


def about_die(rules: Rules, die: str) -> str:
    return f"{die_name(die).capitalize()}. {scoring(rules, DICE[die][0])}."


def about_star(rules: Rules, star: Star, score: Score, sky: Sky) -> str:
    return tr(
        "{die} showing {value}: {earns}. {rule}.",
        die=die_name(star.die).capitalize(),
        value=star.value,
        earns=listed(reasons(rules, sky, star.id, score)) or points(0),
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
        "one_colour": (tr("Most dice of one colour"), tr("Fewest dice of one colour")),
        "top_faces": (tr("Most dice on their highest face"), tr("Fewest dice on their highest face")),
        "steps": (tr("Most dice just 1 below their parent"), tr("Fewest dice just 1 below their parent")),
        "heirs": (tr("Most dice of their parent's colour"), tr("Fewest dice of their parent's colour")),
        "drop": (tr("Biggest drop from a die to the next"), tr("Smallest biggest drop between dice")),
        "line_colours": (tr("Most colours on one line"), tr("Fewest colours on the most varied line")),
    }[mission.measure]
    text = most if mission.best == "most" else least
    only = [*map(tr, mission.colours), *(f"d{sides}" for sides in mission.sides)]
    return tr("{goal} ({only} only)", goal=text, only=", ".join(only)) if only else text


def tiers() -> dict[Tier, str]:
    return {"easier": tr("Easier"), "harder": tr("Harder"), "ungraded": tr("Ungraded")}


def ties(contest: Contest) -> str:
    return {
        "all": tr("All who tie get the points."),
        "split": tr("Those who tie split the points, rounded down."),
        "nobody": tr("A tie pays nobody."),
    }[contest.ties]


def terms(mission: Mission, contest: Contest) -> list[str]:
    needs_one = [tr("It takes at least one.")] * (contest.most_needs_one and mission.best == "most")
    return [*needs_one, ties(contest), tr("Alone, reach {par}.", par=mission.par)]


def about_mission(mission: Mission, contest: Contest) -> str:
    text = tr(
        "{name}: {goal}, for {points}.",
        name=tr(mission.name),
        goal=goal(mission),
        points=points(mission.points),
    )
    return " ".join([text, *terms(mission, contest)])
