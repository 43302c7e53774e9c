"""Comparing players' names as people see them, whichever keyboard typed them."""

import functools
import re
import unicodedata

_LOOKALIKES = str.maketrans(
    dict.fromkeys("‘’‚‛ʼʻʹ′`´", "'") | dict.fromkeys("“”„‟″", '"') | dict.fromkeys("‐‑‒–—−", "-") | {"ı": "i"}
)
# Variation selectors choose how an emoji is drawn, and one keyboard adds them where another does not.
_SELECTORS = re.compile("[\ufe00-\ufe0f]")
# Unicode names a letter such as ł or ø after its plain one, but gives it no decomposition.
_LATIN = re.compile(r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS |OPEN )?([A-Z]{1,2})(?: WITH .*)?")
_SPELLED = {"þ": "th", "ð": "d", "ə": "e", "ŋ": "n"}


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, invisible marks or the style of an apostrophe.

    Accents count, since Zoë and Zoe may sit at one table.

    >>> name_key(" ZOË ") == name_key("Zoë"), name_key("Zoë") == name_key("Zoe")
    (True, False)
    """
    if not name.isascii():
        seen = "".join(letter for letter in name if unicodedata.category(letter) not in ("Cf", "Cs"))
        name = unicodedata.normalize("NFKC", _SELECTORS.sub("", seen).translate(_LOOKALIKES))
    folded = name.casefold().translate(_LOOKALIKES).replace("i\N{COMBINING DOT ABOVE}", "i")
    return " ".join(unicodedata.normalize("NFC", folded).split())


def search_key(text: str) -> str:
    """As `name_key`, and without accents or apostrophes, so that any keyboard can type it.

    >>> search_key("Łukasz and Søren")
    'lukasz and soren'
    """
    key = name_key(text).replace("'", "")
    return key if key.isascii() else "".join(map(_unaccented, unicodedata.normalize("NFD", key)))


@functools.cache
def _unaccented(letter: str) -> str:
    if latin := _LATIN.fullmatch(unicodedata.name(letter, "")):
        return latin[1].lower()
    return "" if unicodedata.combining(letter) else _SPELLED.get(letter, letter)
