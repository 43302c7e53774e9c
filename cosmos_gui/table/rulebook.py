"""Rule sets: each game's editions, those of format 1, and the player's own."""

import functools
import json
from pathlib import Path
from typing import Any

import msgspec

from cosmos_gui.core.schema import RuleSet
from cosmos_gui.core.words import listed, suggestion, tidy_id, tr
from cosmos_gui.storage import rules_file, yaml_tree
from cosmos_gui.storage.files import BadFile, decode, file_name, on_line, read_bytes
from cosmos_gui.storage.folders import resource, user_folder
from cosmos_gui.table.games import GAMES, UNIVERSE

MOST_MEGABYTES = 1
_NEWEST = 99
# The files in assets/ that hold a game's `pictures`, by the edition that brought each.
_PICTURES = {UNIVERSE.name: {1: "key.json", 3: "key-3.json"}}


def _tree(path: Path) -> yaml_tree.YamlNode:
    return yaml_tree.parse(decode(read_bytes(path, MOST_MEGABYTES)))


def _art(game: str, number: int) -> dict[str, Any]:
    files = [resource("assets", name) for since, name in _PICTURES.get(game, {}).items() if since <= number]
    pictures = {name: lines for file in files for name, lines in json.loads(file.read_bytes()).items()}
    return {"pictures": pictures} if pictures else {}


@functools.cache
def _shipped(game: str, number: int = _NEWEST) -> Any:
    folders = () if number == _NEWEST else (f"edition-{number}",)
    tree = _tree(resource("rules", *folders, f"{game}.yaml"))
    return rules_file.read(tree, GAMES[game].rules, _art(game, number))


def standard(game: str) -> Any:
    """The newest edition, which new games use."""
    return _shipped(game)


def edition(game: str, number: int) -> Any:
    """An edition, counted from 1. One from a later Cosmos is taken for the newest."""
    return standard(game) if number >= standard(game).edition else _shipped(game, number)


def editions(game: str) -> list[Any]:
    """Every edition of a game, the newest first."""
    return [edition(game, number) for number in range(standard(game).edition, 0, -1)]


def base_of(rules: RuleSet) -> Any:
    """The edition that a rule set's changes are laid over."""
    return edition(rules.game, rules.edition)


def is_edition(rules: RuleSet) -> bool:
    """Whether a rule set changes nothing but its edition's name. Old saves call the first one "Standard"."""
    base = base_of(rules)
    return bool(msgspec.structs.replace(rules.undealt(), name=base.name) == base)


@functools.cache
def of_format_1(game: str) -> Any:
    """The rules of a saved game that carries none. They never change."""
    return rules_file.restore(
        json.loads(resource("rules", "format-1", f"{game}.json").read_bytes()), GAMES[game].rules
    )


def default_name(path: Path) -> str:
    """What a rule set is called if its file does not say."""
    return path.stem[:80].encode("utf-8", "replace").decode()


def load(path: Path, game: str | None = None) -> Any:
    return read(decode(read_bytes(path, MOST_MEGABYTES)), default_name(path), game)


def read(text: str, called: str, game: str | None = None) -> Any:
    """A rules file's text, laid over the edition that it names, or else over the first."""
    tree = yaml_tree.parse(text)
    if not isinstance(tree.value, dict):
        raise BadFile(on_line(tree.line, tr("a rules file is made of 'key: value' lines")))
    named = tree.value.get("game")
    if named:
        name = tidy_id(named.value)[:60] if isinstance(named.value, str) else ""
        if name not in GAMES:
            raise BadFile(
                on_line(
                    named.line,
                    tr(
                        "game: there is no game '{name}'. {advice}", name=name, advice=suggestion(name, GAMES)
                    ),
                )
            )
        if game and name != game:
            raise BadFile(
                on_line(named.line, tr("game: these rules are for {name}, not {game}", name=name, game=game))
            )
        game = name
    elif game is None:
        raise BadFile(
            on_line(tree.line, tr("'game' is missing. Add 'game: {choices}'", choices=listed(GAMES, "or")))
        )
    base = _edition_named(game, tree.value.get("edition"))
    return rules_file.read(tree, GAMES[game].rules, rules_file.plain(base) | {"name": called})


def _edition_named(game: str, named: yaml_tree.YamlNode | None) -> Any:
    if named is None:
        return edition(game, 1)
    known = {str(rules.edition): rules for rules in editions(game)}
    text = named.value.strip().removesuffix(".0") if isinstance(named.value, str) else ""
    if text not in known:
        choices = listed((f"{number} ({rules.title})" for number, rules in reversed(known.items())), "or")
        raise BadFile(
            on_line(
                named.line,
                tr(
                    "edition: this Cosmos has no edition '{text}'. Use {choices}.",
                    text=text[:60],
                    choices=choices,
                ),
            )
        )
    return known[text]


def folder() -> Path:
    return user_folder("rules")


def house_sets() -> dict[Path, RuleSet | BadFile]:
    """Every rules file in the player's folder, or what is wrong with it."""
    found: dict[Path, RuleSet | BadFile] = {}
    for path in sorted(folder().glob("*")):
        if path.suffix.lower() in (".yaml", ".yml"):
            try:
                found[path] = load(path)
            except BadFile as error:
                found[path] = error
    return found


def path_for(rules: RuleSet) -> Path:
    return folder() / f"{file_name(rules.name)} ({rules.game}).yaml"
