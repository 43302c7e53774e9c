"""A rules file laid over a base rule set, with the line and key of any mistake."""

import re
import typing
from typing import Any, Literal, NoReturn, TypeVar

import msgspec

from cosmos_gui.core.schema import Key, Rule, RuleSet, dotted, field_types, unwrap, variants
from cosmos_gui.core.words import suggestion, tidy_id, tr, tr_count
from cosmos_gui.storage.files import BadFile, on_line
from cosmos_gui.storage.yaml_tree import YamlNode

R = TypeVar("R", bound=RuleSet)
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def plain(rules: Rule) -> dict[str, Any]:
    return msgspec.json.decode(msgspec.json.encode(rules))


def read(tree: YamlNode, schema: type[R], base: dict[str, Any]) -> R:
    overlay = _Overlay()
    tree, base = overlay.without_shorthands(tree, schema, base)
    rules = msgspec.convert(overlay.value(tree, schema, base, ()), schema)
    for key, problem in rules.problems():
        overlay.fail(key, problem)
    return rules


def restore(data: object, schema: type[R]) -> R:
    """A whole rule set, as a saved game or the rules screen holds it."""
    try:
        rules = msgspec.convert(_spelled_out(data, schema), schema)
    except msgspec.ValidationError as error:
        raise BadFile(f"rules: {error}") from error
    for key, problem in rules.problems():
        raise BadFile(f"rules: {dotted(key)}: {problem}")
    return rules


def _spelled_out(data: object, schema: type[RuleSet]) -> object:
    if not isinstance(data, dict):
        return data
    data = dict(data)
    for name, released in schema.shorthands().items():
        group, keys = data.get(name), released.__struct_fields__
        if isinstance(group, dict) and group.keys() & set(keys):
            short = msgspec.convert({key: group[key] for key in keys if key in group}, type(released))
            for key, problem in short.problems():
                raise BadFile(f"rules: {dotted((name, *key))}: {problem}")
            data[name] = short.spelled_out() | {key: group[key] for key in group if key not in keys}
    return data


