"""Brings the catalogues up to date with the sources: python -m tests.languages.update [CODE ...]

A code that has no catalogue yet gets an empty one.
"""

import io
import sys
from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from cosmos_gui.core import catalogue
from tests.languages import sources


def path_of(code: str) -> Path:
    return catalogue.FOLDER / f"{code}.po"


def read(code: str) -> Catalog:
    if not path_of(code).exists():
        return Catalog(code, header_comment="# Cosmos. See docs/languages.md.")
    with path_of(code).open("rb") as file:
        return read_po(file, code, abort_invalid=True)


def entries(known: Catalog) -> list[Message]:
    """Without the header."""
    return [entry for entry in known if entry.id]


def forms(value: str | Iterable[str] | None) -> list[str]:
    return [value or ""] if isinstance(value, str | None) else list(value)


def updated(known: Catalog, found: Iterable[sources.Found]) -> Catalog:
    """In the order of the sources, so that a translator reads one screen's messages together."""
    fresh = Catalog(known.locale, header_comment=known.header_comment)
    for each in found:
        source = (each.text, each.plural) if each.plural else each.text
        notes = [each.note] if each.note else []
        fresh.add(source, None, [(each.file, None)], auto_comments=notes, context=each.context)
    for entry in entries(fresh):
        entry.flags.clear()  # Babel takes "25% of" for a format.
        entry.string = ("",) * fresh.num_plurals if entry.pluralizable else ""
        old = known.get(entry.id, entry.context)
        if old and old.pluralizable == entry.pluralizable:
            entry.string, entry.user_comments = old.string, old.user_comments
            entry.flags |= old.flags & {"fuzzy"}
    return fresh


def written(known: Catalog) -> str:
    """With no date and no line number, so that it changes only when a message does."""
    body = io.BytesIO()
    write_po(body, known, width=0, omit_header=True, include_lineno=False)
    header = (
        "Project-Id-Version: Cosmos",
        f"Language: {known.locale}",
        f"Plural-Forms: {known.plural_forms}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        "Content-Transfer-Encoding: 8bit",
    )
    lines = (known.header_comment, 'msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in header))
    return "\n".join((*lines, "", body.getvalue().decode().rstrip(), ""))


def save(known: Catalog) -> None:
    path_of(str(known.locale)).write_text(written(known), "utf-8", newline="\n")


def untranslated(known: Catalog) -> list[Message]:
    return [entry for entry in entries(known) if entry.fuzzy or not all(forms(entry.string))]


def main(codes: list[str]) -> None:
    found = list(sources.everything())
    for code in codes or catalogue.languages()[1:]:
        save(fresh := updated(read(code), found))
        print(f"{path_of(code)}: {len(fresh)} messages, {len(untranslated(fresh))} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
