"""Flaws in a rule set that still loads and plays, each traced to the line that causes it."""

import contextlib
from pathlib import Path

from cosmos_gui.core.schema import Key, Problem, RuleSet, dotted
from cosmos_gui.storage import changes, rules_file, yaml_tree
from cosmos_gui.storage.files import BadFile, decode, on_line, read_bytes
from cosmos_gui.table import rulebook
from cosmos_gui.table.games import GAMES

_MOST_SUSPECTS = 40


def flaws(rules: RuleSet) -> list[Problem]:
    """Quick enough to ask after every edit."""
    return [] if rulebook.is_edition(rules) else list(GAMES[rules.game].flaws(rules))


def warnings(rules: RuleSet, path: Path) -> list[str]:
    """Each flaw, under the key whose standard value would mend it, or else under its own."""
    found = flaws(rules)
    if not found:
        return []
    blamed = _blamed(rules, {key for key, _ in found})
    keys = [blamed.get(key, key) for key, _ in found]
    return [f"{_line(path, key)}{dotted(key)}: {text}" for key, (_, text) in zip(keys, found)]


def cautions(rules: RuleSet) -> list[str]:
    """What a table should know of a rule set that plays all the same."""
    return [f"{dotted(key)}: {text}" for key, text in GAMES[rules.game].cautions(rules)]


def _blamed(rules: RuleSet, flawed: set[Key]) -> dict[Key, Key]:
    data, base = rules_file.plain(rules), rules_file.plain(rulebook.base_of(rules))
    suspects = [path for path in changes.between(base, data) if path[-1] not in ("name", "source", "points")]
    blamed: dict[Key, Key] = {}
    for path in suspects[:_MOST_SUSPECTS]:
        with contextlib.suppress(BadFile):
            without = rules_file.restore(changes.applied(data, {path: changes.at(base, path)}), type(rules))
            blamed = dict.fromkeys(flawed - {key for key, _ in flaws(without)}, path) | blamed
        if blamed.keys() == flawed:
            return blamed
    # Two changes may each be enough to spoil it. Then any change that spoils the standard alone is named.
    for path in suspects[:_MOST_SUSPECTS]:
        with contextlib.suppress(BadFile):
            alone = rules_file.restore(changes.applied(base, {path: changes.at(data, path)}), type(rules))
            blamed = dict.fromkeys(flawed & {key for key, _ in flaws(alone)}, path) | blamed
    return blamed


def _line(path: Path, key: Key) -> str:
    try:
        node = yaml_tree.parse(decode(read_bytes(path, rulebook.MOST_MEGABYTES)))
    except BadFile:
        return ""
    for name in key:
        if not isinstance(node.value, dict) or name not in node.value:
            break
        node = node.value[name]
    return on_line(node.line, "")
