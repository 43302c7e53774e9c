"""Nouns and noun phrases, whose forms the translator supplies and a translated sentence picks.

English needs no forms. German may translate a noun as `Komet | the: der Komet | each: jeden Kometen`, and
"The {thing} is too large." as `{thing:The} ist zu groß.` docs/languages.md has the whole notation.
"""

from collections.abc import Iterable, Mapping
from typing import Literal

from cosmos_gui.core.catalogue import CONTEXT_END, ENGLISH, catalogue
from cosmos_gui.core.words import Phrase, capital, filled, language, listed, tr, tr_in

# A message's context. Phrases of one sort stand in for each other, so they need the same forms.
Sort = Literal["object", "objects", "set", "die", "colour", "counted die", "counted dice"]
NameSort = Literal["object", "objects", "objective", "mission", "rules"]


def forms_of(translation: str) -> dict[str, str]:
    """By name. The plain one comes first, and has none.

    >>> forms_of("comète | gender: f | the: la comète")
    {'': 'comète', 'gender': 'f', 'the': 'la comète'}
    """
    plain, *others = translation.split("|")
    named = (other.partition(":") for other in others)
    return {"": plain.strip()} | {name.strip(): text.strip() for name, _, text in named}


class _Translated(Phrase):
    def __init__(self, sort: Sort, text: str, values: Mapping[str, object]) -> None:
        self._sort, self._text, self._values = sort, text, values

    def form(self, name: str) -> str:
        forms = forms_of(tr_in(self._sort, self._text))
        if name in forms:
            return filled(forms[name], self._values)
        # It has no such form of its own, so the phrases inside it take that form.
        values = {key: _InForm(v, name) if isinstance(v, Phrase) else v for key, v in self._values.items()}
        return filled(forms[""], values)

    def gender(self) -> str:
        inner = (value.gender() for value in self._values.values() if isinstance(value, Phrase))
        return forms_of(tr_in(self._sort, self._text)).get("gender") or next(filter(None, inner), "")


class _InForm(Phrase):
    """A phrase that takes one form, unless its field asks for another."""

    def __init__(self, inner: Phrase, name: str) -> None:
        self._inner, self._name = inner, name

    def form(self, name: str) -> str:
        return self._inner.form(name or self._name)

    def gender(self) -> str:
        return self._inner.gender()


class _Listed(Phrase):
    def __init__(self, items: Iterable[Phrase], joint: Literal["and", "or"]) -> None:
        self._items, self._joint = tuple(items), joint

    def form(self, name: str) -> str:
        return listed((item.form(name) for item in self._items), self._joint)

    def gender(self) -> str:
        return self._items[0].gender() if self._items else ""


def phrase(sort: Sort, text: str, /, **values: object) -> Phrase:
    return _Translated(sort, text, values)


def phrases_listed(items: Iterable[Phrase], joint: Literal["and", "or"] = "and") -> Phrase:
    return _Listed(items, joint)


def _is_ours(sort: NameSort, name: str) -> bool:
    return sort + CONTEXT_END + name in catalogue(language()).forms


def rule_name(sort: NameSort, name: str) -> str:
    """A name from a rule set, standing alone. One that is not in our rules files stays as it was typed."""
    return capital(forms_of(tr_in(sort, name))[""]) if _is_ours(sort, name) else name


def noun(sort: Literal["object", "objects"], name: str) -> Phrase:
    """An object's name or plural from a rule set, inside a sentence."""
    if _is_ours(sort, name):
        return _Translated(sort, name, {})
    # Only English is put in lower case, which would misspell a German noun.
    typed = name.lower() if language() == ENGLISH else name
    if sort == "objects":
        # Translators: The plural of an object that a player named, exactly as they typed it. Give it all
        # the forms of the other plurals.
        return phrase("objects", "{typed}", typed=typed)
    # Translators: An object that a player named, exactly as they typed it. Its gender is unknown, so give
    # it all the forms of the other objects by a word of your own: the object “{typed}”.
    return phrase("object", "{typed}", typed=typed)


def colour_name(colour: str) -> Phrase:
    """Of dice, as an adjective."""
    known = {
        "yellow": phrase("colour", "yellow"),
        "blue": phrase("colour", "blue"),
        "black": phrase("colour", "black"),
        "red": phrase("colour", "red"),
        "green": phrase("colour", "green"),
        "purple": phrase("colour", "purple"),
        "white": phrase("colour", "white"),
    }
    return known.get(colour) or Phrase(colour)


def shape_name(sides: int) -> str:
    # Translators: A die by its number of sides, such as d6. German says W6.
    return tr("d{sides}", sides=sides)


def die_showing(die: str, face: int | None) -> str:
    """For a screen reader."""
    return f"{die_name(die)}: {face}" if face else str(die_name(die))


def die_name(die: str) -> Phrase:
    """From an id such as 'red d6'."""
    colour, mark, sides = die.rpartition(" d")
    if not mark:
        return Phrase(die)
    # Translators: A die, such as "red d6". Sentences ask for its forms with an article: the red d6.
    return phrase("die", "{colour} d{sides}", colour=colour_name(colour), sides=sides)
