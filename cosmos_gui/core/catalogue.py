"""The gettext catalogues in `assets/languages`, and which of them suits a reader.

They are read as they are, so that there is nothing to compile and a corrected file works at once.
Babel's reader would double the time of a launch.
"""

import functools
import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from cosmos_gui.core.resources import resource

ENGLISH = "en"
FOLDER = resource("assets", "languages")
CONTEXT_END = "\x04"  # As in gettext, a message in a context is found under both, joined by this.


class Translations(NamedTuple):
    # Each message has one form, or one for each plural.
    forms: Mapping[str, list[str]]
    plural: Callable[[int], int]


@functools.cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po"))


def best_language(wanted: Iterable[str]) -> str:
    """The first that ships, of tags such as `de-AT` in order of preference."""
    shipped = {code.lower(): code for code in languages()}
    for tag in wanted:
        whole = tag.strip().lower().replace("-", "_")
        if found := shipped.get(whole) or shipped.get(whole.partition("_")[0]):
            return found
    return ENGLISH


@functools.cache
def catalogue(language: str) -> Translations:
    if language == ENGLISH:
        return Translations({}, lambda count: int(count != 1))
    import gettext

    forms = dict(_entries((FOLDER / f"{language}.po").read_text(encoding="utf-8")))
    rule = re.search(r"\bplural=([^;\n]+)", forms.pop("", [""])[0])
    return Translations(forms, gettext.c2py(rule[1] if rule else "n != 1"))


def _entries(text: str) -> Iterable[tuple[str, list[str]]]:
    """Those that are translated in full, and not marked as doubtful."""
    for flags, context, source, translated in re.findall(
        r'^(#,.*\n)?(?:#\|.*\n)*(?:msgctxt "(.*)"\n)?msgid "(.*)"\n(?:msgid_plural .*\n)?((?:msgstr.*\n)+)',
        text.replace('"\n"', "") + "\n",
        re.MULTILINE,
    ):
        forms = [
            _unescaped(line[line.index('"') + 1 : line.rindex('"')]) for line in translated[:-1].split("\n")
        ]
        if all(forms) and not (source and "fuzzy" in flags):
            yield _unescaped(context + CONTEXT_END + source if context else source), forms


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    return re.sub(r"\\(.)", lambda found: {"n": "\n", "t": "\t", "r": "\r"}.get(found[1], found[1]), text)
