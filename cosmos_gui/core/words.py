"""Interface text. The window plugs in Qt's translator, so the engines need no Qt."""

import unicodedata
from collections.abc import Callable, Iterable

_translate: Callable[[str], str] = str


def translate_with(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill its {fields}, so that players' text is never a template."""
    translated = _translate(text)
    return translated.format(**values) if values else translated


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """A whole message for each form. Either may use {count}."""
    return tr(one if count == 1 else many, count=count, **values)


def listed(items: Iterable[object]) -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return tr("{most} and {last}", most=", ".join(words[:-1]), last=words[-1])


def points(count: int) -> str:
    return tr_count("1 point", "{count} points", count)


def tidy_id(text: str) -> str:
    """An id as the app writes it, whatever its letter case and spacing."""
    return " ".join(unicodedata.normalize("NFC", text.lower()).split())


def suggestion(word: str, choices: Iterable[str]) -> str:
    import difflib  # Not at launch.

    known = list(choices)
    near = difflib.get_close_matches(word[:60], known, n=1)
    return f"Did you mean '{near[0]}'?" if near else f"Use one of: {', '.join(known[:20])}."


def label(name: str) -> str:
    """An id such as 'black_holes', as a heading."""
    return tr(name.replace("_", " ").capitalize())
