"""What the rules screen shows of a game, with no widgets: chapters, their entries, and each entry's form."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

from cosmos_gui.core.schema import Key, Problem, RuleSet
from cosmos_gui.core.words import label, tr, tr_count
from cosmos_gui.storage.changes import Changes, Path
from cosmos_gui.ui.rules.trial import Trial

R = TypeVar("R", bound=RuleSet)
WHOLE = 12  # A form's width, in the units of `Setting.width`.


@dataclass(frozen=True)
class Number:
    unit: str = ""


@dataclass(frozen=True)
class Choice:
    options: Mapping[str, str]
    look: Literal["menu", "buttons", "places"] = "menu"


@dataclass(frozen=True)
class Several:
    options: Mapping[str, str] | Mapping[int, str]
    least: int = 0


@dataclass(frozen=True)
class Ticks:
    """Several of many, from a menu. Ticking one unticks its `clashes`."""

    options: Mapping[str, str]
    none: str = ""
    least: int = 0
    clashes: Mapping[str, Collection[str]] = field(default_factory=dict)

    def toggled(self, chosen: Collection[object], name: str) -> list[str]:
        if name in chosen:
            kept = [each for each in self.options if each in chosen and each != name]
            return kept if len(kept) >= self.least else [name]
        dropped = self.clashes.get(name, ())
        return [each for each in self.options if each == name or (each in chosen and each not in dropped)]


@dataclass(frozen=True)
class Repeatable:
    """A short list, in which one option may stand several times."""

    options: Mapping[str, str]
    most: int
    adding: str


@dataclass(frozen=True)
class Press:
    """A button that sets a value."""

    value: object
    key: str
    icon: str = ""


@dataclass(frozen=True)
class Scale:
    """Points for 1, 2, 3… of something."""

    heading: str
    last_repeats: bool = True


@dataclass(frozen=True)
class Steps:
    """Rows of a count and its points."""

    heading: str


@dataclass(frozen=True)
class Faces:
    """The objects on a die's six faces."""

    options: Mapping[str, str]
    die: str


Control = (
    Number | Choice | Several | Ticks | Repeatable | Press | Scale | Steps | Faces
    | Literal["words", "switch", "colour", "picture"]
)  # fmt: skip


class FormSetting(NamedTuple):
    path: Key
    name: str
    control: Control = Number()
    width: int = 4
    about: str = ""


class Chapter(NamedTuple):
    name: str
    title: str
    entries: list[Path]
    adding: str = ""  # What a new entry is called, in a chapter that takes them.
    pictured: bool = False  # Whether its entries are known by their pictures.


class Book(ABC, Generic[R]):
    """One game's rules, as the screen lays them out."""

    @abstractmethod
    def chapters(self, rules: R) -> list[Chapter]: ...

    @abstractmethod
    def title(self, rules: R, entry: Path) -> str: ...

    @abstractmethod
    def form(self, rules: R, entry: Path) -> list[FormSetting]: ...

    @abstractmethod
    def sentences(self, rules: R, entry: Path) -> list[str]:
        """The entry's rule, as a rule book would put it."""

    @abstractmethod
    def added(self, rules: R, chapter: str, name: str, like: Path | None) -> Changes:
        """A new entry of this id, which may be a copy of another."""

    @abstractmethod
    def trial(self, rules: R) -> Trial: ...

    def changed(self, rules: R, path: Path, value: object) -> Changes:
        """An edit, and all that must follow from it."""
        return {path: value}

    def deleted(self, rules: R, entry: Path) -> Changes:
        return {entry: None}

    def left_out(self, rules: R, entry: Path) -> bool:
        return False

    def advice(self, rules: R) -> Iterator[Problem]:
        """What is allowed, but can hardly be meant."""
        return iter(())

    def problems(self, rules: R) -> Iterator[Problem]:
        """What stops a save, at the form's own places, and in words that name no key of a file."""
        return rules.problems()

    def remedy(self, rules: R, entry: Path) -> tuple[str, Path] | None:
        """A button's words, and the other entry at which this one's trouble is put right."""
        return None


def sources() -> dict[str, str]:
    return {
        "published": tr("Published rule"),
        "reported": tr("Reported by players"),
        "house": tr("Cosmos house rule"),
        "custom": tr("Our own rule"),
    }


def ranks_form(ranks: Mapping[str, int]) -> list[FormSetting]:
    about = tr("The least total that earns this rank in a solo game.")
    return [FormSetting(("solo", "ranks", rank), label(rank), about=about) for rank in ranks]


def ranks_sentences(ranks: Mapping[str, int]) -> list[str]:
    ordered = sorted(ranks, key=ranks.__getitem__)
    return [
        tr_count("{rank}, from 1 point.", "{rank}, from {count} points.", ranks[rank], rank=label(rank))
        for rank in ordered
    ]


def copy_name(name: str) -> str:
    return tr("{name} (copy)", name=name[:70])
