"""A rule set being edited, with undo. It may pass through states that could not be saved."""

import itertools
import typing
from typing import Generic, NamedTuple

import msgspec

from cosmos_gui.core.schema import Key, Problem, field_types, unwrap, variants
from cosmos_gui.core.words import label, tr
from cosmos_gui.storage import changes, rules_file
from cosmos_gui.storage.changes import Changes, Path
from cosmos_gui.table import rulebook, soundness
from cosmos_gui.ui.rules.forms import Book, Press, R
from cosmos_gui.ui.rules.typed import Mistyped, Range


class Note(NamedTuple):
    """Something to put right, in the words that the screen uses for its place."""

    entry: Path
    key: Key
    text: str
    blocks: bool


class RulesDraft(Generic[R]):
    def __init__(self, book: Book[R], rules: R) -> None:
        self.book, self.saved = book, rules
        self._base = rules_file.plain(rulebook.base_of(rules))
        self._past: list[tuple[R, Path]] = []
        self._future: list[tuple[R, Path]] = []
        self._typing: Key | None = None
        # Text that is no number stays in its field, with the reason, until it is mended.
        self.mistyped: dict[Key, tuple[str, str]] = {}
        self.entry = book.chapters(rules)[0].entries[0]
        self._become(rules)

    def _become(self, rules: R) -> None:
        self.rules, self.data = rules, rules_file.plain(rules)
        self._problems = list(self.book.problems(rules))
        self._advice = [*self.book.advice(rules), *([] if self._problems else soundness.flaws(rules))]
        if self.entry not in self.entries:
            near = (entry for entry in reversed(self.entries) if entry[0] == self.entry[0])
            self.entry = next(near, self.entries[0])

    @property
    def entries(self) -> list[Path]:
        return [entry for chapter in self.book.chapters(self.rules) for entry in chapter.entries]

    @property
    def unsaved(self) -> bool:
        return self.rules != self.saved

    def at(self, key: Key) -> object:
        value: object = self.data
        for step in key:
            value = (
                value[step]
                if isinstance(value, list) and isinstance(step, int)
                else changes.at(value, (str(step),))
            )
        return value

    def is_own(self, entry: Path) -> bool:
        """Whether the edition has no such entry."""
        return changes.at(self._base, entry) is None

    def is_changed(self, entry: Path) -> bool:
        return bool(changes.at(self._base, entry) != self.at(entry))

    def source_of(self, path: Path) -> Path:
        """Where the source of the rule that holds a value is kept."""
        places = ((*path[:length], "source") for length in range(1, len(path) + 1))
        return next((place for place in places if isinstance(self.at(place), str)), ())

    def set(self, key: Key, value: object, typing: bool = False) -> None:
        """`key` may lead into a list. While `typing`, all keystrokes in one field are one step to undo."""
        path = tuple(map(str, itertools.takewhile(lambda step: isinstance(step, str), key)))
        whole = _placed(self.at(path), key[len(path) :], value)
        self.apply(self.book.changed(self.rules, path, whole), key if typing else None)

    def apply(self, edits: Changes, typing: Key | None = None) -> None:
        data = changes.applied(self.data, edits)
        for path in changes.between(self.data, data):
            if (source := self.source_of(path)) and source not in edits and changes.at(data, source):
                differences = changes.between(self._base, data)
                own = any(changes.overlap(source[:-1], other) for other in differences if other != source)
                data = changes.applied(data, {source: "custom" if own else changes.at(self._base, source)})
        self.mistyped = {
            key: said for key, said in self.mistyped.items() if not any(key[: len(p)] == p for p in edits)
        }
        self.adopt(msgspec.convert(data, type(self.rules)), typing)

    def adopt(self, rules: R, typing: Key | None = None) -> None:
        if rules != self.rules:
            if typing is None or typing != self._typing:
                self._past.append((self.rules, self.entry))
            self._future, self._typing = [], typing
            self._become(rules)

    def range_of(self, key: Key, unit: str = "") -> Range:
        bare, meta = unwrap(_hint(type(self.rules), self.data, key))
        assert meta.ge is not None and meta.le is not None
        return Range(meta.ge, meta.le, bare is int, unit)

    def type_number(self, key: Key, text: str, unit: str = "") -> None:
        try:
            number = self.range_of(key, unit).read(text)
        except Mistyped as mistake:
            self.mistyped[key] = text, str(mistake)
            return
        others = {other: said for other, said in self.mistyped.items() if other != key}
        self.set(key, number)
        self.mistyped = others

    def type_words(self, path: Key, text: str) -> None:
        if words := " ".join(text.split()):
            self.set(path, words, typing=True)
        else:
            self.mistyped[path] = text, tr("type a name.")

    def add(self, chapter: str, like: Path | None = None) -> None:
        names = (f"own_{number}" for number in range(1, len(self.entries) + 2))
        name = next(name for name in names if self.at((chapter, name)) is None)
        self.apply(self.book.added(self.rules, chapter, name, like))
        self.entry = chapter, name

    def delete(self, entry: Path) -> None:
        self.apply(self.book.deleted(self.rules, entry))

    def reset(self, entry: Path) -> None:
        source = self.source_of(entry)
        kept = {source: changes.at(self._base, source)} if source[:-1] == entry else {}
        self.apply({entry: changes.at(self._base, entry)} | kept)

    @property
    def can_undo(self) -> bool:
        return bool(self._past or self.mistyped)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        if self.mistyped:
            self.mistyped = {}
        else:
            self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[tuple[R, Path]], sink: list[tuple[R, Path]]) -> None:
        """It turns to the entry that changes, so that nothing is undone out of sight."""
        if source:
            rules, self.entry = source.pop()
            sink.append((self.rules, self.entry))
            self._typing, self.mistyped = None, {}
            self._become(rules)

    def notes(self) -> list[Note]:
        """What stops a save comes first."""
        typed = [(key, why) for key, (_, why) in self.mistyped.items()]
        stopping = [self._note(problem, True) for problem in (*typed, *self._problems)]
        stopped = {note.entry for note in stopping}
        advice = (self._note(problem, False) for problem in self._advice)
        return stopping + [note for note in advice if note.entry not in stopped]

    def called(self, key: Key) -> str:
        """A value's place, in the screen's own words."""
        for entry in self.entries:
            if key[: len(entry)] == entry:
                title = self.book.title(self.rules, entry)
                for setting in self.book.form(self.rules, entry):
                    if key[: len(setting.path)] == setting.path and not isinstance(setting.control, Press):
                        return tr("{entry}, “{field}”", entry=title, field=setting.name)
                return title
        return label(str(key[0]))

    def _note(self, problem: Problem, blocks: bool) -> Note:
        key, text = problem
        entry = next((entry for entry in self.entries if key[: len(entry)] == entry[: len(key)]), self.entry)
        return Note(entry, key, f"{self.called(key)}: {text.rstrip('.')}.", blocks)


def _placed(whole: object, key: Key, value: object) -> object:
    if key and isinstance(whole, dict):
        return whole | {key[0]: _placed(whole[key[0]], key[1:], value)}
    if key and isinstance(whole, list):
        return [_placed(item, key[1:], value) if at == key[0] else item for at, item in enumerate(whole)]
    return value


def _hint(hint: object, data: object, key: Key) -> object:
    """The schema's type for one value."""
    for name in key:
        bare = unwrap(hint)[0]
        if kinds := variants(bare):
            bare = kinds[str(changes.at(data, ("kind",)))]
        origin, arguments = typing.get_origin(bare), typing.get_args(bare)
        hint = arguments[0] if origin is tuple else arguments[1] if origin else field_types(bare)[str(name)]
        data = changes.at(data, (str(name),))
    return hint
