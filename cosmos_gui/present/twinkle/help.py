"""The rules of Twinkle in a few paragraphs, with the numbers in force, and its options in New game."""

from cosmos_gui.core.schema import source_name
from cosmos_gui.core.words import label, listed, tr, tr_count, tr_in
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.rules import Mission, Rules

Paragraphs = list[tuple[str, str]]  # Each with its heading.


def course(rules: Rules) -> Paragraphs:
    return [
        (
            tr("Draft"),
            tr_count(
                "In the only round, take a d8 at the value it shows, or roll any three dice and keep one."
                " If one of them fits, you must place it.",
                "In each of {count} rounds, take a d8 at the value it shows, or roll any three dice and "
                "keep one. If one of them fits, you must place it.",
                rules.play.rounds,
            ),
        ),
        (
            tr("Grow"),
            tr_count(
                "Hang the die from a starting star or from one of your dice. A star has 1 branch at most,"
                " and a die must show less than its parent.",
                "Hang the die from a starting star or from one of your dice. A star has {count} branches "
                "at most, and a die must show less than its parent.",
                rules.play.branches,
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


def scoring(rules: Rules) -> Paragraphs:
    """For each colour, and then for twinkles."""
    sources = {colour: kind.source for colour, kind in rules.kinds.items()} | {
        "twinkle": rules.twinkle.source
    }
    return [
        (f"{label(name)} · {source_name(source)}", wording.scoring(rules, name))
        for name, source in sources.items()
    ]


def mission(card: Mission) -> tuple[str, str]:
    title = card.title if card.tier == "ungraded" else f"{card.title} · {wording.tiers()[card.tier]}"
    return title, tr("{goal}. Alone, the par is {par}.", goal=wording.goal(card), par=card.par)


def options(rules: Rules) -> dict[str, tuple[str, str]]:
    """The name and the explanation of each."""
    return {
        "missions": (tr("Missions"), tr("So many, drawn at random.")),
        "fewer_colours": (
            tr("Fewer colours"),
            tr_count(
                "Only 1 more colour than players.",
                "Only {count} more colours than players.",
                rules.options.spare_colours,
            ),
        ),
        "catch_up": (tr("Catch-up turns"), tr("Whoever had to pass takes further turns at the end.")),
    }


def chosen_missions(rules: Rules, chosen: tuple[str, ...]) -> tuple[str, str]:
    """The button that opens the deck, and its explanation."""
    if not chosen:
        return tr("Choose…"), tr("Choose the missions yourselves.")
    return tr_count("1 chosen", "{count} chosen", len(chosen)), listed(
        rules.missions[name].title for name in chosen
    )


def shortcuts() -> list[tuple[str, str]]:
    return [
        (tr_in("keyboard", "Space"), tr("Pick the die in focus")),
        (tr_in("keyboard", "Enter"), tr("Roll the three picked dice, or place one")),
        ("k87", tr("Editor: a black d8 that shows 7. Colours: y b k r g p")),
        (tr("Arrows"), tr("Select a star. Shift adds, Ctrl moves")),
        (tr("Enter, M"), tr("Change the die; its menu")),
        ("L, X, I", tr("Link it elsewhere, cut its link, insert above it")),
        ("Ctrl+A, Ctrl+B", tr("Select all, or the branch")),
        ("Ctrl+C, X, V, D", tr("Copy, cut, paste, duplicate")),
        (tr_in("keyboard", "Delete"), tr("Delete. With Shift, the whole branch")),
        ("+, -, F, T", tr("Zoom, fit, tidy")),
        ("W", tr("What is the best I could have done?")),
        ("N", tr("The next player")),
    ]
