"""A made-up language that is 40% longer than English, and has no plain vowel."""

import contextlib
import re
from unittest import mock

from babel.messages.catalog import Catalog

from cosmos_gui.core import catalogue, words
from tests.languages import sources, update

CODE = "el"  # Greek, so that what Babel writes, such as a date, has no plain vowel either.
_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_FIELD = re.compile(r"(\{[^{}]*\})")
# The same in every language: names, the names of keys and files, and the commands.
_KEPT = re.compile(
    r"Cosmos|Twinkle|English|Alt|Del|Esc|Tab|\b[A-Z]\d?\b|GIF|WebP|PySide6|pillow"
    r"|\S*/\S*[a-z]\S*|\S+\.(?:cosmos|yaml|pdf)|#[0-9a-f]{6}|^\d{4}-\d\d-\d\d .*"
)


def stretched(text):
    pieces = _FIELD.split(text)
    letters = sum(len(re.findall(r"[A-Za-z]", piece)) for piece in pieces[::2])
    each, owed = 0.4 * sum(map(len, pieces[::2])) / max(letters, 1), 0.5

    def longer(found):
        nonlocal owed
        owed += each * len(found[0])
        more, owed = divmod(owed, 1)
        return found[0].translate(_ACCENTED) + ("ñéŕt" * 9)[: int(more)]

    return "".join(piece if at % 2 else re.sub("[A-Za-z]+", longer, piece) for at, piece in enumerate(pieces))


def is_untranslated(text, typed=()):
    for name in sorted(typed, key=len, reverse=True):
        text = text.replace(name, "")
    return bool(re.search("[aeiouyAEIOUY]", _KEPT.sub("", text)))


def write(folder):
    known = update.updated(Catalog(CODE), sources.everything())
    for entry in update.entries(known):
        forms = tuple(map(stretched, update.forms(entry.id)))
        entry.string = forms if entry.pluralizable else forms[0]
    (folder / f"{CODE}.po").write_text(update.written(known), "utf-8")


@contextlib.contextmanager
def shipped(folder):
    """As the only language beside English."""
    try:
        with mock.patch.object(catalogue, "FOLDER", folder):
            catalogue.languages.cache_clear()
            yield
    finally:
        catalogue.languages.cache_clear()
        words.set_process_language(catalogue.ENGLISH)
