"""The rules in force, in words."""

from typing import NamedTuple

from cosmos_gui.core.game import Award, Score
from cosmos_gui.core.phrases import colour_name, die_name, phrase, shape_name
from cosmos_gui.core.words import Phrase, capital, listed, points, tr, tr_count
from cosmos_gui.twinkle.engine.kinds import COLOURS, ColourScoring
from cosmos_gui.twinkle.engine.rules import Contest, Mission, Rules, Tier
from cosmos_gui.twinkle.engine.scoring import count
from cosmos_gui.twinkle.engine.sky import DICE, Sky, Star


def _one_die(colour: str, kind: ColourScoring, parity: str = "") -> Phrase:
    """A die that a kind counts, such as 'odd non-red die of its shape'."""
    # Translators: A die that scores, to which the next messages add words: "higher odd red d6 of its shape".
    die = phrase("counted die", "die")
    if kind.shape.startswith("d"):
        die = phrase("counted die", "d{sides}", sides=kind.shape[1:])
    if kind.colour == "other":
        die = phrase("counted die", "non-{colour} {die}", die=die, colour=colour_name(colour))
    elif kind.colour != "any":
        named = colour_name(colour if kind.colour == "same" else kind.colour)
        die = phrase("counted die", "{colour} {die}", die=die, colour=named)
    for test in (parity or kind.parity, kind.value):
        die = {
            "even": phrase("counted die", "even {die}", die=die),
            "odd": phrase("counted die", "odd {die}", die=die),
            "higher": phrase("counted die", "higher {die}", die=die),
            "lower": phrase("counted die", "lower {die}", die=die),
        }.get(test, die)
    return (
        phrase("counted die", "{die} {likeness}", die=die, likeness=like)
        if (like := _likeness(kind))
        else die
    )


def _dice(colour: str, kind: ColourScoring, parity: str = "") -> Phrase:
    dice = phrase("counted dice", "dice")
    if kind.shape.startswith("d"):
        dice = phrase("counted dice", "d{sides}s", sides=kind.shape[1:])
    if kind.colour == "other":
        dice = phrase("counted dice", "non-{colour} {dice}", dice=dice, colour=colour_name(colour))
    elif kind.colour != "any":
        named = colour_name(colour if kind.colour == "same" else kind.colour)
        dice = phrase("counted dice", "{colour} {dice}", dice=dice, colour=named)
    for test in (parity or kind.parity, kind.value):
        dice = {
            "even": phrase("counted dice", "even {dice}", dice=dice),
            "odd": phrase("counted dice", "odd {dice}", dice=dice),
            "higher": phrase("counted dice", "higher {dice}", dice=dice),
            "lower": phrase("counted dice", "lower {dice}", dice=dice),
        }.get(test, dice)
    return (
        phrase("counted dice", "{dice} {likeness}", dice=dice, likeness=like)
        if (like := _likeness(kind))
        else dice
    )


def _likeness(kind: ColourScoring) -> str:
    tests = [
        # Translators: The {likeness} that follows "die" or "dice". "Its" is the die that scores.
        {"same": tr("of its shape"), "other": tr("of another shape")}.get(kind.shape, ""),
        # Translators: Parity is being odd or even.
        {"same": tr("of its parity"), "other": tr("of the other parity")}.get(kind.parity, ""),
        {"same": tr("of its value"), "other": tr("of another value")}.get(kind.value, ""),
        tr("showing {value}", value=kind.value) * kind.value.isdigit(),
    ]
    return listed(filter(None, tests))


def _place(kind: ColourScoring, every: bool = False) -> str:
    if every:
        # Translators: The {place} in "Count the red dice {place}".
        return {"star": tr("on each star"), "constellation": tr("in each constellation")}.get(
            kind.where, tr("in your sky")
        )
    return {
        # Translators: A {place}, after one die or several. "It" is the die that scores.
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
    together = kind.scores == "together"
    text = _counting(category, kind, _place(kind, together))
    if _counts_itself(category, kind):
        text = tr("{rule}, itself included", rule=text)
    if kind.parity == "better":
        text = tr("{rule}, all odd or all even", rule=text)
    if together and kind.colour not in ("same", category):
        text = tr("{rule}, once, if a {colour} die is there", rule=text, colour=colour_name(category))
    return text


def _counting(colour: str, kind: ColourScoring, place: str) -> str:
    said = {"dice": _dice(colour, kind), "place": place, "points": points(kind.table[0][1])}
    match kind.counts, is_flat(kind):
        case "dice", True:
            # Translators: In Twinkle's rules {points} is such as "2 points", and {die} or {dice} is counted.
            return tr("{points} for each {die} {place}", die=_one_die(colour, kind), **said)
        case "dice", False:
            return tr("Count the {dice} {place}", **said)
        case "sum", True:
            return tr("{points} for each pip on the {dice} {place}", **said)
        case "sum", False:
            return tr("Add up the {dice} {place}", **said)
        case "colours", True:
            return tr("{points} for each colour among the {dice} {place}", **said)
        case "colours", False:
            return tr("Count each different colour among the {dice} {place}", **said)
        case "shapes", True:
            return tr("{points} for each shape among the {dice} {place}", **said)
        case "shapes", False:
            return tr("Count each different shape among the {dice} {place}", **said)
        case "values", True:
            return tr("{points} for each value among the {dice} {place}", **said)
    return tr("Count each different value among the {dice} {place}", **said)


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
        # Translators: A row of a table, as in "7+ scores 3": that many earn 3 points.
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
    said = {
        # Translators: Several dice share the points. It takes the place of {points} in the next messages.
        "points": tr("{points} between them", points=paid) if len(award.earners) > 1 else paid,
        "die": _one_die(award.category, kind, parity),
        "dice": _dice(award.category, kind, parity),
        "place": _place(kind),
    }
    if not dice:
        return tr("{points} for no {dice} {place}", **said)
    if kind.counts == "dice":
        return tr_count(
            "{points} for 1 {die} {place}", "{points} for {count} {dice} {place}", reached, **said
        )
    if kind.counts == "sum":
        return tr_count(
            "{points} for a sum of {sum} on the {die} {place}",
            "{points} for a sum of {sum} on the {dice} {place}",
            len(dice),
            sum=reached,
            **said,
        )
    if kind.counts == "colours":
        return tr_count(
            "{points} for 1 colour among the {dice} {place}",
            "{points} for {count} colours among the {dice} {place}",
            reached,
            **said,
        )
    if kind.counts == "shapes":
        return tr_count(
            "{points} for 1 shape among the {dice} {place}",
            "{points} for {count} shapes among the {dice} {place}",
            reached,
            **said,
        )
    return tr_count(
        "{points} for 1 value among the {dice} {place}",
        "{points} for {count} values among the {dice} {place}",
        reached,
        **said,
    )


def reasons(rules: Rules, sky: Sky, name: str, score: Score) -> list[str]:
    """Why one die earns what it does, an award to a line."""
    return [why(rules, sky, award) for award in score.awards if name in award.earners]


def about_die(rules: Rules, die: str) -> str:
    return f"{capital(die_name(die))}. {scoring(rules, DICE[die][0])}."


def about_star(rules: Rules, star: Star, score: Score, sky: Sky) -> str:
    return tr(
        "{name} showing {value}: {earns}. {rule}.",
        name=capital(die_name(star.die)),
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
        # Translators: A tip is a die with nothing hanging from it.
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
    only = [*(str(colour_name(colour)) for colour in mission.colours), *map(shape_name, mission.sides)]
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
        name=mission.title,
        goal=goal(mission),
        points=points(mission.points),
    )
    return " ".join([text, *terms(mission, contest)])
