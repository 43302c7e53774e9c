"""One sky as the editor holds it: a graph of dice, some perhaps loose, and where they lie.

It knows no scene. Every edit returns a new chart, and only a cycle or a sixty-first die is refused.
"""

import itertools
import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cosmos_gui.core.dice import sides_of
from cosmos_gui.core.game import Refused, Shape
from cosmos_gui.core.phrases import die_name, phrase
from cosmos_gui.core.words import Phrase, tr
from cosmos_gui.twinkle.engine import layout
from cosmos_gui.twinkle.engine.layout import Position
from cosmos_gui.twinkle.engine.sky import DICE, ROOTS, Sky, Star

MOST_DICE = 60
_FAR = 200.0


class Node(Struct, frozen=True):
    id: str
    die: str
    value: int
    on: str | None  # None for the first die of a loose branch.


class _Clip(Struct, frozen=True):
    cosmos_dice: tuple[Node, ...]
    places: Shape


@dataclass(frozen=True)
class Chart:
    nodes: tuple[Node, ...]
    branches: int
    pinned: Shape = field(default_factory=dict)  # Empty while the layout is automatic.

    @cached_property
    def dice(self) -> dict[str, Node]:
        return {node.id: node for node in self.nodes}

    @cached_property
    def children(self) -> dict[str | None, list[str]]:
        children: dict[str | None, list[str]] = {name: [] for name in (None, *ROOTS, *self.dice)}
        for node in self.nodes:
            children[node.on].append(node.id)
        return children

    def branch(self, *names: str) -> list[str]:
        """These stars, and all that grows from them."""
        found = list(names)
        for name in found:
            found += [child for child in self.children[name] if child not in names]
        return found

    @cached_property
    def loose(self) -> frozenset[str]:
        return frozenset(self.branch(*self.children[None]))

    @cached_property
    def sky(self) -> Sky:
        """What scores."""
        return sky_of(node for node in self.nodes if node.id not in self.loose)

    @cached_property
    def places(self) -> dict[str, Position]:
        aside = {name: at for name, at in self.pinned.items() if name in self.loose}
        places = layout.arrange(self.sky, self.pinned, avoiding=aside.values()) | aside
        for head in self.children[None]:
            if head not in places:
                places |= layout.below(places, head, self.children) | aside
        for node in (self.dice[name] for name in self.branch(*self.children[None])):
            if node.id not in places and node.on is not None:
                places[node.id] = layout.roomiest(places[node.on], list(places.values()), [])
        return places

    @cached_property
    def ports(self) -> dict[str, Position]:
        """Where each star offers its free branch. Nothing is lower than a 1, so a 1 offers none."""
        links = [(node.on, node.id) for node in self.nodes if node.on is not None]
        offering = [name for name in (*ROOTS, *self.dice) if not self.objection(name, 1)]
        return layout.ports(self.places, links, offering)

    def called(self, name: str) -> Phrase:
        if node := self.dice.get(name):
            # Translators: A {star}. "{die} ({value})" will do, if sentences ask for a form with its article.
            return phrase("die", "the {die} ({value})", die=die_name(node.die), value=node.value)
        return phrase("die", "the left starting star" if name == "left" else "the right starting star")

    def objection(self, parent: str, value: int, instead_of: Collection[str] = ()) -> str:
        """Which rule a die would break by hanging there, if any."""
        if sum(child not in instead_of for child in self.children[parent]) >= self.branches:
            return tr("That star has no free branch.")
        if (above := self.dice.get(parent)) and value >= above.value:
            return tr("{value} is not lower than {parent}.", value=value, parent=above.value)
        return ""

    def can_link(self, name: str, parent: str) -> bool:
        """Whether the link can be made at all, even against the rules."""
        return name in self.dice and parent in self.children and parent not in self.branch(name)

    def likely_value(self, die: str, parent: str | None) -> int:
        """The highest that fits, which leaves most room below."""
        above = self.dice.get(parent) if parent is not None else None
        return max(min(sides_of(die), above.value - 1), 1) if above else sides_of(die)

    @property
    def newest(self) -> str:
        return self.nodes[-1].id

    def added(self, die: str, value: int, on: str | None, at: Position | None = None) -> "Chart":
        """The new die is the `newest`."""
        self._make_room(1)
        name, at = _fresh(die, self.dice), at or self._beyond(on)
        pinned = {star: place for star, place in self.pinned.items() if star != name}
        nodes = (*self.nodes, Node(name, die, value, on))
        return Chart(nodes, self.branches, pinned if at is None else _pins(self.places | {name: at}))

    def changed(
        self,
        names: Collection[str],
        colour: str | None = None,
        sides: int | None = None,
        value: int | None = None,
    ) -> "Chart":
        """Other dice in the same places. A value that the new shape lacks becomes its highest."""

        def other(node: Node) -> Node:
            was_colour, was_sides = DICE[node.die]
            die = f"{colour or was_colour} d{sides or was_sides}"
            return replace(node, die=die, value=min(value or node.value, sides_of(die)))

        return self._with(other(node) if node.id in names else node for node in self.nodes)

    def linked(self, name: str, parent: str) -> "Chart":
        if not self.can_link(name, parent):
            raise Refused("cycle", tr("A die cannot hang from its own branch."))
        if self.dice[name].on == parent:
            return self
        # Last in the list, so that on a crowded star it is the newcomer that is marked.
        others = (node for node in self.nodes if node.id != name)
        return self._with((*others, replace(self.dice[name], on=parent)))

    def rehung(self, name: str, parent: str) -> "Chart":
        """Linked, and the branch finds new places by its new parent."""
        chart, at = self.linked(name, parent), self._beyond(parent)
        return (chart.placed({name: at}) if at else chart).freed(self.branch(name)[bool(at) :])

    def _beyond(self, parent: str | None) -> Position | None:
        """In a sky that the player has shaped: the place that a star's handle points at, if it is clear."""
        if not self.pinned or parent is None or parent not in self.ports:
            return None
        (x, y), (port_x, port_y) = self.places[parent], self.ports[parent]
        at = (x + (port_x - x) * 2, y + (port_y - y) * 2)
        return at if all(math.dist(at, other) > 0.85 for other in self.places.values()) else None

    def cut(self, names: Collection[str]) -> "Chart":
        """The links above these dice go, and their branches lie loose where they are."""
        nodes = tuple(replace(node, on=None) if node.id in names else node for node in self.nodes)
        return self if nodes == self.nodes else Chart(nodes, self.branches, _pins(self.places))

    def inserted(self, name: str, above: str) -> "Chart":
        """A die goes into the link that `above` hangs by, and the branch moves out to make room."""
        parent = self.dice[above].on
        if parent is None:
            return self.linked(above, name)
        chart = self.linked(name, parent).linked(above, name)
        if not self.pinned:
            return chart
        (x0, y0), (x1, y1) = self.places[parent], self.places[above]
        length = math.hypot(x1 - x0, y1 - y0) or 1
        push = max(2 - length, 0) / length
        dx, dy = (x1 - x0) * push, (y1 - y0) * push
        middle = ((x0 + x1 + dx) / 2, (y0 + y1 + dy) / 2)
        return chart.placed(self.moved(self.branch(above), dx, dy).places | {name: middle})

    def removed(self, names: Collection[str]) -> "Chart":
        """What grew from these dice moves up, whole, to the nearest star that stays."""

        def kept(parent: str | None) -> str | None:
            return kept(self.dice[parent].on) if parent in names and parent in self.dice else parent

        return self._with(replace(node, on=kept(node.on)) for node in self.nodes if node.id not in names)

    def placed(self, places: Mapping[str, Position]) -> "Chart":
        return Chart(self.nodes, self.branches, _pins({**self.places, **places}))

    def moved(self, names: Iterable[str], dx: float, dy: float) -> "Chart":
        return self.placed({name: (self.places[name][0] + dx, self.places[name][1] + dy) for name in names})

    def freed(self, names: Collection[str]) -> "Chart":
        """These stars find new places by themselves."""
        return Chart(self.nodes, self.branches, {n: at for n, at in self.pinned.items() if n not in names})

    def copied(self, names: Collection[str]) -> str:
        """These dice and the links between them, as text for the clipboard."""
        nodes = [replace(n, on=n.on if n.on in names and n.on in self.dice else None) for n in self.nodes]
        chosen = tuple(node for node in nodes if node.id in names)
        return msgspec.json.encode(_Clip(chosen, {n.id: self.places[n.id] for n in chosen})).decode()

    def pasted(self, text: str, at: Position | None = None) -> "Chart":
        """Copied dice lie loose, with their middle at a place, or else below the rest. They cover nothing."""
        clip = _clip(text)
        if clip is None:
            raise Refused("not_available", tr("Copy some dice first."))
        self._make_room(len(clip.cosmos_dice))
        names: dict[str | None, str] = {}
        for node in clip.cosmos_dice:
            names[node.id] = _fresh(node.die, {*self.dice, *names.values()})
        xs, ys = zip(*(clip.places[node.id] for node in clip.cosmos_dice))
        x, y = at or (0, max(y for _, y in self.places.values()) + 1.1 + (max(ys) - min(ys)) / 2)
        dx, dy = x - (min(xs) + max(xs)) / 2, y - (min(ys) + max(ys)) / 2
        wished = {names[n.id]: (x + dx, y + dy) for n, x, y in zip(clip.cosmos_dice, xs, ys)}
        places = layout.clear_of(wished, [*self.places.values(), *self.ports.values()])
        nodes = (replace(node, id=names[node.id], on=names.get(node.on)) for node in clip.cosmos_dice)
        return Chart((*self.nodes, *nodes), self.branches, _pins(self.places | places))

    def _with(self, nodes: Iterable[Node]) -> "Chart":
        kept = tuple(nodes)
        names = {*ROOTS, *(node.id for node in kept)}
        return Chart(kept, self.branches, {name: at for name, at in self.pinned.items() if name in names})

    def _make_room(self, count: int) -> None:
        if len(self.nodes) + count > MOST_DICE:
            raise Refused("not_available", tr("A sky holds {most} dice at most.", most=MOST_DICE))


