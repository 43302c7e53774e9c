"""The names in our own rules files, for the catalogue. Any other name was typed by a player."""

import typing
from collections.abc import Iterator

from cosmos_gui.core.schema import field_types
from cosmos_gui.core.words import heading_of
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import TWINKLE, UNIVERSE
from cosmos_gui.twinkle.engine import wording as twinkle_words
from cosmos_gui.universe.engine import wording as universe_words
from cosmos_gui.universe.engine.rules import Kind

_NOUN = "With its forms, spelt as inside a sentence. Alone, it is given a capital."


def messages() -> Iterator[tuple[str, str, str]]:
    """Each name's context, text and note. Where editions differ, the note is of the newest."""
    found: dict[tuple[str, str], str] = {}
    for context, text, note in _names():
        found.setdefault((context, text), note)
    return ((context, text, note) for (context, text), note in found.items())


def _names() -> Iterator[tuple[str, str, str]]:
    for game in (UNIVERSE, TWINKLE):
        for rules in (*rulebook.editions(game.name), rulebook.of_format_1(game.name)):
            yield "rules", rules.name, "The name of an edition of the rules."
            for rank in rules.solo.ranks:
                yield "label", heading_of(rank), "A rank for a solo game's score."
            for category in rules.all_categories if game is UNIVERSE else rules.categories:
                yield "label", heading_of(category), "A line of the score sheet."
            yield from _of_universe(rules) if game is UNIVERSE else _of_twinkle(rules)
    for look in typing.get_args(field_types(Kind)["looks"]):
        yield "label", heading_of(look), "What a drawing should look like."


def _of_universe(rules: typing.Any) -> Iterator[tuple[str, str, str]]:
    for kind in rules.objects.values():
        yield "object", kind.name, _NOUN
        yield "objects", kind.plural, _NOUN
    for card in rules.objectives.values():
        yield "objective", card.name, f"A card's title. {universe_words.goal(rules, card)}."
    for picture in rules.pictures:
        yield "label", heading_of(picture), "A picture that an object can borrow."
    for rule in universe_words.drawing_rules(rules):
        yield "label", heading_of(rule), "The heading of a rule for drawing."


def _of_twinkle(rules: typing.Any) -> Iterator[tuple[str, str, str]]:
    for mission in rules.missions.values():
        yield "mission", mission.name, f"A card's title. {twinkle_words.goal(mission)}."
