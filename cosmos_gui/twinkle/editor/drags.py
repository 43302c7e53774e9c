"""What each kind of drag in the editor shows, offers and leaves behind. Places are in layout units."""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from cosmos_gui.core.phrases import die_name
from cosmos_gui.core.words import tr
from cosmos_gui.twinkle.editor.chart import Chart
from cosmos_gui.twinkle.engine.layout import NODE, Position, away
from cosmos_gui.twinkle.engine.sky import DICE, ROOTS

_REACH = {"star": NODE / 2 + 0.02, "port": 0.21, "link": 0.11}


class Spot(NamedTuple):
    kind: Literal["star", "port", "link"]
    name: str  # A link goes by the name of the die that hangs by it.


class Drop(NamedTuple):
    chart: Chart
    selected: frozenset[str] = frozenset()
    unsure: str | None = None  # A die that was made up in part, which the player should look at.


class DropTarget(NamedTuple):
    words: str
    objection: str  # The rule that it breaks. It can be taken all the same, and is then marked.
    take: Callable[[], Drop]


class Sight(NamedTuple):
    """How the chart looks in mid-drag."""

    moved: Mapping[str, Position] = {}
    lifted: str | None = None  # The die whose link is in hand.
    wire: tuple[Position, Position] | None = None
    box: tuple[Position, Position] | None = None
    boxed: frozenset[str] | None = None
    words: str = ""  # What letting go in the open would do.


def spots(chart: Chart) -> list[Spot]:
    links = [Spot("link", node.id) for node in chart.nodes if node.on is not None]
    return [*(Spot("star", n) for n in chart.places), *(Spot("port", n) for n in chart.ports), *links]


def link_of(chart: Chart, name: str) -> tuple[Position, Position]:
    return chart.places[chart.dice[name].on or ""], chart.places[name]


def centre_of(chart: Chart, spot: Spot) -> Position:
    if spot.kind == "link":
        (x0, y0), (x1, y1) = link_of(chart, spot.name)
        return (x0 + x1) / 2, (y0 + y1) / 2
    return (chart.ports if spot.kind == "port" else chart.places)[spot.name]


def spot_at(chart: Chart, at: Position, among: Iterable[Spot], slack: float = 0) -> Spot | None:
    """A star comes before a handle, and both before a link. With `slack`, a near miss takes the nearest."""

    def miss(spot: Spot) -> tuple[float, int, float]:
        link = spot.kind == "link"
        distance = away(at, *link_of(chart, spot.name)) if link else math.dist(at, centre_of(chart, spot))
        return max(distance - _REACH[spot.kind], 0), list(_REACH).index(spot.kind), distance

    nearest = min(among, key=miss, default=None)
    return nearest if nearest and miss(nearest)[0] <= slack else None


class ChartDrag:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.offers: dict[Spot, DropTarget] = {}

    def aim(self, at: Position) -> Spot | None:
        return spot_at(self.chart, at, self.offers, 0.06)

    def drop(self, at: Position) -> Drop:
        spot = self.aim(at)
        return self.offers[spot].take() if spot else self.in_the_open(at)

    def sight(self, at: Position) -> Sight:
        return Sight()

    def in_the_open(self, at: Position) -> Drop:
        return Drop(self.chart)

    def _offer_parents(self, name: str, hang: Callable[[str], Chart]) -> None:
        """Every other star that a die could hang from, and its handle."""
        chart, node = self.chart, self.chart.dice[name]
        for parent in chart.places.keys() - {node.on, *chart.branch(name)}:
            words = tr("Hang it from {star}", star=chart.called(parent))
            offer = DropTarget(words, chart.objection(parent, node.value), partial(_hung, hang, parent, name))
            self.offers[Spot("star", parent)] = offer
            if parent in chart.ports:
                self.offers[Spot("port", parent)] = offer

    def _wire(self, name: str, at: Position) -> tuple[Position, Position]:
        spot = self.aim(at)
        return self.chart.places[name], self.chart.places[spot.name] if spot else at


class Boxing(ChartDrag):
    def __init__(self, chart: Chart, start: Position, kept: frozenset[str]) -> None:
        super().__init__(chart)
        self._start, self._kept = start, kept

    def sight(self, at: Position) -> Sight:
        return Sight(box=(self._start, at), boxed=self.in_the_open(at).selected)

    def in_the_open(self, at: Position) -> Drop:
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(self._start, at))
        edge = NODE / 3
        inside = {
            name
            for name, (x, y) in self.chart.places.items()
            if left - edge <= x <= right + edge and top - edge <= y <= bottom + edge
        }
        return Drop(self.chart, self._kept | inside)


class Moving(ChartDrag):
    """One die, or one branch, can also be dropped where it should hang."""

    def __init__(self, chart: Chart, names: frozenset[str], start: Position) -> None:
        super().__init__(chart)
        self._names, self._start = names, start
        heads = [name for name in names if name in ROOTS or chart.dice[name].on not in names]
        if len(heads) != 1 or heads[0] in ROOTS:
            return
        head = heads[0]
        node = chart.dice[head]
        self._offer_parents(head, partial(chart.rehung, head))
        if node.on is None and not chart.children[head]:
            for other in chart.dice.keys() - {head}:
                self.offers[Spot("star", other)] = _replacing(
                    chart.removed({head}), other, node.die, node.value
                )
                if chart.dice[other].on is not None:
                    insert = partial(_hung, partial(chart.inserted, head), other, head)
                    self.offers[Spot("link", other)] = _inserting(chart, other, node.value, insert)

    def sight(self, at: Position) -> Sight:
        dx, dy = at[0] - self._start[0], at[1] - self._start[1]
        return Sight({n: (x + dx, y + dy) for n, (x, y) in self.chart.places.items() if n in self._names})

    def in_the_open(self, at: Position) -> Drop:
        return Drop(self.chart.placed(self.sight(at).moved), self._names)


