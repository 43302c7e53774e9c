"""The first release's keys for each colour, which changed only its points. They still mean the same."""

from collections.abc import Iterator

from cosmos_gui.core.schema import Points, Problem, Scale, Shorthand
from cosmos_gui.core.words import tr

_Group = dict[str, object]


def _set_of(where: str, table: list[list[int]], **more: object) -> _Group:
    return {"scores": "together", "colour": "same", "where": where, "table": table, **more}


class Yellow(Shorthand, frozen=True):
    by_count: Scale

    def spelled_out(self) -> _Group:
        return _set_of("sky", [[*row] for row in enumerate(self.by_count, 1)])


class Blue(Shorthand, frozen=True):
    single: Points
    pair: Points

    def spelled_out(self) -> _Group:
        return _set_of("star", [[1, self.single], [2, self.pair]], repeats=True)


class Black(Shorthand, frozen=True):
    sums: Scale
    points: Scale

    def spelled_out(self) -> _Group:
        return _set_of("constellation", [[*row] for row in zip(self.sums, self.points)], counts="sum")

    def problems(self) -> Iterator[Problem]:
        if len(self.sums) != len(self.points):
            yield ("points",), tr("needs one entry for each of the {count} sums", count=len(self.sums))
        if list(self.sums) != sorted(set(self.sums)):
            yield ("sums",), tr("each sum must be higher than the one before")


class Red(Shorthand, frozen=True):
    points: Points

    def spelled_out(self) -> _Group:
        counted = {"colour": "other", "parity": "better", "where": "line"}
        return {**counted, "table": [[1, self.points]], "repeats": True}


class Green(Shorthand, frozen=True):
    points: Points

    def spelled_out(self) -> _Group:
        return {"shape": "same", "where": "constellation", "table": [[1, self.points]], "repeats": True}


class Purple(Shorthand, frozen=True):
    by_neighbours: Scale

    def spelled_out(self) -> _Group:
        return {"where": "neighbours", "table": [[*row] for row in enumerate(self.by_neighbours)]}


RELEASED: dict[str, Shorthand] = {
    "yellow": Yellow((1, 3, 6)),
    "blue": Blue(1, 4),
    "black": Black((1, 7, 13, 19), (1, 3, 5, 7)),
    "red": Red(1),
    "green": Green(1),
    "purple": Purple((0, 1, 3, 4)),
}
