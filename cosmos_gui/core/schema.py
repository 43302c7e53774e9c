"""The vocabulary of rule sets. One schema reads the YAML, checks saves and builds the rules screen."""

import functools
import types
import typing
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct

from cosmos_gui.core.phrases import rule_name
from cosmos_gui.core.words import suggestion, tr, tr_in

Source = Literal["published", "reported", "house", "custom"]
Points = Annotated[int, Meta(ge=0, le=999)]
Count = Annotated[int, Meta(ge=1, le=999)]
Scale = Annotated[tuple[Points, ...], Meta(min_length=1, max_length=20)]
Text = Annotated[str, Meta(min_length=1, max_length=80)]
Id = Annotated[str, Meta(min_length=1, max_length=60, description="id")]

Key = tuple[str | int, ...]
Problem = tuple[Key, str]


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Sourced(Rule, frozen=True, kw_only=True):
    source: Source = "custom"


class Shorthand(Rule, frozen=True):
    """An earlier, shorter way to write one group of rules. Files and saves that use it keep their meaning."""

    def spelled_out(self) -> dict[str, object]:
        """The same group in today's keys."""
        raise NotImplementedError

    def problems(self) -> Iterator[Problem]:
        return iter(())


class _Editioned(Rule, frozen=True, kw_only=True):
    # What names no edition is of the first.
    edition: Annotated[int, Meta(ge=1, le=99)] = 1


class RuleSet(_Editioned, frozen=True):
    game: Id
    name: Text

    @classmethod
    def shorthands(cls) -> Mapping[str, Shorthand]:
        """For each group that has a shorthand, the values that it was released with."""
        return {}

    @property
    def title(self) -> str:
        return rule_name("rules", self.name)

    def undealt(self) -> Self:
        """As it was before a game dealt any part of it."""
        return self

    def problems(self) -> Iterator[Problem]:
        """Faults that no single value shows, such as a name that leads nowhere."""
        return iter(())


def source_name(source: str) -> str:
    return {
        # Translators: Where a rule comes from: the game's own description, players' reviews, Cosmos, or you.
        "published": tr_in("source of a rule", "published"),
        "reported": tr_in("source of a rule", "reported"),
        "house": tr_in("source of a rule", "house"),
        "custom": tr_in("source of a rule", "custom"),
    }.get(source, source)


def unknown(key: Key, name: str, known: Iterable[str]) -> Iterator[Problem]:
    if name not in known:
        yield key, tr("there is no '{name}'. {advice}", name=name, advice=suggestion(name, known))


def dotted(key: Key) -> str:
    return ".".join(map(str, key))


@functools.cache
def field_types(struct: type[Struct]) -> dict[str, Any]:
    hints = typing.get_type_hints(struct, include_extras=True)
    return {name: hints[name] for name in struct.__struct_fields__}


def unwrap(hint: Any) -> tuple[Any, Meta]:
    """A type without its constraints, and the constraints."""
    if typing.get_origin(hint) is Annotated:
        bare, meta = typing.get_args(hint)[:2]
        return bare, meta
    return hint, Meta()


def variants(hint: Any) -> dict[str, Any]:
    """The structs of a union by their `kind`, or nothing for any other type."""
    if typing.get_origin(hint) not in (typing.Union, types.UnionType):
        return {}
    return {struct.__struct_config__.tag: struct for struct in typing.get_args(hint)}
