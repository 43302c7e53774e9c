"""The rules of Twinkle in a few paragraphs, with the numbers in force, and its options in New game."""

from cosmos_gui.core.words import label, listed, tr
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.rules import Mission, Rules

Paragraphs = list[tuple[str, str]]  # Each with its heading.


def course(rules: Rules) -> Paragraphs:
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


def scoring(rules: Rules) -> Paragraphs:
    """For each colour, and then for twinkles."""
    sources = {colour: kind.source for colour, kind in rules.kinds.items()} | {
        "twinkle": rules.twinkle.source
    }
    return [
        (f"{label(name)} · {tr(source)}", wording.scoring(rules, name)) for name, source in sources.items()
    ]


def mission(card: Mission) -> tuple[str, str]:
    title = tr(card.name) if card.tier == "ungraded" else f"{tr(card.name)} · {wording.tiers()[card.tier]}"
    return title, tr("{goal}. Alone, the par is {par}.", goal=wording.goal(card), par=card.par)


def options(rules: Rules) -> dict[str, tuple[str, str]]:
    """The name and the explanation of each."""
    return {
        "missions": (tr("Missions"), tr("So many, drawn at random.")),
        "fewer_colours": (
            tr("Fewer colours"),
            tr("Only {spare} more colours than players.", spare=rules.options.spare_colours),
        ),
        "catch_up": (tr("Catch-up turns"), tr("Whoever had to pass takes further turns at the end.")),
    }


def chosen_missions(rules: Rules, chosen: tuple[str, ...]) -> tuple[str, str]:
    """The button that opens the deck, and its explanation."""
    if not chosen:
        return tr("Choose…"), tr("Choose the missions yourselves.")
    return tr("{count} chosen", count=len(chosen)), listed(tr(rules.missions[name].name) for name in chosen)


def shortcuts() -> list[tuple[str, str]]:
    return [
        (tr("Space"), tr("Pick the die in focus")),
        (tr("Enter"), tr("Roll the three picked dice, or place one")),
        ("k87", tr("Editor: a black d8 that shows 7. Colours: y b k r g p")),
        (tr("Arrows"), tr("Select a star. Shift adds, Ctrl moves")),
        (tr("Enter, M"), tr("Change the die; its menu")),
        ("L, X, I", tr("Link it elsewhere, cut its link, insert above it")),
        ("Ctrl+A, Ctrl+B", tr("Select all, or the branch")),
        ("Ctrl+C, X, V, D", tr("Copy, cut, paste, duplicate")),
        (tr("Delete"), tr("Delete. With Shift, the whole branch")),
        ("+, -, F, T", tr("Zoom, fit, tidy")),
        ("W", tr("What is the best I could have done?")),
        ("N", tr("The next player")),
    ]