def sky_of(nodes: Iterable[Node]) -> Sky:
    return Sky(*(Star(node.id, *DICE[node.die], node.value, node.on or "") for node in nodes))


def flaw(nodes: tuple[Node, ...]) -> str:
    """Why these dice are no graph that can be drawn, if they are not."""
    names = [*ROOTS, *(node.id for node in nodes)]
    for node in nodes:
        if node.die not in DICE or not 1 <= node.value <= sides_of(node.die):
            return tr("no '{die}' can show {value}", die=node.die, value=node.value)
        if names.count(node.id) > 1 or node.on not in (None, *names):
            return tr("'{id}' needs an id of its own and a parent that is there", id=node.id)
    chart = Chart(nodes, 0)
    if len(chart.branch(*ROOTS)) + len(chart.loose) != len(names):
        return tr("some dice hang from each other in a cycle")
    return ""


def can_paste(text: str) -> bool:
    return _clip(text) is not None


def _clip(text: str) -> _Clip | None:
    try:
        clip = msgspec.json.decode(text, type=_Clip)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    nodes = clip.cosmos_dice
    sound = 0 < len(nodes) <= MOST_DICE and not flaw(nodes) and all(node.id in clip.places for node in nodes)
    return clip if sound else None


def _fresh(die: str, taken: Collection[str]) -> str:
    names = itertools.chain([die], (f"{die} #{copy}" for copy in itertools.count(2)))
    return next(name for name in names if name not in taken)


def _pins(places: Mapping[str, Position]) -> Shape:
    def tame(value: float) -> float:
        return round(min(max(value, -_FAR), _FAR), 3)

    return {name: (tame(x), tame(y)) for name, (x, y) in places.items()}
