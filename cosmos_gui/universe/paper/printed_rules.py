"""The rules in force, as a table with its laptop shut needs them."""

from cosmos_gui.core.phrases import phrase, phrases_listed, shape_name
from cosmos_gui.core.words import Phrase, label, listed, tr, tr_count, tr_in
from cosmos_gui.universe.engine import composed_wording, wording
from cosmos_gui.universe.engine.rules import Between, Counted, Crossing, Kind, Majority, Rules, Sets

Lines = list[tuple[str, str]]  # Each is a word or two, and the rule that they lead.


def _led(sentence: str) -> tuple[str, str]:
    """A sentence whose first words, between stars, are its lead."""
    lead, star, rest = sentence.removeprefix("*").partition("*")
    return (lead, rest.strip()) if star else ("", sentence)


def key(rules: Rules) -> dict[str, Kind]:
    """The objects that are printed. A pool's others are no part of this game."""
    return rules.in_play if rules.key.pool else rules.objects


def which_key(rules: Rules) -> str:
    """Each part of a kit says it, so that two kits are not mixed. Empty if there is one key."""
    if not rules.deals_key:
        return ""
    if not rules.key.dealt:
        return tr("The familiar key")
    dealt = (kind.title for name, kind in rules.in_play.items() if name in rules.key.pool)
    return tr("Dealt key: {objects}", objects=listed(dealt))


def scores_when_drawn(kind: Kind) -> bool:
    rule = kind.scoring
    return isinstance(rule, Between) or (isinstance(rule, Crossing | Counted) and rule.when_drawn)


def faces(rules: Rules, name: str) -> list[tuple[list[str], str]]:
    """The dice that bring an object, with their faces. Dice that agree are named together."""
    dice = rules.dice
    found: dict[str, list[str]] = {shape_name(4): ["white"]} if name == dice.white else {}
    for colour, table in (("green", dice.green), ("blue", dice.blue), ("red", dice.red)):
        if numbers := " ".join(str(face) for face, kind in enumerate(table, 1) if kind == name):
            found.setdefault(numbers, []).append(colour)
    return [(colours, numbers) for numbers, colours in found.items()]


def drawing(rules: Rules) -> Lines:
    leads = {
        "size": tr("Size."),
        # Translators: A noun: where an object goes.
        "quadrant": tr("Place."),
        # Translators: Free space on the sheet.
        "overlap": tr("Room."),
        "planet": tr("Planets."),
        "orbit": tr("Orbits."),
        "comet": tr("Trails."),
        "belt": tr("Belts."),
        "between": tr("Between."),
        "core": tr("Core."),
    }
    lines = wording.drawing_rules(rules)
    if "core" in lines:
        lines["core"] = tr(
            "However thin you draw it, an object also takes up its dashed circle on the key. "
            "That must fit too, and nothing may enter it."
        )
    return [(leads.get(name, ""), text) for name, text in lines.items()]


def on_one_page(rules: Rules) -> list[tuple[str, Lines]]:
    def scoring(at_once: bool) -> Lines:
        kinds = (kind for kind in key(rules).values() if scores_when_drawn(kind) == at_once)
        return [(f"{kind.title}.", f"{wording.scoring(rules, kind)}.") for kind in kinds]

    sections = [
        (tr_in("heading of rules", "Play"), _play(rules)),
        (tr_in("heading of rules", "Drawing"), drawing(rules)),
        (tr("Scoring when drawn: write the points beside it"), scoring(True)),
        (tr("Scoring, on the finished sheets"), [*scoring(False), *_fine_points(rules)]),
        (tr("Playing alone"), _alone(rules)),
    ]
    return [(title, lines) for title, lines in sections if lines]


def _fine_points(rules: Rules) -> Lines:
    """What a card's one line has no room for."""
    lines, scorings = (
        [(tr("Systems."), wording.variety(rules))],
        [kind.scoring for kind in key(rules).values()],
    )
    if any(isinstance(rule, Majority) and rule.second for rule in scorings):
        # Translators: First and second place, for having the most.
        lines.append((tr("Places."), tr("All who tie share a place. The next highest count is second.")))
    if any(isinstance(rule, Sets) for rule in scorings):
        lines.append((tr("Pairs and sets."), tr("No object is in two of one sort.")))
    by_quadrant = (
        rule.of if isinstance(rule, Counted) else rule.partners
        for rule in scorings
        if isinstance(rule, Counted | Sets) and "quadrant" in rule.where
    )
    if any(rules.objects[name].form == "planet" for names in by_quadrant for name in rules.kinds(names)):
        # Translators: The words between stars are bold. They must come first, and be followed by a space.
        lines.append(_led(tr("*A planet* is counted in its star's quadrant.")))
    return lines


def _play(rules: Rules) -> Lines:
    always = [rules.objectives[name].title for name in rules.deck("always")]
    cards = [rules.objectives[name] for name in (*rules.deck("always"), *rules.deck("sometimes"))]
    more = tr("one random objective for each player")
    if any(card.tables != "any" for card in cards):
        more = tr("one random objective for each player, of those that suit your number")
    scored = [tr("Everyone scores each face-up objective that they meet. Then turn those face down.")]
    scored += [tr("One with a later prize still pays that, once to each.")] * any(
        card.later for card in cards
    )
    scored += [tr("One that says 'at the end' waits until then.")] * any(card.at_the_end for card in cards)
    return [
        _led(
            tr(
                "*You need* a page and a pencil each, and six dice: "
                "a white d4, a green d6, and a d6 and d4 in both blue and red."
            ),
        ),
        (
            tr("Set up."),
            tr(
                "Lay out {cards}, face up. Everyone may draw one star in any quadrant.",
                cards=listed([*always, more]),
            ),
        ),
        _led(tr("*1. Roll* all six dice onto the dice aid. Take turns to roll, clockwise.")),
        _led(
            tr(
                "*2. Draw,* all at once, one of the four: the star, the planet, the blue object or the "
                "red. You may pass. Look at other sheets only between your drawing and the next roll."
            ),
        ),
        (tr("3. Objectives."), " ".join(scored)),
        _led(
            tr(
                "*The end* comes with {count} or fewer objectives face up, or after round {last}.",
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
        _led(tr("*The winner* has the highest total. A tie is a shared win.")),
    ]


def _alone(rules: Rules) -> Lines:
    def amounts(counts: dict[str, int]) -> Phrase:
        kinds = ((rules.objects[name], count) for name, count in counts.items())
        return phrases_listed(
            composed_wording.amount(count, kind.one if count == 1 else kind.several) for kind, count in kinds
        )

    solo, rival = rules.solo, []
    in_all, in_each = (
        {name: count for name, count in counts.items() if count and name in key(rules)}
        for counts in (solo.rival_in_all, solo.rival_in_each_quadrant)
    )
    if in_all:
        rival.append(phrase("objects", "{amount} in all", amount=amounts(in_all)))
    if in_each:
        rival.append(phrase("objects", "{amount} in each quadrant", amount=amounts(in_each)))
    ranks = ", ".join(
        f"{label(name)}\u00a0{least}" for name, least in sorted(solo.ranks.items(), key=lambda rank: rank[1])
    )
    rounds = rules.length.solo_rounds
    return [
        _led(
            tr("*Your rival* has {things}.", things=phrases_listed(rival))
            if rival
            else tr("*Your rival* has an empty sheet.")
        ),
        _led(
            tr_count(
                "*Ranks,* after 1 round: {ranks}.",
                "*Ranks,* after {count} rounds: {ranks}.",
                rounds,
                ranks=ranks,
            )
        ),
    ]
