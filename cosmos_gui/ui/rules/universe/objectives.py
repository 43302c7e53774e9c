"""An objective's form: its conditions, a line each, and its prizes."""

from typing import Any

from cosmos_gui.core.schema import Key
from cosmos_gui.core.words import tr
from cosmos_gui.storage import rules_file
from cosmos_gui.storage.changes import Changes, Path
from cosmos_gui.table import rulebook
from cosmos_gui.ui.rules.forms import Choice, FormSetting, Number, Press
from cosmos_gui.ui.rules.universe import things, words
from cosmos_gui.universe.engine.rules import Condition, Rules

_MOST_ALSO = 3
_ORBITING = ("around_one_star", "stars_with")


def form(rules: Rules, name: str) -> list[FormSetting]:
    entry, card = ("objectives", name), rules.objectives[name]
    dealt = {"always": tr("In every game"), "sometimes": tr("In the deck"), "never": tr("Left out")}
    tables = {"any": tr("Any table"), "duel": tr("1 or 2 players"), "larger": tr("3 or more players")}
    later = tr("For those who meet it after the first have. With 0, they get nothing.")
    suits = tr("Other tables are dealt it only if their own cards run out.")
    also = [rules_file.plain(condition) for condition in card.also]
    settings = [
        FormSetting((*entry, "name"), tr("Name"), "words", 6),
        FormSetting((*entry, "points"), tr("Points"), width=3),
        FormSetting((*entry, "later"), tr("For latecomers"), width=3, about=later),
        *_condition(rules, entry, tr("Goal"), card.conditions[0], 4),
    ]
    for at, condition in enumerate(card.also):
        removing = Press([*also[:at], *also[at + 1 :]], f"remove:{at}", "clear")
        settings += _condition(rules, (*entry, "also", at), tr("And"), condition, 3)
        settings.append(FormSetting((*entry, "also"), tr("Take this condition away"), removing, 1))
    if len(also) < _MOST_ALSO:
        adding = Press([*also, rules_file.plain(Condition("total", (rules.dice.white,)))], "add")
        settings.append(FormSetting((*entry, "also"), tr("And another condition"), adding, 5))
    return [
        *settings,
        FormSetting((*entry, "dealt"), tr("Dealt"), Choice(dealt, "buttons"), 8),
        FormSetting((*entry, "tables"), tr("Suits"), Choice(tables), about=suits),
    ]


def _condition(rules: Rules, key: Key, name: str, condition: Condition, last: int) -> list[FormSetting]:
    goal = FormSetting((*key, "goal"), name, Choice(words.goals()), 5)
    ticks = things.ticks(rules, condition.goal in _ORBITING)
    if condition.goal == "none":
        return [goal, FormSetting((*key, "of"), tr("What counts"), ticks, last + 3)]
    count = FormSetting((*key, "count"), tr("How many"), Number("mm" if condition.goal == "span" else ""), 3)
    return [goal, count, FormSetting((*key, "of"), tr("What counts"), ticks, last)]


def _suited(rules: Rules, condition: dict[str, Any]) -> dict[str, Any]:
    """With what its goal can count."""
    if condition["goal"] == "none":
        return condition | {"count": 1}
    if condition["goal"] in _ORBITING:
        planets = things.ticks(rules, planets_only=True).options
        return condition | {"of": [name for name in condition["of"] if name in planets] or ["any_planet"]}
    return condition


def changed(rules: Rules, name: str, key: Path, value: object) -> Changes:
    entry = ("objectives", name)
    if key == ("also",) and isinstance(value, list):
        return {(*entry, "also"): [_suited(rules, condition) for condition in value]}
    if key == ("goal",):
        first = _suited(rules, rules_file.plain(rules.objectives[name].conditions[0]) | {"goal": value})
        return {(*entry, part): new for part, new in first.items()}
    return {(*entry, *key): value}


def without(rules: Rules, gone: str) -> Changes:
    """A card with nothing left to count goes back to what the edition has there."""
    edits: Changes = {}
    for name, card in rules.objectives.items():
        first, *also = (
            rules_file.plain(part) | {"of": things.without(gone, part.of)} for part in card.conditions
        )
        if first["of"]:
            edits["objectives", name, "of"] = first["of"]
            edits["objectives", name, "also"] = [part for part in also if part["of"]]
        else:
            standard = rulebook.base_of(rules).objectives.get(name)
            edits["objectives", name] = standard and rules_file.plain(standard)
    return edits
