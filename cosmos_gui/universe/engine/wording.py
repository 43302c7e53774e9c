"""The rules in force, in words."""

from typing import Literal, NamedTuple

from cosmos_gui.core.phrases import colour_name, phrases_listed
from cosmos_gui.core.words import capital, listed, points, tr, tr_count
from cosmos_gui.universe.engine import composed_wording
from cosmos_gui.universe.engine.rules import (
    Between,
    Company,
    Condition,
    Counted,
    Crossing,
    Each,
    Kind,
    Majority,
    Near,
    Neighbour,
    Objective,
    Orbit,
    Rules,
    Series,
    Sets,
    Span,
    Zone,
)


class Question(NamedTuple):
    """What a paper player is asked about the object just drawn. A yes is 1, and goes in `Placed.told`."""

    text: str
    answer: Literal["star", "count", "yes"]
    most: int = 1  # A higher count scores no more.


def _nth(number: int) -> str:
    # Translators: An ordinal that goes with "orbit", as in "a star's 1st orbit".
    names = {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd")}
    return names.get(number) or tr("{number}th", number=number)


def zone(rule: Zone) -> str:
    first, last = _nth(rule.first), _nth(rule.last)
    if rule.first == rule.last:
        return tr("a star's {nth} orbit", nth=first)
    if rule.last == rule.first + 1:
        return tr("a star's {first} or {last} orbit", first=first, last=last)
    return tr("a star's {first} to {last} orbit", first=first, last=last)


def scoring(rules: Rules, kind: Kind) -> str:
    """The line on an object's card."""
    if kind.counts_as:
        other = phrases_listed(rules.objects[name].one for name in kind.counts_as)
        return tr("{scoring}. Counts as one {thing}", scoring=_own_points(rules, kind), thing=other)
    return _own_points(rules, kind)


def _own_points(rules: Rules, kind: Kind) -> str:
    match rule := kind.scoring:
        case Each():
            return points(rule.points)
        case Orbit():
            *inner, rest = rule.by_orbit
            if not inner:
                return points(rest)
            if len(inner) == 1:
                return tr("{inner} in a star's first orbit, else\u00a0{rest}", inner=inner[0], rest=rest)
            each = inner[0] if len(set(inner)) == 1 else listed(inner)
            return tr(
                "{inner} in a star's first {count} orbits, else\u00a0{rest}",
                inner=each,
                count=len(inner),
                rest=rest,
            )
        case Zone():
            return tr(
                "{points}, +{bonus} in the mild zone: {zone}",
                points=rule.points,
                bonus=rule.bonus,
                zone=zone(rule),
            )
        case Between():
            return tr(
                "{points}, +{bonus} if drawn between two objects in its quadrant",
                points=rule.points,
                bonus=rule.bonus,
            )
        case Company():
            return tr(
                "{points}, +{bonus} for each {thing} in its quadrant, up\u00a0to\u00a0{most}",
                points=rule.points,
                bonus=rule.bonus,
                thing=rules.objects[rule.of].one,
                most=rule.most,
            )
        case Crossing():
            said = {"points": rule.points, "bonus": rule.bonus, "most": rule.most}
            if rule.when_drawn:
                return tr(
                    "{points}, +{bonus} for each object its trail crosses, up\u00a0to\u00a0{most}", **said
                )
            return tr("{points}, +{bonus} for each body its trail crosses, up\u00a0to\u00a0{most}", **said)
        case Span():
            return tr("{points} for each full {per:g} mm of span", points=rule.points, per=rule.per)
        case Near():
            return tr(
                "{points}, +{bonus} for each {thing} within {within:g} mm, up\u00a0to\u00a0{most}",
                points=rule.points,
                bonus=rule.bonus,
                thing=rules.objects[rule.of].one,
                within=rule.within,
                most=rule.most,
            )
        case Neighbour():
            return tr(
                "{points}, +{bonus} for each {thing} your left neighbour has there, up\u00a0to\u00a0{most}",
                points=rule.points,
                bonus=rule.bonus,
                thing=rules.objects[rule.of].one,
                most=rule.most,
            )
        case Counted():
            return composed_wording.counted(rules, kind, rule)
        case Sets():
            return composed_wording.sets(rules, kind, rule)
        case Majority() if rule.second:
            return tr(
                "{points} each, {bonus} for having the most, and {second} for second place",
                points=rule.points,
                bonus=rule.bonus,
                second=rule.second,
            )
        case Majority():
            return tr("{points} each, and {bonus} for having the most", points=rule.points, bonus=rule.bonus)
        case Series():
            return tr(
                "{totals} in all, then +{further} each",
                totals=", ".join(map(str, rule.totals)),
                further=rule.further,
            )


def question(rules: Rules, kind: Kind) -> Question | None:
    """The one thing about an object that the dice do not tell, if its score or an objective needs it."""
    if kind.form == "planet":
        return Question(tr("Around which star?"), "star")
    match rule := kind.scoring:
        case Between():
            return Question(tr("Does it run between two objects that no other belt parts?"), "yes")
        case Crossing():
            return Question(tr("How many objects does its trail cross?"), "count", _bonuses(rule))
        case Near():
            several = rules.objects[rule.of].several
            text = tr("How many {things} are within {within:g} mm?", things=several, within=rule.within)
            return Question(text, "count", _bonuses(rule))
        case Counted() if rule.when_drawn:
            text = tr("How many {things}?", things=composed_wording.several_counted(rules, rule))
            return Question(text, "count", max(rule.table[-1][0], 12 * rule.repeats))
        case Span():
            most = int(rules.sheet.size / 2 * 2**0.5 // rule.per)
            return Question(tr("How many full {per:g} mm does it span?", per=rule.per), "count", most)
    return None


def _bonuses(rule: Crossing | Near) -> int:
    return max(-((rule.points - rule.most) // rule.bonus), 0) if rule.bonus else 0


def drawing_rules(rules: Rules) -> dict[str, str]:
    """Every drawing rule in a line. Those for one form of object are under that form's name."""
    curves, kinds = rules.curves, rules.in_play.values()
    ring = (
        tr("A planet sits on a round or gently oval ring, around one star and its earlier orbits.")
        if curves.round_rings
        else tr("A planet sits on a ring of any shape, around one star and its earlier orbits.")
    )
    gap = (
        tr("Rings keep their distance, and may cross quadrant lines. Nothing else goes inside.")
        if curves.ring_clearance
        else tr("A ring touches nothing, and may cross quadrant lines. Nothing else goes inside.")
    )
    trail = (
        tr("A comet runs from one side of its quadrant to the opposite one, straight or in one gentle curve.")
        if curves.gentle_trails
        else tr(
            "A comet runs from one side of its quadrant to the opposite one, in {most:g} mm at most.",
            most=rules.paths.trail_length,
        )
    )
    lines = {
        "size": tr("Draw each object like its picture on the key, and about as large."),
        "quadrant": tr("It lies wholly inside the quadrant that was rolled."),
        "overlap": tr("Nothing overlaps, except comet trails, which may cross anything."),
        "planet": ring,
        "orbit": gap,
        "comet": trail,
        "belt": tr("A belt is a line of rocks of any shape, as wide as on the key and at least as long."),
    }
    if rules.sizes.core:
        lines["core"] = tr(
            "No shape saves room: each object also holds a round space, nearly as wide as its picture."
        )
    blocks = {kind.scoring.blocks for kind in kinds if isinstance(kind.scoring, Between)}
    if "earned" in blocks:
        lines["between"] = tr(
            "A belt is between two objects if it cuts the line that joins their middles,"
            " and no earlier belt scored by that line. Planets and belts do not count."
        )
    elif blocks:
        lines["between"] = tr(
            "A belt is between two objects if it cuts the line that joins their middles,"
            " and no other belt does. Planets and belts do not count."
        )
    return lines


def about_kind(rules: Rules, kind: Kind) -> str:
    size = (
        tr("{span:g} mm or more", span=kind.span)
        if kind.form == "belt"
        else tr("about {span:g} mm", span=kind.span)
    )
    said = {"name": kind.title, "size": size, "scoring": scoring(rules, kind)}
    if isinstance(kind.scoring, Counted) and kind.scoring.when_drawn:
        return tr("{name} ({size}): {scoring}. Count them as you draw it.", **said)
    return tr("{name} ({size}): {scoring}.", **said)


def variety(rules: Rules) -> str:
    scale = rules.variety.by_kinds
    # Translators: Two rows of numbers, as in "2, 3, 4 different kinds of planet adds 1, 3, 7".
    return tr(
        "One star with {kinds} different kinds of planet adds {points}.",
        kinds=", ".join(str(number) for number, points in enumerate(scale, 1) if points) or "1",
        points=", ".join(str(points) for points in scale if points) or "0",
    )


def _condition(rules: Rules, condition: Condition) -> str:
    count = condition.count
    several = composed_wording.things(rules, condition.of, many=True, either=condition.goal == "none")
    one = composed_wording.things(rules, condition.of, many=False)
    amount = composed_wording.amount(count, one if count == 1 else several)
    match condition.goal:
        case "total":
            return str(amount)
        case "in_one_quadrant":
            # Translators: An objective's goal. {amount} is such as "1 star" or "3 stars".
            return tr("{amount} in one quadrant", amount=amount)
        case "in_every_quadrant":
            return tr("{amount} in every quadrant", amount=amount)
        case "around_one_star":
            return tr("{amount} around one star", amount=amount)
        case "quadrants":
            return tr_count("{things} in 1 quadrant", "{things} in {count} quadrants", count, things=several)
        case "stars_with":
            return tr_count(
                "{things} around 1 star", "{things} around {count} different stars", count, things=several
            )
        case "kinds":
            return tr_count("1 kind of {things}", "{count} kinds of {things}", count, things=several)
        case "span":
            return tr("{things} spanning {count} mm in all", count=count, things=several)
    return tr("no {things}", things=several)


def goal(rules: Rules, objective: Objective) -> str:
    text = listed(_condition(rules, condition) for condition in objective.conditions)
    return capital(tr("{goal} at the end", goal=text) if objective.at_the_end else text)


def prizes(objective: Objective) -> str:
    if objective.at_the_end:
        return tr("{points} for all who manage it.", points=points(objective.points))
    if objective.later:
        return tr(
            "{points} for all who get there first, and {later} for those who come later.",
            points=points(objective.points),
            later=objective.later,
        )
    return tr("{points} for all who get there first.", points=points(objective.points))


def about_objective(rules: Rules, objective: Objective) -> str:
    return tr(
        "{name}: {goal}. {prizes}",
        name=objective.title,
        goal=goal(rules, objective),
        prizes=prizes(objective),
    )


def about_die(die: str) -> str:
    if die == "white d4":
        return tr("The white die names the quadrant for a star.")
    if die == "green d6":
        return tr("The green die names a planet, to orbit any one of your stars.")
    return tr(
        "The {colour} d6 names an object, and the {colour} d4 its quadrant.",
        colour=colour_name(die.split()[0]),
    )
