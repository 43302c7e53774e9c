"""Saving a rule set into its file, with the file's comments and with whatever was changed there meanwhile."""

import contextlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from cosmos_gui.core.schema import RuleSet
from cosmos_gui.core.words import tr
from cosmos_gui.storage import changes, rules_file, yaml_edit
from cosmos_gui.storage.changes import Changes
from cosmos_gui.storage.files import MEGABYTE, BadFile, decode, read_bytes, unused_path, write_atomically
from cosmos_gui.table import rulebook

Side = Literal["mine", "theirs"]
# Changing an anchored table changes its aliases too, so a text is corrected until it reads as it should.
_PASSES = 5


class Clash(Exception):
    """The file was changed outside the app, in the same places and to other values."""

    def __init__(self, places: list[changes.Path]) -> None:
        super().__init__(places)
        self.places = places


@dataclass(frozen=True)
class HouseFile:
    """A rules file as it was when last read or written."""

    path: Path
    text: str
    rules: RuleSet
    newline: str = "\n"

    @classmethod
    def open(cls, path: Path, game: str | None = None) -> "HouseFile":
        data = read_bytes(path, rulebook.MOST_MEGABYTES)
        rules = rulebook.read(text := decode(data), rulebook.default_name(path), game)
        return cls(path, text, rules, "\r\n" if b"\r" in data else "\n")

    @classmethod
    def create(cls, rules: RuleSet, like: "HouseFile | None" = None) -> "HouseFile":
        """A new file in the player's folder. One made `like` another has its comments."""
        wanted = rulebook.path_for(rules)
        path = unused_path(wanted.parent, wanted.stem, wanted.suffix)
        return cls(path, like.text if like else _heading(rules), rules)._written(rules)

    def save(self, rules: RuleSet, prefer: Side | None = None) -> "HouseFile":
        """Raises `Clash` unless a side is preferred, and `BadFile` if the two cannot be joined."""
        now = HouseFile.open(self.path, self.rules.game) if self.path.exists() else self
        opened, theirs = rules_file.plain(self.rules), rules_file.plain(now.rules)
        mine, outside = changes.between(opened, rules_file.plain(rules)), changes.between(opened, theirs)
        clashes = [
            path
            for path, value in mine.items()
            if any(changes.overlap(path, other) for other in outside) and changes.at(theirs, path) != value
        ]
        if (named := [path for path in clashes if path[-1] != "source"]) and prefer is None:
            raise Clash(named)
        kept = {path: value for path, value in mine.items() if prefer == "mine" or path not in clashes}
        return now._written(rules_file.restore(changes.applied(theirs, kept), type(rules)))

    def _written(self, rules: RuleSet) -> "HouseFile":
        text = None
        for start in (self.text, _heading(rules)):
            with contextlib.suppress(BadFile):
                text = text or self._saying(start, rules)
        if text is None:
            raise BadFile(tr("these rules cannot be written as a file"))
        text = yaml_edit.with_comments_of(self.text, text)
        data = text.replace("\n", self.newline).encode()
        if len(data) > rulebook.MOST_MEGABYTES * MEGABYTE:
            raise BadFile(
                tr("the file would be larger than the limit of {most} MB", most=rulebook.MOST_MEGABYTES)
            )
        write_atomically(self.path, data)
        return HouseFile(self.path, text, rules, self.newline)

    def _saying(self, text: str, rules: RuleSet) -> str | None:
        """The text, with the least change that makes it read as `rules`."""
        wanted = rules_file.plain(rules)
        for attempt in range(_PASSES):
            read = rules_file.plain(rulebook.read(text, rulebook.default_name(self.path), rules.game))
            if not (wrong := changes.between(read, wanted)):
                return text
            # A changed rule becomes "custom" by itself, so the first pass leaves its source unsaid.
            wrong = {k: v for k, v in wrong.items() if attempt or (k[-1], v) != ("source", "custom")}
            text = yaml_edit.edited(text, _in_full(wrong, rules))
        return None


def _in_full(wrong: Changes, rules: RuleSet) -> Changes:
    """A group that is touched gives up its shorthand, which would otherwise stand there saying nothing."""
    base, wanted = rules_file.plain(rulebook.base_of(rules)), rules_file.plain(rules)
    spelled: Changes = {}
    for group, short in rules.shorthands().items():
        if any(path[0] == group for path in wrong):
            whole = changes.between(base[group], wanted[group])
            spelled |= {(group, *path): value for path, value in whole.items() if path != ("source",)}
            spelled |= {(group, key): None for key in short.__struct_fields__}
    return wrong | spelled


def _heading(rules: RuleSet) -> str:
    return f"game: {rules.game}\nedition: {rules.edition}\n"
