"""YAML as a tree of text with line numbers. Types come from the schema, never from YAML's guesses."""

from dataclasses import dataclass

import yaml

from cosmos_gui.core.words import tidy_id, tr
from cosmos_gui.storage.files import MOST_NESTING, BadFile, on_line, too_deep

MOST_VALUES = 100_000


@dataclass
class YamlNode:
    line: int
    value: "str | list[YamlNode] | dict[str, YamlNode]"
    size: int = 1


def parse(text: str) -> YamlNode:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    if control := yaml.reader.Reader.NON_PRINTABLE.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise BadFile(
            on_line(line, tr("YAML does not allow the character {character}", character=repr(control[0])))
        )
    try:
        return _Reader(loader(text)).document()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        number = mark.line if mark else 0
        if "\t" in "".join(text.split("\n")[number : number + 1]):
            raise BadFile(on_line(number + 1, tr("YAML does not allow a tab here. Use spaces"))) from error
        for near, row in list(enumerate(text.split("\n"), 1))[max(number - 1, 0) : number + 1]:
            if row.startswith("```"):
                raise BadFile(on_line(near, tr("take out the lines of ``` that were copied too"))) from error
            if ":\u00a0" in row or row.lstrip(" ").startswith("\u00a0"):
                raise BadFile(on_line(near, tr("this has a no-break space. Type a plain one"))) from error
        if "nesting depth" in str(error.problem):  # The scanner's own limit, met while it looks ahead.
            raise BadFile(on_line(number + 1, too_deep())) from error
        context = f" ({error.context})" if error.context else ""
        raise BadFile(on_line(number + 1, f"{error.problem}{context}")) from error
    except yaml.YAMLError as error:
        raise BadFile(tr("this is not YAML text: {problem}", problem=str(error).splitlines()[0])) from error


class _Reader:
    def __init__(self, events: yaml.SafeLoader) -> None:
        self._events = events
        self._anchors: dict[str, YamlNode] = {}
        self._values = 0

    def document(self) -> YamlNode:
        self._next()
        if not isinstance(self._next(), yaml.DocumentStartEvent):
            raise BadFile(tr("the file is empty"))
        root = self._node(0)
        self._next()
        after = self._next()
        if not isinstance(after, yaml.StreamEndEvent):
            raise BadFile(
                on_line(_line(after), tr("a rules file holds one document, and a second starts here"))
            )
        return root

    def _next(self) -> yaml.Event:
        return self._events.get_event()  # type: ignore[no-untyped-call]

    def _before(self, end: type[yaml.Event]) -> bool:
        if self._events.check_event(end):
            self._next()
            return False
        return True

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > MOST_VALUES:
            raise BadFile(
                on_line(
                    line, tr("past the limit of {most:,} values, with aliases written out", most=MOST_VALUES)
                )
            )

    def _node(self, depth: int) -> YamlNode:
        event, before = self._next(), self._values
        line, anchor = _line(event), getattr(event, "anchor", None)
        if isinstance(event, yaml.AliasEvent):
            if anchor not in self._anchors:
                raise BadFile(on_line(line, tr("the alias *{anchor} names nothing above it", anchor=anchor)))
            self._count(self._anchors[anchor].size, line)
            return YamlNode(line, self._anchors[anchor].value)
        self._count(1, line)
        if isinstance(event, yaml.ScalarEvent):
            # Long text counts for more, or its aliases would be a bomb of their own.
            self._count(len(event.value) // 100, line)
            node = YamlNode(line, event.value.strip())
        elif depth >= MOST_NESTING:
            raise BadFile(on_line(line, too_deep()))
        elif isinstance(event, yaml.SequenceStartEvent):
            items = []
            while self._before(yaml.SequenceEndEvent):
                items.append(self._node(depth + 1))
            node = YamlNode(line, items)
        else:
            node = YamlNode(line, self._mapping(depth + 1))
        node.size = self._values - before
        if anchor:
            self._anchors[anchor] = node
        return node

    def _mapping(self, depth: int) -> dict[str, YamlNode]:
        entries: dict[str, YamlNode] = {}
        while self._before(yaml.MappingEndEvent):
            key = self._node(depth)
            if not isinstance(key.value, str):
                raise BadFile(on_line(key.line, tr("a key must be a word")))
            name = tidy_id(key.value)
            if name in entries:
                raise BadFile(
                    on_line(
                        key.line,
                        tr(
                            "'{name}' is given twice, first on line {first}",
                            name=name,
                            first=entries[name].line,
                        ),
                    )
                )
            entries[name] = YamlNode(key.line, self._node(depth).value)
        return _merged(entries)


def _merged(entries: dict[str, YamlNode]) -> dict[str, YamlNode]:
    """YAML's `<<` key. What a table says itself wins, and then the earlier of the tables that it takes in."""
    if (merge := entries.pop("<<", None)) is None:
        return entries
    taken: dict[str, YamlNode] = {}
    for table in merge.value if isinstance(merge.value, list) else [merge]:
        if not isinstance(table.value, dict):
            raise BadFile(
                on_line(merge.line, tr("'<<' takes in a table, such as *name, or a list of tables"))
            )
        taken = table.value | taken
    return taken | entries


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
