"""New game's options, as the flags of `cosmos host`."""

import argparse
from typing import Any

from cosmos_gui.core.definition import Options
from cosmos_gui.core.words import suggestion, tidy_id
from cosmos_gui.table.games import TWINKLE, UNIVERSE
from cosmos_gui.table.record import Setup
from cosmos_gui.twinkle.definition import TwinkleOptions
from cosmos_gui.twinkle.engine.rules import Rules as TwinkleRules
from cosmos_gui.universe.definition import UniverseOptions

_FLAGS = {
    UNIVERSE.name: ("vote", "length", "objectives", "open_table", "key", "clock"),
    TWINKLE.name: ("missions", "fewer_colours", "catch_up"),
}


class Mistake(Exception):
    """Its arguments are what is at fault, and why."""


def _given(arguments: argparse.Namespace) -> list[tuple[str, str]]:
    """Each flag that was given, and the game that it is for."""
    return [
        (f"--{name.replace('_', '-')}", game)
        for game, names in _FLAGS.items()
        for name in names
        if getattr(arguments, name) is not None
    ]


def refuse_for_a_file(arguments: argparse.Namespace) -> None:
    for flag, _ in _given(arguments):
        raise Mistake(flag, "a saved game keeps the options that it began with")


def chosen(name: str, rules: Any, people: int, arguments: argparse.Namespace) -> tuple[Setup, Options | None]:
    for flag, game in _given(arguments):
        if game != name:
            raise Mistake(flag, f"that is an option of {game}, and this game is {name}")
    choosers = {UNIVERSE.name: _universe, TWINKLE.name: _twinkle}
    return choosers[name](rules, people, arguments) if name in choosers else (Setup(), None)


def _twinkle(rules: Any, people: int, arguments: argparse.Namespace) -> tuple[Setup, Options]:
    missions = _missions(rules, arguments.missions)
    return Setup(), TwinkleOptions(missions, bool(arguments.fewer_colours), arguments.catch_up)


def _universe(rules: Any, people: int, arguments: argparse.Namespace) -> tuple[Setup, Options]:
    if arguments.vote and people < 2:
        raise Mistake("--vote", "bots stay off the ballot, so a vote takes two people or more")
    if arguments.key == "dealt" and not rules.deals_key:
        raise Mistake("--key", "these rules have one key only, so none can be dealt")
    options = UniverseOptions.of_length(
        rules,
        arguments.length or "full",
        extra=arguments.objectives or 0,
        vote=bool(arguments.vote),
        key=arguments.key or "dealt",
    )
    return Setup(open_table=bool(arguments.open_table), clock=arguments.clock or 0), options


def _missions(rules: TwinkleRules, text: str | None) -> int | tuple[str, ...]:
    if text is None:
        return TwinkleOptions().missions
    ids = tuple(dict.fromkeys(tidy_id(word).replace(" ", "_") for word in text.split(",") if word.strip()))
    number = text.strip().isdecimal() and len(text) < 9
    if (int(text) if number else len(ids)) > rules.play.most_missions:
        raise Mistake("--missions", f"a game has {rules.play.most_missions} at most")
    if number:
        return int(text)
    for unknown in (each for each in ids or ("",) if each not in rules.missions):
        raise Mistake("--missions", f"there is no mission '{unknown}'. {suggestion(unknown, rules.missions)}")
    return ids
