"""The differences between two rule sets, as plain data: to list, to apply, and to merge."""

from collections.abc import Mapping

Path = tuple[str, ...]
# A new value for each path. None, which no rule can hold, takes the entry out.
Changes = dict[Path, object]


def between(old: Mapping[str, object], new: Mapping[str, object]) -> Changes:
    found: Changes = {(key,): None for key in old if key not in new}
    for key, value in new.items():
        before = old.get(key)
        # One kind of scoring shares no meaning with another, so a change of kind replaces the whole.
        if isinstance(value, dict) and isinstance(before, dict) and value.get("kind") == before.get("kind"):
            found |= {(key, *path): inner for path, inner in between(before, value).items()}
        elif value != before:
            found[key,] = value
    return found


def applied(data: Mapping[str, object], changes: Changes) -> dict[str, object]:
    result = dict(data)
    for (key, *rest), value in changes.items():
        if rest:
            inner = result.get(key)
            result[key] = applied(inner if isinstance(inner, dict) else {}, {tuple(rest): value})
        elif value is None:
            result.pop(key, None)
        else:
            result[key] = value
    return result


def at(data: object, path: Path) -> object:
    for key in path:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def overlap(first: Path, second: Path) -> bool:
    return first[: len(second)] == second[: len(first)]