class Wiring(ChartDrag):
    """From a star to a die that should hang from it: by its free branch, or by the link to `instead`."""

    def __init__(self, chart: Chart, parent: str, spare: str, instead: str | None = None) -> None:
        super().__init__(chart)
        self._parent, self._spare, self._instead = parent, spare, instead
        self._lifted = () if instead is None else (instead,)
        for name, node in chart.dice.items():
            if chart.can_link(name, parent) and node.on != parent:
                words = tr("Link {star}", star=chart.called(name))
                objection = chart.objection(parent, node.value, self._lifted)
                self.offers[Spot("star", name)] = DropTarget(words, objection, partial(self._linked, name))

    def _linked(self, name: str) -> Drop:
        return Drop(self.chart.cut(self._lifted).linked(name, self._parent), frozenset([name]))

    def _called_off(self, at: Position) -> bool:
        """Let go on a die that it cannot reach, or back on its own handle."""
        own = [
            spot for spot in spots(self.chart) if spot.kind == "star" or spot == Spot("port", self._parent)
        ]
        return spot_at(self.chart, at, own) is not None

    def sight(self, at: Position) -> Sight:
        words = tr("Cut the link") if self._lifted else tr("Make a die here")
        wire = self._wire(self._parent, at)
        return Sight(lifted=self._instead, wire=wire, words="" if self._called_off(at) else words)

    def in_the_open(self, at: Position) -> Drop:
        chart = self.chart
        if self._called_off(at):
            return Drop(chart)
        if self._lifted:
            return Drop(chart.cut(self._lifted))
        return made(chart.added(self._spare, chart.likely_value(self._spare, self._parent), self._parent, at))


class Rehanging(ChartDrag):
    """A link, picked up by its upper end."""

    def __init__(self, chart: Chart, name: str) -> None:
        super().__init__(chart)
        self._name = name
        self._offer_parents(name, partial(chart.linked, name))

    def _called_off(self, at: Position) -> bool:
        return spot_at(self.chart, at, (Spot("star", name) for name in self.chart.places)) is not None

    def sight(self, at: Position) -> Sight:
        words = "" if self._called_off(at) else tr("Cut the link")
        return Sight(lifted=self._name, wire=self._wire(self._name, at), words=words)

    def in_the_open(self, at: Position) -> Drop:
        return Drop(self.chart if self._called_off(at) else self.chart.cut({self._name}))


class Bringing(ChartDrag):
    """A die from the supply, which has no value yet."""

    def __init__(self, chart: Chart, die: str) -> None:
        super().__init__(chart)
        self._die = die
        for spot in spots(chart):
            if spot.kind == "port" or spot.name in ROOTS:
                words = tr("Hang it from {star}", star=chart.called(spot.name))
                self.offers[spot] = DropTarget(
                    words, chart.objection(spot.name, 1), partial(self._added, spot.name)
                )
            elif spot.kind == "star":
                self.offers[spot] = _replacing(chart, spot.name, die, None)
            else:
                value = chart.likely_value(die, chart.dice[spot.name].on)
                self.offers[spot] = _inserting(
                    chart, spot.name, value, partial(insert, chart, die, spot.name)
                )

    def _added(self, parent: str | None, at: Position | None = None) -> Drop:
        return made(self.chart.added(self._die, self.chart.likely_value(self._die, parent), parent, at))

    def sight(self, at: Position) -> Sight:
        return Sight(words=tr("Leave it loose"))

    def in_the_open(self, at: Position) -> Drop:
        return self._added(None, at)


def pick_up(chart: Chart, name: str, at: Position, spare: str) -> ChartDrag:
    """A link comes off its star, unless it is taken right beside its die."""
    start, end = link_of(chart, name)
    beside_the_die = math.dist(at, end) - NODE / 2 < (math.dist(start, end) - NODE) / 4
    return Wiring(chart, chart.dice[name].on or "", spare, name) if beside_the_die else Rehanging(chart, name)


def insert(chart: Chart, die: str, above: str, value: int | None = None) -> Drop:
    """A new die in the link that `above` hangs by."""
    parent = chart.dice[above].on
    added = chart.added(die, value or chart.likely_value(die, parent), parent)
    name = added.newest
    return Drop(added.inserted(name, above), frozenset([name]), None if value else name)


def made(chart: Chart) -> Drop:
    return Drop(chart, frozenset([chart.newest]), chart.newest)


def _hung(hang: Callable[[str], Chart], parent: str, name: str) -> Drop:
    return Drop(hang(parent), frozenset([name]))


def _misfit(chart: Chart, value: int, parent: str | None, instead: str, children: Iterable[str]) -> str:
    if parent is not None and (objection := chart.objection(parent, value, {instead})):
        return objection
    highest = max((chart.dice[child].value for child in children), default=0)
    return tr("{value} is not lower than {parent}.", value=highest, parent=value) if highest >= value else ""


def _inserting(chart: Chart, above: str, value: int, take: Callable[[], Drop]) -> DropTarget:
    return DropTarget(tr("Insert it here"), _misfit(chart, value, chart.dice[above].on, above, [above]), take)


def _replacing(chart: Chart, name: str, die: str, value: int | None) -> DropTarget:
    def take() -> Drop:
        return Drop(chart.changed({name}, *DICE[die], value), frozenset([name]), None if value else name)

    node = chart.dice[name]
    shown = value or min(node.value, DICE[die][1])
    words = tr("Change it to the {die}", die=die_name(die))
    return DropTarget(words, _misfit(chart, shown, node.on, name, chart.children[name]), take)
