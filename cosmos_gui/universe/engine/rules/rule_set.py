"""A whole rule set, with its key of objects, and the faults that no single value shows."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from cosmos_gui.core.dice import shuffled
from cosmos_gui.core.phrases import noun, rule_name
from cosmos_gui.core.schema import (
    Id,
    Key,
    Points,
    Problem,
    RuleSet,
    Scale,
    Sourced,
    Text,
    unknown,
)
from cosmos_gui.core.words import Phrase, tr
from cosmos_gui.universe.engine.rules.drawing_limits import Curves, Paper, Paths, Sizes
from cosmos_gui.universe.engine.rules.objective_cards import Condition, Objective
from cosmos_gui.universe.engine.rules.scoring_kinds import (
    FORMS,
    Company,
    Counted,
    Near,
    Neighbour,
    Scoring,
    Sets,
    Zone,
)
from cosmos_gui.universe.engine.rules.values import (
    GROUPS,
    Colour,
    Faces,
    Form,
    Picture,
    Rounds,
)


class Kind(Sourced, frozen=True):
    """One entry of the object key."""

    name: Text
    plural: Text
    picture: Id
    span: Annotated[float, Meta(ge=3, le=200)]
    category: Id
    scoring: Scoring
    form: Form = "body"
    looks: Literal[
        "anything", "round", "spiky", "puffy", "ringed", "rayed", "wound", "bursting", "intricate"
    ] = "anything"
    colour: Colour = "#c9d6ff"
    # Other objects, in whose place this one also counts.
    counts_as: tuple[Id, ...] = ()

    @property
    def title(self) -> str:
        return rule_name("object", self.name)

    @property
    def plural_title(self) -> str:
        return rule_name("objects", self.plural)

    @property
    def one(self) -> Phrase:
        """Its name inside a sentence."""
        return noun("object", self.name)

    @property
    def several(self) -> Phrase:
        return noun("objects", self.plural)


class Play(Sourced, frozen=True):
    most_players: Annotated[int, Meta(ge=1, le=6)]
    ends_with_face_up: Annotated[int, Meta(ge=0, le=12)]
    vote_points: Points


class Length(Sourced, frozen=True):
    rounds: Rounds
    quick_rounds: Rounds
    solo_rounds: Rounds


class Solo(Sourced, frozen=True):
    rival_in_all: dict[Id, Points]
    rival_in_each_quadrant: dict[Id, Points]
    ranks: dict[Id, Points]


class Dice(Sourced, frozen=True):
    white: Id
    green: Faces
    blue: Faces
    red: Faces


class ObjectKey(Sourced, frozen=True):
    """A game may deal others from the `pool` onto the faces that show one of the pool."""

    # The blue and red dice before any dealing. A rule set with other dice deals no key.
    familiar: Annotated[tuple[Id, ...], Meta(max_length=6)] = ()
    pool: tuple[Id, ...] = ()
    dealt: bool = False  # In a saved game whose dice show a dealt key.


class Variety(Sourced, frozen=True):
    category: Id
    by_kinds: Scale


class Rules(RuleSet, frozen=True, dict=True):
    play: Play
    length: Length
    sheet: Paper
    sizes: Sizes
    paths: Paths
    dice: Dice
    objects: dict[Id, Kind]
    variety: Variety
    objectives: dict[Id, Objective]
    solo: Solo
    pictures: dict[Id, Picture]
    curves: Curves = Curves(source="house")
    key: ObjectKey = ObjectKey(source="house")

    @property
    def deals_key(self) -> bool:
        familiar = self.dice.blue == self.dice.red == self.key.familiar
        return bool(self.key.pool) and (familiar or self.key.dealt)

    def with_key(self, deal_number: int) -> "Rules":
        """With a deal's key on the blue and red dice, if these rules deal one."""
        if not self.deals_key:
            return self
        familiar, pool = self.key.familiar, list(dict.fromkeys(self.key.pool))
        changing = [name for name in pool if name in familiar]
        drawn = sorted(shuffled(deal_number, pool)[: len(changing)], key=pool.index)
        instead = dict(zip(changing, drawn))
        return self._showing(tuple(instead.get(name, name) for name in familiar), dealt=True)

    def undealt(self) -> "Rules":
        return self._showing(self.key.familiar, dealt=False) if self.key.dealt else self

    def _showing(self, faces: tuple[str, ...], dealt: bool) -> "Rules":
        return replace(
            self, dice=replace(self.dice, blue=faces, red=faces), key=replace(self.key, dealt=dealt)
        )

    @cached_property
    def in_play(self) -> dict[str, Kind]:
        """The objects that are on a die."""
        faces = {self.dice.white, *self.dice.green, *self.dice.blue, *self.dice.red}
        return {name: kind for name, kind in self.objects.items() if name in faces}

    @cached_property
    def _members(self) -> dict[str, tuple[str, ...]]:
        planets = tuple(name for name, kind in self.objects.items() if kind.form == "planet")
        others = tuple(name for name in self.objects if name not in planets)
        coloured = tuple(name for name in others if name != self.dice.white)
        return dict(zip(GROUPS, (tuple(self.objects), planets, others, coloured))) | {
            name: (name, *(other for other, kind in self.objects.items() if name in kind.counts_as))
            for name in self.objects
        }

    def kinds(self, names: Iterable[str]) -> tuple[str, ...]:
        """Every object that counts for some objects or groups."""
        return tuple(dict.fromkeys(kind for name in names for kind in self._members[name]))

    def counted_by(self, objective: Objective) -> tuple[str, ...]:
        """The objects in play that bear on an objective."""
        names = (name for condition in objective.conditions for name in condition.of)
        return tuple(kind for kind in self.kinds(names) if kind in self.in_play)

    def _lines(self, kinds: Iterable[Kind]) -> tuple[str, ...]:
        names = [kind.category for kind in kinds]
        return tuple(dict.fromkeys([*names, self.variety.category, "objectives", "vote"]))

    @cached_property
    def all_categories(self) -> tuple[str, ...]:
        return self._lines(self.objects.values())

    @property
    def categories(self) -> tuple[str, ...]:
        """The lines of this game's score sheet."""
        return self._lines(self.in_play.values()) if self.key.pool else self.all_categories

    def allows(self, objective: Objective, dealable: Iterable[str] = ()) -> bool:
        """Whether the dice, or those `dealable` objects, offer all that an objective speaks of."""
        offered = {*self.in_play, *dealable}
        return all(
            len(offered.intersection(self.kinds(part.of))) >= (part.count if part.goal == "kinds" else 1)
            for part in objective.conditions
        )

    def deck(self, dealt: str) -> list[str]:
        """Those that the key allows."""
        return [name for name, card in self.objectives.items() if card.dealt == dealt and self.allows(card)]

    def problems(self) -> Iterator[Problem]:
        yield from self._object_problems()
        yield from self._dice_problems()
        yield from self._key_problems()
        for name, objective in self.objectives.items():
            for number, condition in enumerate(objective.conditions):
                key = ("objectives", name, "also", number) if number else ("objectives", name)
                yield from self._condition_problems(key, condition)
        if sum(card.dealt == "sometimes" for card in self.objectives.values()) < self.play.most_players:
            yield (
                ("objectives",),
                tr("{most} players need as many that are dealt 'sometimes'", most=self.play.most_players),
            )
        for table in ("rival_in_all", "rival_in_each_quadrant"):
            for kind in getattr(self.solo, table):
                yield from unknown(("solo", table, kind), kind, self.objects)

    def _condition_problems(self, key: Key, condition: Condition) -> Iterator[Problem]:
        for place, name in enumerate(condition.of, 1):
            yield from unknown((*key, "of", place), name, self._members)
        kinds = self.kinds(name for name in condition.of if name in self._members)
        most = {"quadrants": 4, "kinds": len(kinds)}.get(condition.goal, condition.count)
        if condition.count > most:
            yield (*key, "count"), tr("nobody could reach more than {most}", most=most)
        orbiting = condition.goal in ("around_one_star", "stars_with")
        if orbiting and any(self.objects[kind].form != "planet" for kind in kinds):
            yield (*key, "of"), tr("this goal counts planets only")

    def _scoring_problems(self, kind: Kind) -> Iterator[Problem]:
        match rule := kind.scoring:
            case Near() | Company() | Neighbour():
                yield from unknown(("of",), rule.of, self.objects)
            case Zone() if rule.last < rule.first:
                yield ("last",), tr("the zone ends before its first orbit")
            case Counted():
                for place, name in enumerate(rule.of, 1):
                    yield from unknown(("of", place), name, self._members)
                yield from rule.problems(kind.form)
            case Sets():
                for place, name in enumerate(rule.partners, 1):
                    yield from unknown(("partners", place), name, self.objects)
                if rule.where == "different_quadrants" and len(rule.partners) > 3:
                    yield ("partners",), tr("a set in different quadrants has four objects at most")

    def _key_problems(self) -> Iterator[Problem]:
        for part, names in (("familiar", self.key.familiar), ("pool", self.key.pool)):
            for place, name in enumerate(names, 1):
                yield from unknown(("key", part, place), name, self.objects)
                if name in self.objects and self.objects[name].form == "planet":
                    yield ("key", part, place), tr("planets go on the green die, and nothing else does")
        if (self.key.pool or self.key.dealt) and len(self.key.familiar) != 6:
            yield ("key", "familiar"), tr("a key that is dealt starts from six familiar faces")

    def _object_problems(self) -> Iterator[Problem]:
        for name, picture in self.pictures.items():
            points = [point for stroke in picture for point in stroke]
            if max(max(axis) - min(axis) for axis in zip(*points)) < 0.01:
                yield ("pictures", name), tr("a picture needs more than one point")
        for name, kind in self.objects.items():
            key = ("objects", name)
            yield from unknown((*key, "picture"), kind.picture, self.pictures)
            yield from (((*key, "scoring", *inner), text) for inner, text in self._scoring_problems(kind))
            for place, other in enumerate(kind.counts_as, 1):
                yield from unknown((*key, "counts_as", place), other, self.objects)
            if kind.span * self.sizes.smallest > self.sheet.size / 2:
                yield (
                    (*key, "span"),
                    tr("it could never fit a quadrant of {size:g} mm", size=self.sheet.size / 2),
                )
            if kind.span * self.sizes.smallest <= self.sheet.pen:
                yield (*key, "span"), tr("it is no wider than the pen")
            if kind.category in ("objectives", "vote"):
                yield (*key, "category"), tr("'{category}' is not for objects", category=kind.category)
            needs = FORMS.get(type(kind.scoring), kind.form)
            if kind.form != needs:
                yield (*key, "scoring"), tr("this kind of scoring needs 'form: {needs}'", needs=needs)
            if kind.form == "comet" and self.paths.trail_length < self.sheet.size / 2 - self.paths.end_zone:
                yield ("paths", "trail_length"), tr("a trail this short cannot span a quadrant")

    def _dice_problems(self) -> Iterator[Problem]:
        yield from unknown(("dice", "white"), self.dice.white, self.objects)
        if self.objects[self.dice.white].form != "star":
            yield ("dice", "white"), tr("the white die needs an object with 'form: star'")
        for die in ("green", "blue", "red"):
            for face, name in enumerate(getattr(self.dice, die), 1):
                yield from unknown(("dice", die, face), name, self.objects)
                if (self.objects[name].form == "planet") != (die == "green"):
                    yield ("dice", die, face), tr("planets go on the green die, and nothing else does")
