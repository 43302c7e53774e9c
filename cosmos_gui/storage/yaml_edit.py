"""Changing a few values in a YAML text. All the rest of it stays as it was, letter for letter."""

import textwrap
from collections import Counter
from typing import NamedTuple

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from cosmos_gui.core.words import tidy_id, tr
from cosmos_gui.storage import changes, yaml_tree
from cosmos_gui.storage.changes import Changes, Path
from cosmos_gui.storage.files import BadFile


class _Splice(NamedTuple):
    start: int
    end: int
    text: str = ""


def edited(text: str, wanted: Changes) -> str:
    text += "" if text.endswith("\n") else "\n"
    for path, value in wanted.items():
        try:
            text = _Document(text).with_value(path, value)
        except yaml.YAMLError as error:
            raise BadFile(
                tr("it cannot be edited in place: {problem}", problem=str(error).splitlines()[0])
            ) from error
    return text


class _Composer(yaml.SafeLoader):
    """Gives an alias a node of its own, which says where it stands."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.aliased: dict[Node, Node] = {}

    def compose_node(self, parent: Node | None, index: Node | int | None) -> Node:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        node = super().compose_node(parent, index)
        if isinstance(event, yaml.AliasEvent):
            alias = ScalarNode("alias", "")
            alias.start_mark, alias.end_mark = event.start_mark, event.end_mark
            self.aliased[alias] = node
            return alias
        return node


class _Document:
    def __init__(self, text: str) -> None:
        composer = _Composer(text)
        self._text, self._root, self._aliased = text, composer.get_single_node(), composer.aliased

    def with_value(self, path: Path, value: object) -> str:
        assert self._root
        said = _as_typed(yaml_tree.parse(self._text))
        splices = self._in_table(self._root, said, path, value)
        # An alias of something that goes is written out in full.
        for alias, target in self._aliased.items():
            if _covered(target, splices) and not _covered(alias, splices):
                splices.append(self._replaced(alias, self._copy(target)))
        text = self._text
        for start, end, new in sorted(splices, reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def _in_table(self, table: Node, said: object, path: Path, value: object) -> list[_Splice]:
        """`said` is what the table reads as, with all that it takes in through `<<`."""
        keys, name = [tidy_id(str(key.value)) for key, _ in table.value], path[0]
        before = changes.at(said, (name,))
        after = changes.applied({name: before}, {path: value}).get(name)
        if value is None and changes.at(said, path) is None:
            return []
        if after is None and name in keys and len(keys) > 1:
            return [self._removed(table, keys.index(name))]
        if after is None:
            assert isinstance(said, dict)
            return self._set(table, {key: inner for key, inner in said.items() if key != name})
        if name not in keys:
            return [self._added(table, {name: after})]
        node = table.value[keys.index(name)][1]
        if len(path) > 1 and isinstance(node, MappingNode):
            return self._in_table(node, before, path[1:], value)
        return self._set(node, after)

    def _set(self, node: Node, value: object) -> list[_Splice]:
        if isinstance(node, SequenceNode) and isinstance(value, list) and value:
            if len(value) == len(node.value) or not node.flow_style:
                return self._in_list(node, value)
        elif isinstance(node, MappingNode) and isinstance(value, dict) and value and not node.flow_style:
            first = node.value[0][0].start_mark
            return [_Splice(first.index, self._end(node), self._block(value, first.column).strip())]
        return [self._replaced(node, value)]

    def _in_list(self, row: Node, values: list[object]) -> list[_Splice]:
        items = row.value
        splices = [
            splice
            for item, value in zip(items, values)
            if _inline(self._copy(item)) != _inline(value)
            for splice in self._set(item, value)
        ]
        end = self._line_end(row)
        if len(values) < len(items):
            splices.append(_Splice(self._line_end(items[len(values) - 1]), end))
        elif more := values[len(items) :]:
            dash = self._text.rindex("-", 0, items[0].start_mark.index)
            margin = " " * (dash - self._text.rfind("\n", 0, dash) - 1)
            splices.append(_Splice(end, end, "".join(f"{margin}- {_inline(value)}\n" for value in more)))
        return splices

    def _replaced(self, node: Node, value: object) -> _Splice:
        start, end, text = node.start_mark.index, self._end(node), _inline(value)
        if isinstance(node, SequenceNode) and not node.flow_style:
            # A list's dashes may stand as far left as its key, where nothing else may.
            text = "  " + text
        return _Splice(start, end, " " * (start == end) + text)

    def _added(self, table: Node, entry: dict[str, object]) -> _Splice:
        if not _in_brackets(table):
            end = self._line_end(table)
            return _Splice(end, end, self._block(entry, table.value[0][0].start_mark.column))
        end = self._end(table.value[-1][1]) if table.value else table.end_mark.index - 1
        return _Splice(end, end, ", " * bool(table.value) + _inline(entry)[1:-1])

    def _removed(self, table: Node, index: int) -> _Splice:
        entries = table.value
        key, node = entries[index]
        if not _in_brackets(table):
            return _Splice(key.start_mark.index - key.start_mark.column, self._line_end(node))
        if index:
            return _Splice(self._end(entries[index - 1][1]), self._end(node))
        return _Splice(key.start_mark.index, entries[1][0].start_mark.index)

    def _end(self, node: Node) -> int:
        """A block's own mark lies past the comments that follow it."""
        if isinstance(node, ScalarNode) or _in_brackets(node):
            start = node.start_mark.index
            return start + len(self._text[start : node.end_mark.index].rstrip())
        return self._end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])

    def _line_end(self, node: Node) -> int:
        return self._text.index("\n", self._end(node)) + 1

    def _copy(self, node: Node) -> object:
        node = self._aliased.get(node, node)
        if isinstance(node, MappingNode):
            return {self._copy(key): self._copy(inner) for key, inner in node.value}
        return list(map(self._copy, node.value)) if isinstance(node, SequenceNode) else _Typed(node.value)

    def _block(self, table: dict[str, object], column: int) -> str:
        """Indented as the file's own tables are."""
        lines = self._text.splitlines()
        depths = (len(line) - len(line.lstrip(" ")) for line in lines if line.lstrip()[:1].isalpha())
        step = next((depth for depth in depths if depth > 1), 2)
        return textwrap.indent(_dumped(table, in_brackets=False, step=step), " " * column)


