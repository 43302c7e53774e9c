"""A rule set being edited. Every edit goes through the reader of rules files, so both judge alike."""

import re
import typing
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cosmos_gui.core import rules_file
from cosmos_gui.core.files import BadFile
from cosmos_gui.core.schema import Rule, RuleSet, field_types, unwrap
from cosmos_gui.core.words import label
from cosmos_gui.core.yaml_tree import Node

Key = tuple[str, ...]
Value = str | list[str]


class Setting(NamedTuple):
    key: Key
    name: str
    value: Value
    choices: tuple[str, ...] = ()


class RulesDraft:
    def __init__(self, rules: RuleSet, path: Path | None) -> None:
        self.rules, self.path, self.saved = rules, path, rules
        self.problem = ""
        # Edits that do not hold yet. Two lists may have to change together.
        self._pending: dict[Key, Value] = {}

    def at(self, key: Key) -> Any:
        found: Any = self.rules
        for name in key:
            found = found[name] if isinstance(found, dict) else getattr(found, name)
        return found

    def chapters(self) -> dict[str, list[Key]]:
        """The rules by heading: each collection of cards, and all the rest."""
        chapters: dict[str, list[Key]] = {"general": []}
        for name in field_types(type(self.rules)):
            value = self.at((name,))
            if isinstance(value, Rule):
                chapters["general"].append((name,))
            elif isinstance(value, dict) and all(isinstance(entry, Rule) for entry in value.values()):
                chapters[name] = [(name, entry) for entry in value]
        return {name: keys for name, keys in chapters.items() if keys}

    def settings(self, key: Key, prefix: str = "") -> Iterator[Setting]:
        rule = self.at(key)
        for name, hint in (
            field_types(type(rule)).items() if isinstance(rule, Rule) else dict.fromkeys(rule, int).items()
        ):
            value, bare, inner = self.at((*key, name)), unwrap(hint)[0], (*key, name)
            if isinstance(value, Rule | dict):
                yield from self.settings(inner, f"{label(name)}: ")
            elif name != "source":
                choices = (
                    typing.get_args(bare)
                    if typing.get_origin(bare) is Literal
                    else ("yes", "no")
                    if bare is bool
                    else ()
                )
                yield Setting(inner, prefix + label(name), self._pending.get(inner, _written(value)), choices)

    def enter(self, key: Key, value: Value) -> None:
        if isinstance(value, str) and isinstance(self.at(key), tuple):
            value = [word for word in re.split(r"[,;\s]+", value) if word]
        self._pending[key] = value
        root: dict[str, Any] = {}
        for path, text in self._pending.items():
            branch = root
            for name in path[:-1]:
                branch = branch.setdefault(name, Node(1, {})).value
            branch[path[-1]] = Node(
                1, text.strip() if isinstance(text, str) else [Node(1, word) for word in text]
            )
        try:
            self.rules = rules_file.read(Node(1, root), type(self.rules), rules_file.plain(self.rules))
        except BadFile as error:
            self.problem = str(error).removeprefix("line 1: ")
        else:
            self._pending, self.problem = {}, ""

    def copy(self, key: Key) -> Key:
        """Add a card like an existing one."""
        data, (chapter, name) = rules_file.plain(self.rules), key
        number = next(n for n in range(2, 9999) if f"{name[:50]}_{n}" not in data[chapter])
        card = data[chapter][name]
        data[chapter][f"{name[:50]}_{number}"] = card | {
            "name": f"{card['name'][:70]} {number}",
            "source": "custom",
        }
        self.rules = rules_file.restore(data, type(self.rules))
        return chapter, f"{name[:50]}_{number}"


def _written(value: Any) -> Value:
    if isinstance(value, tuple):
        return [str(item) for item in value]
    return (
        ("yes" if value else "no")
        if isinstance(value, bool)
        else f"{value:g}"
        if isinstance(value, float)
        else str(value)
    )
