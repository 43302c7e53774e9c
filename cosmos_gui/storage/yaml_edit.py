"""Changing a few values in a YAML text, and leaving its comments, order and spelling as they were."""

import io
import warnings
from collections import Counter

import yaml

from cosmos_gui.core.words import tidy_id
from cosmos_gui.storage.changes import Changes, Path
from cosmos_gui.storage.files import BadFile


def edited(text: str, changes: Changes) -> str:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    editor, written = YAML(), io.StringIO()
    editor.preserve_quotes, editor.width = True, 4096
    editor.indent(mapping=_indent(text), sequence=_indent(text) + 2, offset=_indent(text))
    try:
        with warnings.catch_warnings(action="ignore"):
            document = editor.load(text)
        for path, value in changes.items():
            _put(document, path, value)
        editor.dump(document, written)
    except (YAMLError, ValueError) as error:
        raise BadFile(f"it cannot be edited in place: {str(error).splitlines()[0]}") from error
    return written.getvalue()


def _indent(text: str) -> int:
    depths = (len(line) - len(line.lstrip(" ")) for line in text.splitlines() if line.lstrip()[:1].isalpha())
    return next((depth for depth in depths if depth > 1), 2)


def _put(table: dict[object, object], path: Path, value: object) -> None:
    key = next((key for key in table if tidy_id(str(key)) == path[0]), path[0])
    if len(path) == 1:
        if value is None:
            table.pop(key, None)
        else:
            table[key] = _styled(value)
    elif isinstance(inner := table.get(key), dict):
        if not _owns(table, key, inner):
            inner = table[key] = dict(inner)
        _put(inner, path[1:], value)
    elif value is not None:
        table[key] = inner = {}
        _put(inner, path[1:], value)


def _owns(table: dict[object, object], key: object, inner: dict[object, object]) -> bool:
    """False for a table that is only an alias here, and must be copied before it is changed."""
    from ruamel.yaml.comments import CommentedMap

    if not (isinstance(table, CommentedMap) and isinstance(inner, CommentedMap)):
        return not isinstance(inner, CommentedMap)
    return key in dict(table.non_merged_items()) and inner.lc.line >= table.lc.key(key)[0]


def _styled(value: object) -> object:
    """Lists go on one line, in brackets."""
    from ruamel.yaml.comments import CommentedSeq

    if isinstance(value, dict):
        return {key: _styled(inner) for key, inner in value.items()}
    if isinstance(value, list):
        row = CommentedSeq(map(_styled, value))
        row.fa.set_flow_style()
        return row
    return int(value) if isinstance(value, float) and value.is_integer() else value


def comments(text: str) -> list[str]:
    """Every comment: all that follows a # which is not inside a value."""
    found, start = [], 0
    for token in yaml.scan(text, yaml.SafeLoader):
        between = text[start : token.start_mark.index]
        found += [line[line.index("#") :].rstrip() for line in between.splitlines() if "#" in line]
        start = max(start, token.end_mark.index)
    return found


def with_comments_of(old: str, new: str) -> str:
    """The new text, and at its end any comment of the old that went with an entry."""
    lost = Counter(comments(old)) - Counter(comments(new))
    return new + "".join(f"{comment}\n" for comment in lost.elements())