def _in_brackets(node: Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and bool(node.flow_style)


def _covered(node: Node, splices: list[_Splice]) -> bool:
    return any(start <= node.start_mark.index < end for start, end, _ in splices)


class _Typed(str):
    """A value as the file has it, which is written again without quotes if it can be."""


def _as_typed(node: yaml_tree.YamlNode) -> object:
    if isinstance(node.value, dict):
        return {key: _as_typed(inner) for key, inner in node.value.items()}
    return list(map(_as_typed, node.value)) if isinstance(node.value, list) else _Typed(node.value)


class _Writer(yaml.SafeDumper):
    def represent_data(self, data: object) -> Node:
        if isinstance(data, _Typed):
            tag = self.resolve(ScalarNode, data, (True, False))  # type: ignore[no-untyped-call]
            return ScalarNode(tag, str(data))
        if isinstance(data, list):
            return SequenceNode(
                "tag:yaml.org,2002:seq", list(map(self.represent_data, data)), flow_style=True
            )
        if isinstance(data, str) and not data.isprintable():
            return ScalarNode("tag:yaml.org,2002:str", data, style='"')
        return super().represent_data(int(data) if isinstance(data, float) and data.is_integer() else data)

    def ignore_aliases(self, data: object) -> bool:
        return True


def _dumped(value: object, in_brackets: bool, step: int = 2) -> str:
    return yaml.dump(
        value,
        Dumper=_Writer,
        default_flow_style=in_brackets,
        indent=step,
        width=2**30,
        allow_unicode=True,
        sort_keys=False,
    )


def _inline(value: object) -> str:
    """On one line, and quoted so that it can stand between brackets too."""
    return _dumped([value], in_brackets=True).strip()[1:-1]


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