class _Overlay:
    def __init__(self) -> None:
        self._lines: dict[Key, int] = {}
        self._known: dict[Key, list[str]] = {}
        self._also: dict[Key, tuple[str, ...]] = {}

    def fail(self, key: Key, problem: str) -> NoReturn:
        written = key
        while written not in self._lines:
            written = written[:-1]
        where = f"{dotted(key)}: " if key else ""
        raise BadFile(on_line(self._lines[written], f"{where}{problem}"))

    def without_shorthands(
        self, tree: YamlNode, schema: type[RuleSet], base: dict[str, Any]
    ) -> tuple[YamlNode, dict[str, Any]]:
        """The tree less its shorthand keys, and the base with what they say."""
        if not isinstance(tree.value, dict):
            return tree, base
        groups, base = dict(tree.value), dict(base)
        for name, released in schema.shorthands().items():
            group, keys = groups.get(name), released.__struct_fields__
            if group is None or not isinstance(group.value, dict):
                continue
            self._also[name,] = keys
            if written := {key: item for key, item in group.value.items() if key in keys}:
                values = self.value(YamlNode(group.line, written), type(released), plain(released), (name,))
                short = msgspec.convert(values, type(released))
                for key, problem in short.problems():
                    self.fail((name, *key), problem)
                if short != released:
                    base[name] = base.get(name, {}) | short.spelled_out() | {"source": "custom"}
                groups[name] = YamlNode(group.line, {k: v for k, v in group.value.items() if k not in keys})
        return YamlNode(tree.line, groups), base

    def value(self, node: YamlNode, hint: Any, base: Any, key: Key) -> Any:
        self._lines[key] = node.line
        bare, meta = unwrap(hint)
        origin, arguments = typing.get_origin(bare), typing.get_args(bare)
        if origin is tuple:
            return self._sequence(node, arguments, meta, key)
        if origin is Literal or bare in (int, float, bool, str):
            return self._scalar(node, hint, key)
        if not isinstance(node.value, dict):
            self.fail(key, tr("expected 'key: value' lines here"))
        base = base or {}
        if origin is dict:
            self._known[key] = list(base)
            for name, item in node.value.items():
                self.value(YamlNode(item.line, name), arguments[0], None, (*key, name))
            return base | {
                name: self.value(item, arguments[1], base.get(name), (*key, name))
                for name, item in node.value.items()
            }
        if kinds := variants(bare):
            return self._variant(dict(node.value), kinds, base, key)
        return self._struct(node.value, bare, base, key)

    def _variant(self, entries: dict[str, YamlNode], kinds: dict[str, Any], base: Any, key: Key) -> Any:
        kind = base.get("kind")
        if "kind" in entries:
            kind = self.value(entries.pop("kind"), Literal[tuple(kinds)], None, (*key, "kind"))
        if kind is None:
            self.fail(key, tr("'kind' is missing. Use one of: {choices}.", choices=", ".join(kinds)))
        return self._struct(entries, kinds[kind], base if kind == base.get("kind") else {"kind": kind}, key)

    def _struct(self, entries: dict[str, YamlNode], struct: Any, base: dict[str, Any], key: Key) -> Any:
        fields, merged = field_types(struct), dict(base)
        for name, item in entries.items():
            if name not in fields:
                self._lines[*key, name] = item.line
                advice = tr("Write decimals with a point, as in 1.5.") if name.isdigit() else ""
                known = (*fields, *self._also.get(key, ()))
                self.fail((*key, name), tr("unknown key. {advice}", advice=advice or suggestion(name, known)))
            merged[name] = self.value(item, fields[name], base.get(name), (*key, name))
        for field in msgspec.structs.fields(struct):
            if field.required and field.name not in merged:
                self.fail(key, self._missing(field.name, key, base))
        if "source" in fields and "source" not in entries and merged != base:
            merged["source"] = "custom"
        return merged

    def _missing(self, name: str, key: Key, base: dict[str, Any]) -> str:
        """A misspelt id looks like a new entry that lacks its fields."""
        siblings = self._known.get(key[:-1]) if key and not base else None
        if not siblings:
            return tr("'{name}' is missing", name=name)
        advice = suggestion(str(key[-1]), siblings)
        return tr(
            "'{name}' is missing, or '{id}' is misspelt. {advice}", name=name, id=key[-1], advice=advice
        )

    def _sequence(
        self, node: YamlNode, arguments: tuple[Any, ...], meta: msgspec.Meta, key: Key
    ) -> list[Any]:
        if not isinstance(node.value, list):
            self.fail(key, tr("expected a list in square brackets"))
        least, most = meta.min_length or 0, meta.max_length or len(node.value)
        if arguments[-1] is not Ellipsis:
            least = most = len(arguments)
        if not least <= len(node.value) <= most:
            has = len(node.value)
            if least == most:
                self.fail(
                    key,
                    tr_count(
                        "needs 1 entry, and has {has}", "needs {count} entries, and has {has}", least, has=has
                    ),
                )
            if has < least:
                self.fail(
                    key,
                    tr_count(
                        "needs at least 1 entry, and has {has}",
                        "needs at least {count} entries, and has {has}",
                        least,
                        has=has,
                    ),
                )
            self.fail(
                key,
                tr_count(
                    "needs at most 1 entry, and has {has}",
                    "needs at most {count} entries, and has {has}",
                    most,
                    has=has,
                ),
            )
        return [self.value(item, arguments[0], None, (*key, n)) for n, item in enumerate(node.value, 1)]

    def _scalar(self, node: YamlNode, hint: Any, key: Key) -> Any:
        bare, meta = unwrap(hint)
        text = node.value
        if not isinstance(text, str):
            self.fail(key, tr("expected a single value"))
        if not text:
            self.fail(key, tr("has no value (a value that starts with # needs quotes)"))
        if bare in (int, float):
            return self._number(text, bare, meta, key)
        if bare is not str:
            choices = _TRUTH if bare is bool else {choice: choice for choice in typing.get_args(bare)}
            if tidy_id(text) not in choices:
                self.fail(
                    key,
                    tr(
                        "'{text}' is not allowed. {advice}",
                        text=text[:60],
                        advice=suggestion(tidy_id(text), choices),
                    ),
                )
            return choices[tidy_id(text)]
        if len(text) > (meta.max_length or len(text)):
            self.fail(key, tr("is longer than {most} characters", most=meta.max_length))
        if meta.pattern and not re.search(meta.pattern, text):
            self.fail(key, tr("'{text}' is not a colour such as \"#ffd27a\"", text=text[:60]))
        return tidy_id(text) if meta.description == "id" or meta.pattern else text

    def _number(self, text: str, bare: type, meta: msgspec.Meta, key: Key) -> float:
        if re.fullmatch(r"[+-]?\d+,\d+", text):
            self.fail(
                key,
                tr(
                    "'{text}' has a comma. Write decimals with a point: {mended}",
                    text=text[:60],
                    mended=text[:60].replace(",", "."),
                ),
            )
        if not re.fullmatch(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?", text):
            self.fail(key, tr("'{text}' is not a number", text=text[:60]))
        number = float(text)
        assert meta.ge is not None and meta.le is not None
        if not meta.ge <= number <= meta.le:
            self.fail(
                key,
                tr(
                    "{text} is impossible. It must be from {least} to {most}",
                    text=text[:60],
                    least=str(meta.ge),  # With a point, as the file needs it.
                    most=str(meta.le),
                ),
            )
        if bare is int and not number.is_integer():
            self.fail(key, tr("{text} is not a whole number", text=text[:60]))
        return bare(number)
