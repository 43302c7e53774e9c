"""The rules in force, in words."""

from cosmos_gui.core.words import listed, points, tr
from cosmos_gui.universe.rules import (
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
    Span,
)


def scoring(rules: Rules, kind: Kind) -> str:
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
        case Crossing():
            text = tr("{points}, +{bonus} for each body its trail crosses, up to {most}")
            return text.format(points=rule.points, bonus=rule.bonus, most=rule.most)
        case Span():
            return tr("{points} for each full {per:g} mm of span", points=rule.points, per=rule.per)
        case Near():
            text, other = (
                tr("{points}, +{bonus} for each {other} within {within:g} mm, up to {most}"),
                _one(rules, rule.of),
            )
            return text.format(
                points=rule.points, bonus=rule.bonus, other=other, within=rule.within, most=rule.most
            )
        case Neighbour():
            text = tr("{points}, +{bonus} for each {other} your left neighbour has there, up to {most}")
            return text.format(
                points=rule.points, bonus=rule.bonus, other=_one(rules, rule.of), most=rule.most
            )
        case Majority():
            return tr("{points} each, and {bonus} for having the most", points=rule.points, bonus=rule.bonus)
        case Series():
            return tr(
                "{totals} in all, then +{further} each",
                totals=", ".join(map(str, rule.totals)),
                further=rule.further,
            )


def about_kind(rules: Rules, kind: Kind) -> str:
    size = (
        tr("{span:g} mm or more", span=kind.span)
        if kind.form == "belt"
        else tr("about {span:g} mm", span=kind.span)
    )
    return tr(
        "{name} ({size}): {scoring}. Source: {source}.",
        name=tr(kind.name),
        size=size,
        scoring=scoring(rules, kind),
        source=tr(kind.source),
    )


def variety(rules: Rules) -> str:
    scale = rules.variety.by_kinds
    return tr(
        "One star with {kinds} different kinds of planet adds {points}.",
        kinds=", ".join(str(number) for number, points in enumerate(scale, 1) if points) or "1",
        points=", ".join(str(points) for points in scale if points) or "0",
    )


def _one(rules: Rules, kind: str) -> str:
    return tr(rules.objects[kind].name).lower()


def _things(rules: Rules, objective: Objective) -> str:
    planets = {name for name, kind in rules.objects.items() if kind.form == "planet"}
    others, chosen = set(rules.objects) - planets, set(objective.of)
    if len(chosen) > 1 and chosen == planets:
        return tr("planets")
    if len(chosen) > 1 and chosen == others:
        return tr("objects (not planets)")
    if len(chosen) > 1 and chosen == others - {rules.dice.white}:
        return tr("blue or red objects")
    single = objective.count == 1 and objective.goal not in ("stars_with", "kinds", "span")
    return listed(
        _one(rules, name) if single else tr(rules.objects[name].plural).lower() for name in objective.of
    )


def goal(rules: Rules, objective: Objective) -> str:
    texts = {
        "total": tr("{count} {things}"),
        "in_one_quadrant": tr("{count} {things} in one quadrant"),
        "in_every_quadrant": tr("{count} {things} in every quadrant"),
        "quadrants": tr("{things} in {count} quadrants"),
        "around_one_star": tr("{count} {things} around one star"),
        "stars_with": tr("{things} around {count} different stars"),
        "kinds": tr("{count} kinds of {things}"),
        "span": tr("{things} spanning {count} mm in all"),
    }
    text = texts[objective.goal].format(count=objective.count, things=_things(rules, objective))
    return text[:1].upper() + text[1:]


def about_objective(rules: Rules, objective: Objective) -> str:
    return tr(
        "{name}: {goal}. {points} for all who get there first. Source: {source}.",
        name=tr(objective.name),
        goal=goal(rules, objective),
        points=points(objective.points),
        source=tr(objective.source),
    )


def about_die(die: str) -> str:
    if die == "white d4":
        return tr("The white die names the quadrant for a star.")
    if die == "green d6":
        return tr("The green die names a planet, to orbit any one of your stars.")
    return tr("The {colour} d6 names an object, and the {colour} d4 its quadrant.", colour=tr(die.split()[0]))
