"""Text in the language of whoever is being spoken to.

That is the process's language, which the window sets, or inside `speaking` one viewer's. A new thread starts
with the process's. English needs no catalogue, and does not load Babel.
"""

import datetime
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

from cosmos_gui.core.catalogue import CONTEXT_END, ENGLISH, catalogue

_viewers_language: ContextVar[str | None] = ContextVar("language", default=None)
_process_language = ENGLISH
_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def language() -> str:
    """A code such as `de`. Whatever keeps words for later has it in its key."""
    return _viewers_language.get() or _process_language


def set_process_language(code: str) -> None:
    global _process_language
    _process_language = code


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """With None, the process's again: for what one viewer's request sets off for the others."""
    before = _viewers_language.set(code)
    try:
        yield
    finally:
        _viewers_language.reset(before)


def message(text: str, /) -> str:
    """Puts `text` in the catalogue, for a `tr` that comes later."""
    return text


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill its {fields}, so that players' text is never a template."""
    forms = catalogue(language()).forms.get(text)
    translated = forms[0] if forms else text.rpartition(CONTEXT_END)[2]
    return filled(translated, values) if values else translated


def tr_in(context: str, text: str, /, **values: object) -> str:
    """For a word with several meanings, each of which has its own translation."""
    return tr(context + CONTEXT_END + text, **values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """A whole message for each of English's forms. Either may use {count}."""
    known = catalogue(language())
    if forms := known.forms.get(one):
        # Rules for plurals know no negative number, and a singular may spell out its 1.
        form = forms[min(known.plural(int(count if count >= 0 else max(2, -count))), len(forms) - 1)]
    else:
        form = one if count == 1 else many
    return filled(form, {"count": count, **values})


def listed(items: Iterable[object], joint: Literal["and", "or"] = "and") -> str:
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    if language() == ENGLISH:
        return f"{', '.join(words[:-1])} {joint} {words[-1]}"
    from babel.lists import format_list

    return format_list(words, "or" if joint == "or" else "standard", language())


def decimal(number: float, spec: str = "g") -> str:
    """As `format` writes it, but with the language's marks. A message does this to its own fields."""
    written = format(number, spec)
    if language() == ENGLISH or not any(mark in written for mark in ".,%"):
        return written
    from babel import Locale, numbers

    locale = Locale.parse(language())
    marks = {".": numbers.get_decimal_symbol(locale), ",": numbers.get_group_symbol(locale)}
    written = "".join(marks.get(letter, letter) for letter in written)
    if written.endswith("%"):
        return numbers.format_percent(0, locale=locale).replace("0", written[:-1])
    return written


class _Numeral:
    def __init__(self, number: float) -> None:
        self._number = number

    def __format__(self, spec: str) -> str:
        return decimal(self._number, spec)


class Phrase:
    """Words that go into a message's field, which may ask for one of their forms. Plain text has only one."""

    def __init__(self, text: str) -> None:
        self._text = text

    def form(self, name: str) -> str:
        """The plain form if `name` is empty or unknown."""
        return self._text

    def gender(self) -> str:
        return ""

    def __str__(self) -> str:
        return self.form("")

    def __format__(self, wanted: str) -> str:
        if "=" in wanted:  # Such as m=petit/f=petite. The first serves for any other gender.
            choices = dict(choice.partition("=")[::2] for choice in wanted.split("/"))
            return choices.get(self.gender(), next(iter(choices.values())))
        text = self.form(wanted.lower())
        return capital(text) if wanted[:1].isupper() else text


def capital(text: object) -> str:
    """To open a sentence. Nothing is ever put in lower case, which would misspell a German noun."""
    words = str(text)
    return words[:1].upper() + words[1:]


def filled(text: str, values: Mapping[str, object]) -> str:
    if language() != ENGLISH:
        values = {
            name: _Numeral(v)
            if isinstance(v, int | float)
            else v
            if isinstance(v, Phrase)
            else Phrase(str(v))
            for name, v in values.items()
        }
    return text.format_map(values)


def date(day: datetime.date, *, short: bool = False, year: bool = True) -> str:
    """3 March 2026, or in short 3 Mar 2026."""
    if language() == ENGLISH:
        month = _MONTHS[day.month - 1]  # Qt sets the C locale, which strftime would follow.
        return f"{day.day} {month[:3] if short else month}" + (f" {day.year}" if year else "")
    from babel.dates import format_skeleton

    skeleton = "y" * year + ("MMMd" if short else "MMMMd")
    return format_skeleton(skeleton, datetime.datetime(day.year, day.month, day.day), locale=language())


def language_name(code: str) -> str:
    """As its own speakers write it."""
    if code == ENGLISH:
        return "English"
    from babel import Locale

    name = Locale.parse(code).display_name or code
    return name[0].upper() + name[1:]


def points(count: int) -> str:
    return tr_count("1 point", "{count} points", count)


def tidy_id(text: str) -> str:
    """An id as the app writes it, whatever its letter case and spacing."""
    return " ".join(unicodedata.normalize("NFC", text.lower()).split())


def suggestion(word: str, choices: Iterable[str]) -> str:
    import difflib  # Not at launch.

    known = list(choices)
    near = difflib.get_close_matches(word[:60], known, n=1)
    if near:
        return tr("Did you mean '{word}'?", word=near[0])
    return tr("Use one of: {words}.", words=", ".join(known[:20]))


def heading_of(name: str) -> str:
    return name.replace("_", " ").capitalize()


def game_title(title: str) -> str:
    """A game's `title` is English, in the library's index too, and is marked where the game is defined."""
    return tr(title)


def label_in_sentence(name: str) -> str:
    """Only English is put in lower case, which would misspell a German noun."""
    return label(name).lower() if language() == ENGLISH else label(name)


def label(name: str) -> str:
    """An id such as 'black_holes', as a heading. Only those of our own rules files are translated."""
    return tr_in("label", heading_of(name))
