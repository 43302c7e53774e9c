"""What a table chooses before a game of Dice with the Universe."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cosmos_gui.core.words import tr, tr_count, tr_in
from cosmos_gui.present import pace
from cosmos_gui.universe.engine.rules import Rules


class OptionLine(NamedTuple):
    name: str
    text: str
    about: str
    choices: dict[Any, str] | None = None  # Without them, it is a switch.


def sorts_of_seat() -> dict[str, str]:
    """Besides the usual one."""
    return {"young": tr("Young astronomer"), "paper": tr("On paper")}


def lines(rules: Rules, people: int, voting: bool) -> Iterator[OptionLine]:
    if rules.deals_key:
        keys = {"dealt": tr("Dealt for this game"), "familiar": tr("The familiar six")}
        about = tr("A dealt key has the comet, the belt and four others, so no two games are alike.")
        yield OptionLine("key", tr("Objects"), about, keys)
    lengths = {
        "full": tr("Full"),
        "quick": tr_count("Quick: 1\u00a0round", "Quick: {count}\u00a0rounds", rules.length.quick_rounds),
        "fixed": tr_count("Fixed: 1\u00a0round", "Fixed: {count}\u00a0rounds", rules.length.solo_rounds),
    }
    about = tr("Objectives end a full or quick game. A fixed game plays every round.")
    yield OptionLine("length", tr("Length"), about, lengths)
    about = tr("More objectives make a longer game. Alone, the usual game ends with the first one.")
    yield OptionLine(
        "extra",
        tr("Objectives"),
        about,
        {0: tr_in("number of objectives", "Usual"), 1: "+1", 2: "+2", 4: "+4"},
    )
    about = tr("For each round. At zero, a drawing that has its place is played, and others pass.")
    yield OptionLine("clock", tr("Clock"), about, pace.clock_choices())
    about = tr("No curtain. Everyone's sheet, as it stood at the roll, stays in view.")
    yield OptionLine("open_table", tr("Open table"), about)
    about = tr_count(
        "The best-looking universe gains 1 point. Bots stay off the ballot, so it takes three "
        "people for a real choice.",
        "The best-looking universe gains {count} points. Bots stay off the ballot, so it takes "
        "three people for a real choice.",
        rules.play.vote_points,
    )
    yield OptionLine("vote", _vote(people, voting), about)


def _vote(people: int, voting: bool) -> str:
    if not voting or people > 2:
        return tr("Vote for the best-looking")
    if people == 2:
        return tr("Vote for the best-looking · with two people it hardly matters")
    return tr("Vote for the best-looking · too few people")
