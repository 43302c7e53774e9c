"""Finds every message: in the Python, in the page, and in our own rules files."""

import ast
import functools
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import extract

from tests.languages import rule_names

ROOT = Path(__file__).resolve().parents[2]
NOTE = "Translators:"
# What each function's first arguments are.
PYTHON_CALLS = {
    "tr": ("text",),
    "message": ("text",),
    "tr_in": ("context", "text"),
    "phrase": ("context", "text"),
    "tr_count": ("text", "plural"),
}
PAGE_CALLS = {"tr": None, "message": None, "trIn": ((1, "c"), 2), "trCount": (1, 2)}


class Found(NamedTuple):
    file: str
    text: str
    context: str | None = None
    plural: str | None = None
    note: str = ""


def everything() -> Iterator[Found]:
    for file, source in sources("cosmos_gui", "*.py"):
        yield from in_python(file, source)
    for file, _ in sources("assets/page", "*.js"):
        yield from _in_script(file)
    for file, source in sources("assets/page", "*.html"):
        for text in re.findall(r"data-words>([^<]+)<", source):
            yield Found(file, " ".join(text.split()))
    for context, text, note in rule_names.messages():
        yield Found("rules", text, context or None, note=note or "")


def sources(folder: str, pattern: str) -> Iterator[tuple[str, str]]:
    for path in sorted((ROOT / folder).rglob(pattern), key=Path.as_posix):
        yield path.relative_to(ROOT).as_posix(), path.read_text("utf-8")


@functools.cache
def parsed(source: str) -> ast.Module:
    return ast.parse(source)


def calls(tree: ast.AST) -> Iterator[tuple[ast.Call, dict[str, ast.expr]]]:
    """With the arguments that belong in the catalogue."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in PYTHON_CALLS:
            yield node, dict(zip(PYTHON_CALLS[node.func.id], node.args))


def literals(node: ast.expr) -> list[ast.Constant] | None:
    """What an argument can be, or None if only running the code would tell."""
    if isinstance(node, ast.IfExp):
        first, second = literals(node.body), literals(node.orelse)
        return first + second if first and second else None
    return [node] if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def in_python(file: str, source: str) -> Iterator[Found]:
    """Babel's own reader would join the branches of `"a" if b else "c"`, and miss a call in an f-string."""
    lines = source.splitlines()
    for call, arguments in sorted(
        calls(parsed(source)), key=lambda each: (each[0].lineno, each[0].col_offset)
    ):
        known = {role: literals(node) for role, node in arguments.items()}
        if "text" in known and all(known.values()):
            for branch, text in enumerate(known.pop("text")):
                rest = {role: found[branch % len(found)].value for role, found in known.items()}
                note = _note_above(lines, text.lineno) or _note_above(lines, call.lineno)
                yield Found(file, text.value, note=note, **rest)


def _note_above(lines: list[str], number: int) -> str:
    comments: list[str] = []
    for line in reversed(lines[: number - 1]):
        if not line.lstrip().startswith("#"):
            break
        comments.insert(0, line.strip().lstrip("# "))
    return " ".join(comments).partition(NOTE)[2].strip()


def _in_script(file: str) -> Iterator[Found]:
    options = {"template_string": True, "parse_template_string": True, "jsx": False}
    found = extract.extract_from_file("javascript", ROOT / file, PAGE_CALLS, [NOTE], options, True)
    for _, text, comments, context in found:
        one, many = text if isinstance(text, tuple) else (text, None)
        yield Found(file, one, context, many, " ".join(comments))
