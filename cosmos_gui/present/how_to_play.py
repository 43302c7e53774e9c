"""Each game's rules in a few pictured lines, for those who wait in the lobby and for the menu."""

from collections.abc import Callable, Iterator
from typing import Any

from cosmos_gui.core.words import tr, tr_count
from cosmos_gui.present.screen import KeyLine, Picture
from cosmos_gui.table.games import TWINKLE, UNIVERSE
from cosmos_gui.twinkle.engine import rules as twinkle
from cosmos_gui.universe.engine import rules as universe
from cosmos_gui.universe.engine.game import Universe


def how_to_play(rules: Any, state: Any = None) -> tuple[KeyLine, ...]:
    """With the state of a game that has begun, the lines have its own length and vote."""
    lines = _LINES.get(rules.game)
    return tuple(lines(rules, state)) if lines else ()


def _universe(rules: universe.Rules, state: Universe | None) -> Iterator[KeyLine]:
    yield KeyLine(
        tr("One roll for everybody"),
        tr("The dice offer four cards. Pick one, and draw it on your own sheet, in secret."),
        Picture("die", "blue d6", 3),
    )
    yield KeyLine(
        tr("Room runs out"),
        tr("It goes in the quadrant that the card names, and must not overlap what is there."),
        Picture("icon", "room"),
    )
    yield KeyLine(
        tr("Everything scores"),
        tr("Each card says how. The highest total wins."),
        Picture("object", rules.dice.white),
    )
    yield KeyLine(
        tr("Objectives are a race"),
        tr("Whoever meets one first takes its points. Those who come later get less, or nothing."),
        Picture("icon", "crown"),
    )
    yield KeyLine(tr("How it ends"), _universe_ends(rules, state), Picture("icon", "history"))
    if state and state.deal.vote:
        yield KeyLine(tr("A vote for the best-looking universe"), vote_worth(rules), Picture("icon", "tick"))


def _universe_ends(rules: universe.Rules, state: Universe | None) -> str:
    last, left = state.last_round if state else rules.length.rounds, rules.play.ends_with_face_up
    if state and state.deal.fixed_length:
        return tr("The game ends after round {last}.", last=last)
    if not left:
        return tr("It ends as soon as every objective is won, or else after round {last}.", last=last)
    return tr_count(
        "It ends as soon as only one objective is left, or else after round {last}.",
        "It ends as soon as only {count} objectives are left, or else after round {last}.",
        left,
        last=last,
    )


def vote_worth(rules: universe.Rules) -> str:
    return tr_count(
        "The favourite gains 1 point.",
        "The favourite gains {count} points.",
        rules.play.vote_points,
    )


def _twinkle(rules: twinkle.Rules, state: object) -> Iterator[KeyLine]:
    yield KeyLine(
        tr("One die a turn"),
        tr("Roll any three dice and keep one, or take a d8 at the value that it shows."),
        Picture("die", "blue d8", 5),
    )
    yield KeyLine(
        tr("Grow your sky"),
        tr_count(
            "Hang it from a star that shows more. A star has 1 branch at most.",
            "Hang it from a star that shows more. A star has {count} branches at most.",
            rules.play.branches,
        ),
        Picture("icon", "link"),
    )
    yield KeyLine(
        tr("Every colour scores"),
        tr("Each does so in its own way, which the key gives. The highest total wins."),
        Picture("die", "red d12", 9),
    )
    yield KeyLine(
        tr("Missions are a contest"),
        tr("If any are dealt, each goes to whoever does it best, once the game is over."),
        Picture("icon", "crown"),
    )
    yield KeyLine(
        tr("How it ends"),
        tr("The game ends after round {last}.", last=rules.play.rounds),
        Picture("icon", "history"),
    )


_LINES: dict[str, Callable[[Any, Any], Iterator[KeyLine]]] = {
    UNIVERSE.name: _universe,
    TWINKLE.name: _twinkle,
}
