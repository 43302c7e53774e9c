"""What can be wrong with a translation, or keep a message from the translator."""

import ast
import gettext
import re
import string
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from babel.messages.catalog import Catalog, Message

from tests.languages import sources
from tests.languages.update import forms

# They translate what their callers, or the rules files, have put in the catalogue.
_PASS_TEXT_ON = ("cosmos_gui/core/words.py", "cosmos_gui/core/phrases.py", "assets/page/base/words.js")
_PASS_TEXT_ON += ("cosmos_gui/web/views/files/words.py",)
_TRANSLATE_LATER = ("farewell",)  # Functions that hand on what `message` marked elsewhere.


def _fields(text: str) -> set[str]:
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def _number_formats(text: str) -> set[tuple[str, str]]:
    """Such as {share:.0%}. Any other format names one of a phrase's forms."""
    parsed = string.Formatter().parse(text)
    return {
        (name, spec)
        for _, name, spec, _ in parsed
        if name and spec and re.fullmatch(r"[-+,.\d]*[dfg%]?", spec)
    }


def mismatch(known: Catalog, entry: Message) -> str:
    """Why a translation's {fields} do not suit its message, if they do not."""
    wanted, translated = [_fields(text) for text in forms(entry.id)], forms(entry.string)
    allowed = set().union(*wanted)
    if entry.pluralizable:
        allowed.add("count")
        if len(translated) != known.num_plurals:
            return f"needs {known.num_plurals} forms"
    plural = gettext.c2py(known.plural_expr)
    for number, text in enumerate(translated):
        try:
            fields = _fields(text)
        except ValueError as error:
            return str(error)
        # In French, 0 takes the singular too, which therefore cannot spell out its 1.
        only_one = entry.pluralizable and [n for n in range(200) if plural(n) == number] == [1]
        needed = wanted[0] - {"count"} if only_one else wanted[-1]
        if entry.pluralizable and number == 0 and not only_one:
            needed = wanted[0] | (wanted[-1] & {"count"})
        if extra := fields - allowed:
            return f"has no field {sorted(extra)}"
        if lacking := needed - fields:
            return f"lacks the field {sorted(lacking)}"
        if any(file.endswith(".js") for file, _ in entry.locations) and re.search(r"\{\w+[^\w}]", text):
            return "is on the page, where a field has only a name"
        if any(conversion for *_, conversion in string.Formatter().parse(text)):
            return "has a field with a !"
        if wrong := _number_formats(text) - _number_formats(" ".join(forms(entry.id))):
            return f"writes a number in another way: {sorted(wrong)}"
        if lost := {
            each for each in _number_formats(forms(entry.id)[-1]) if each[0] in fields
        } - _number_formats(text):
            return f"must keep the number's format: {sorted(lost)}"
    return ""


def clashes(found: Iterable[sources.Found]) -> list[str]:
    """gettext finds a message by its singular alone."""
    plurals = defaultdict(set)
    for each in found:
        plurals[each.context, each.text].add(each.plural)
    return [text for (_, text), kinds in plurals.items() if len(kinds) > 1]


def unmarked_in_python(files: Mapping[str, str]) -> Iterator[str]:
    """Calls with no literal, in a function that neither marks a message nor names a table of them."""
    trees = {file: sources.parsed(source) for file, source in files.items()}
    tables = {file: set(_tables(tree)) for file, tree in trees.items()}
    for file, tree in trees.items():
        imported = (node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
        near = tuple(module.replace(".", "/") for module in imported)
        known = tables[file].union(*(names for other, names in tables.items() if other.startswith(near)))
        for scope in () if file in _PASS_TEXT_ON else _scopes(tree):
            covered = (
                getattr(scope, "name", "") in _TRANSLATE_LATER
                or _marks(scope)
                or not known.isdisjoint(_names(scope))
            )
            for call, arguments in sources.calls(scope):
                literal = arguments and all(map(sources.literals, arguments.values()))
                built = any(isinstance(node, ast.JoinedStr | ast.BinOp) for node in arguments.values())
                if not literal and (built or not covered or call.func.id != "tr"):
                    yield f"{file}:{call.lineno}: {ast.unparse(call)[:70]}"


def _scopes(tree: ast.Module | ast.ClassDef) -> Iterator[ast.stmt]:
    for node in tree.body:
        yield from _scopes(node) if isinstance(node, ast.ClassDef) else [node]


def _marks(node: ast.AST) -> bool:
    return any(call.func.id == "message" for call, _ in sources.calls(node))


def _names(node: ast.AST) -> set[str]:
    return {getattr(each, "id", None) or getattr(each, "attr", "") for each in ast.walk(node)}


def _tables(tree: ast.Module) -> Iterator[str]:
    """Names that hold or return marked messages."""
    for node in filter(_marks, _scopes(tree)):
        if isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                yield from _names(target) - {""}
        elif isinstance(node, ast.FunctionDef):
            yield node.name


def unmarked_in_scripts(files: Mapping[str, str]) -> Iterator[str]:
    for file, source in files.items():
        for call in re.finditer(
            r"\b(tr|trIn|trCount|message)\(\s*(?!\s|\"(?:[^\"\\]|\\.)*\"\s*[,)])(.)", source
        ):
            marked = call[1] == "tr" and call[2] not in '`"' and 'message("' in source
            declared = source[: call.start()].endswith("function ")
            if not (marked or declared or file in _PASS_TEXT_ON):
                yield f"{file}:{source.count(chr(10), 0, call.start()) + 1}"
