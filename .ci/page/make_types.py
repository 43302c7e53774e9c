"""Writes the types of all that a phone gets and sends, from the structs themselves, for tsc."""

import importlib
import json
import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path

from msgspec import inspect as types

from cosmos_gui.present.commands import Command
from cosmos_gui.present.presenter import Presenter
from cosmos_gui.present.screen import KeyLine, Picture, Screen, ScreenPart
from cosmos_gui.present.studio.commands import StudioCommand
from cosmos_gui.web.server.feed import Mark, Status

PACKAGES = ("cosmos_gui.present", "cosmos_gui.web.views")
PLAIN = {
    types.StrType: "string",
    types.IntType: "number",
    types.FloatType: "number",
    types.BoolType: "boolean",
    types.NoneType: "null",
}
# What these fields held, before their pictures were given keys.
BEFORE_KEYS = {(Status, "rules"): types.type_info(tuple[KeyLine, ...])}
PREAMBLE = """\
// Made by .ci/page/make_types.py.
/** x, y and perhaps pressure. */
export type Point = number[];
/** Left, top, width and height. */
export type Box = [number, number, number, number];
"""


def descendants(base: type) -> Iterator[type]:
    for child in base.__subclasses__():
        yield child
        yield from descendants(child)


class Declarations:
    def __init__(self) -> None:
        self.written: dict[str, str] = {}

    def of(self, kind: types.Type) -> str:
        match kind:
            case types.Metadata():
                return self.of(kind.type)
            case types.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case types.UnionType():
                return " | ".join(dict.fromkeys(map(self.of, kind.types)))
            case types.CollectionType():
                return f"({self.of(kind.item_type)})[]"
            case types.TupleType():
                return f"[{', '.join(map(self.of, kind.item_types))}]"
            case types.DictType():
                return f"Record<string, {self.of(kind.value_type)}>"
            case types.CustomType() if kind.cls is Picture:
                return "string"
            case types.StructType():
                return "Command" if kind.cls is Command else self._struct(kind)
        if type(kind) not in PLAIN:
            raise TypeError(f"The page needs an exact type, and cannot be sent {kind}")
        return PLAIN[type(kind)]

    def _struct(self, kind: types.StructType) -> str:
        name, sent = kind.cls.__name__, issubclass(kind.cls, Command)
        if name not in self.written:
            self.written[name] = ""
            lines = [f"{kind.tag_field}: {json.dumps(kind.tag)}"] if kind.tag else []
            for field in kind.fields:
                optional = "?" if sent and not field.required else ""
                # A command is checked when it arrives, so any list of numbers may stand for a point.
                written = self.of(BEFORE_KEYS.get((kind.cls, field.name), field.type))
                written = written.replace("[number, number]", "number[]") if sent else written
                lines.append(f"{json.dumps(field.encode_name)}{optional}: {written}")
            self.written[name] = f"export interface {name} {{ {'; '.join(lines)} }}\n"
        return name


def declarations() -> str:
    for package in map(importlib.import_module, PACKAGES):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    found = Declarations()
    structs = [found.of(types.type_info(each)) for each in descendants(ScreenPart) if each is not Screen]
    for beside_the_parts in (Status, Mark):
        found.of(types.type_info(beside_the_parts))
    unions = (presenter.commands for presenter in descendants(Presenter))
    commands = dict.fromkeys(found.of(types.type_info(union)) for union in unions)
    commands[found.of(types.type_info(StudioCommand))] = None
    parts = " & ".join(name for name in structs if name.endswith("Parts"))
    return "".join(
        [
            PREAMBLE,
            *found.written.values(),
            f"export type Command = {' | '.join(commands)};\n",
            f"export type Parts = {parts};\n",
            f"export interface Structs {{ {'; '.join(f'{name}: {name}' for name in structs)} }}\n",
        ]
    )


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.parent.mkdir(exist_ok=True)
    target.write_text(declarations(), "utf-8")
