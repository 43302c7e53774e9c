"""Where each star of a sky goes. One unit is the usual length of a branch."""

import itertools
import math
import zlib
from collections.abc import Iterable, Mapping, Sequence

from cosmos_gui.twinkle.engine.sky import ROOTS, Sky

Position = tuple[float, float]
NODE = 0.66  # No die is drawn wider.
PORT = 0.58  # From a star to the handle of its free branch.
_ROW = 0.9
_RING = [(math.cos(step * math.tau / 24), math.sin(step * math.tau / 24)) for step in range(24)]


def bud(parent: str) -> str:
    """The name of the place kept for a star's next branch."""
    return f"+{parent}"


def budding(sky: Sky, branches: int) -> tuple[str, ...]:
    """The stars that offer a branch. Nothing is lower than a 1, so a 1 offers none."""
    return tuple(sky.openings(branches))


def arrange(
    sky: Sky, pinned: Mapping[str, Position], budding: Iterable[str] = (), avoiding: Iterable[Position] = ()
) -> dict[str, Position]:
    """Tidy trees, growing left and right. Once the player has shaped a sky, new stars find room in it."""
    children: dict[str | None, list[str]] = {
        name: [star.id for star in branches] for name, branches in sky.branches.items()
    }
    for parent in budding:
        children[parent].append(bud(parent))
    tidy: dict[str, Position] = {}
    for root, side in zip(ROOTS, (-1, 1)):
        cells: dict[str, tuple[int, float]] = {}
        _stack(root, children, 0, 0, cells)
        for name, (depth, row) in cells.items():
            # A little unevenness, so that it reads as a constellation and not as a chart.
            sway = (zlib.crc32(name.encode()) % 21 - 10) / 100 if name in sky.stars else 0
            tidy[name] = (side * (0.55 + depth + sway), (row - cells[root][1]) * _ROW + sway * 0.8)
    if not pinned:
        return tidy
    places = {name: pinned.get(name, tidy[name]) for name in tidy if name in pinned or name in ROOTS}
    aside = list(avoiding)
    edges = [(parent, child) for parent in sky.lines for child in children[parent]]
    for parent, child in sorted(edges, key=lambda edge: edge[1] not in sky.stars):
        if child not in places:
            drawn = [(places[a], places[b]) for a, b in edges if a in places and b in places]
            places[child] = roomiest(places[parent], [*places.values(), *aside], drawn)
    return places


def below(
    places: Mapping[str, Position], head: str, children: Mapping[str | None, list[str]]
) -> dict[str, Position]:
    """A loose branch, laid tidily under everything else."""
    cells: dict[str, tuple[int, float]] = {}
    _stack(head, children, 0, 0, cells)
    left, top = -max(depth for depth, _ in cells.values()) / 2, max(y for _, y in places.values()) + 1.2
    return {name: (left + depth, top + row * _ROW) for name, (depth, row) in cells.items()}


def clear_of(group: Mapping[str, Position], taken: Sequence[Position]) -> dict[str, Position]:
    """The group, moved as one by as little as it takes to cover none of these places."""
    shifts = ((x * step / 4, y * step / 4) for step in itertools.count() for x, y in _RING)
    moved = ({name: (x + dx, y + dy) for name, (x, y) in group.items()} for dx, dy in shifts)
    return next(
        places
        for places in moved
        if all(math.dist(at, other) >= _ROW for at in places.values() for other in taken)
    )


def ports(
    places: Mapping[str, Position], links: Sequence[tuple[str, str]], offering: Iterable[str]
) -> dict[str, Position]:
    """A handle beside each star that offers a branch: facing outwards, and clear of dice and links."""
    parents = {child: parent for parent, child in links}
    found: dict[str, Position] = {}
    for name in offering:
        x, y = centre = places[name]
        outwards = math.copysign(1, x - places[parents[name]][0] if name in parents else x)
        near = [at for other, at in places.items() if other != name and math.dist(at, centre) < 1.3]
        taken = [at for at in found.values() if math.dist(at, centre) < 1.3]
        lines = [(places[a], places[b]) for a, b in links if away(centre, places[a], places[b]) < 1]
        merits = {}
        for dx, dy in _RING:
            at = (x + dx * PORT, y + dy * PORT)
            gaps = [math.dist(at, other) - NODE / 2 for other in near]
            gaps += [math.dist(at, other) - 0.15 for other in taken] + [away(at, *line) for line in lines]
            merits[at] = min([*gaps, 0.36]) + 0.03 * dx * outwards - 0.005 * dy
        found[name] = max(merits, key=merits.__getitem__)
    return found


def away(at: Position, start: Position, end: Position) -> float:
    """How far a place is from a link."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((at[0] - start[0]) * dx + (at[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(max(along, 0), 1)
    return math.dist(at, (start[0] + dx * along, start[1] + dy * along))


def _stack(
    name: str,
    children: Mapping[str | None, list[str]],
    depth: int,
    top: int,
    cells: dict[str, tuple[int, float]],
) -> int:
    """Give each tip a row of its own from `top` on, and return the next free row."""
    branches, free = children.get(name, []), top
    for child in branches:
        free = _stack(child, children, depth + 1, free, cells)
    cells[name] = (depth, (cells[branches[0]][1] + cells[branches[-1]][1]) / 2 if branches else top)
    return max(free, top + 1)


def roomiest(parent: Position, taken: list[Position], edges: list[tuple[Position, Position]]) -> Position:
    def merit(at: Position) -> tuple[bool, bool, float]:
        middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in edges]
        clear = min(math.dist(at, other) for other in taken + middles)
        crossed = any(cross((parent, at), edge) for edge in edges)
        return clear > NODE, not crossed, min(clear, 1) - math.dist(at, parent)

    return max(
        ((parent[0] + x * far, parent[1] + y * far) for far in (1, 1.5, 2.2, 3.2) for x, y in _RING),
        key=merit,
    )


def cross(first: tuple[Position, Position], second: tuple[Position, Position]) -> bool:
    def side(a: Position, b: Position, c: Position) -> float:
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    return all(
        side(*one, other[0]) * side(*one, other[1]) < -1e-12
        for one, other in ((first, second), (second, first))
    )
