"""Twinkle in pictures, for a game and for the score pad alike."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.twinkle import sky as art
from cosmos_gui.core.game import Player, Score
from cosmos_gui.core.words import label, listed, tr
from cosmos_gui.present.screen import Goal, Goals, KeyLine, Picture
from cosmos_gui.twinkle.engine import missions, wording
from cosmos_gui.twinkle.engine.layout import Position, arrange
from cosmos_gui.twinkle.engine.rules import COLOURS, Rules
from cosmos_gui.twinkle.engine.sky import Sky
from cosmos_gui.web.views.parts import Board, Box, Parts
from cosmos_gui.web.views.pictures import Pictures

_UNIT = 100  # The usual length of a branch.
_SHAPE = 1.45
_LEAST = (4.0, 2.2)  # A young sky is not blown up to fill its frame.


def _box(places: Mapping[str, Position], shape: float | None) -> Box:
    xs, ys = zip(*places.values())
    width, height = max(max(xs) - min(xs) + 1.1, _LEAST[0]), max(max(ys) - min(ys) + 1.1, _LEAST[1])
    if shape:
        width, height = max(width, height * shape), max(height, width / shape)
    left, top = (max(xs) + min(xs) - width) / 2, (max(ys) + min(ys) - height) / 2
    return round(left * _UNIT), round(top * _UNIT), round(width * _UNIT), round(height * _UNIT)


def graph(
    pictures: Pictures, sky: Sky, places: Mapping[str, Position], lit: Collection[str] | None = None
) -> str:
    def painting(easel: Easel) -> None:
        art.paint_graph(easel, sky, {name: QPointF(*at) * _UNIT for name, at in places.items()}, _UNIT, lit)

    return pictures.key(
        (tuple(sky), tuple(places.items()), None if lit is None else frozenset(lit)), painting
    )


def board(pictures: Pictures, sky: Sky, player: Player) -> Board:
    places = arrange(sky, player.shape)
    box = _box(places, _SHAPE)
    return Board(
        box, (pictures.key(box, partial(art.paint_night, box=QRectF(*box))), graph(pictures, sky, places))
    )


def named(sky: Sky, name: str) -> str:
    star = sky.stars.get(name)
    return (
        f"{wording.die_name(star.die)}, {star.value}" if star else tr("{side} starting star", side=tr(name))
    )


def own(pictures: Pictures, rules: Rules, sky: Sky, score: Score, places: Mapping[str, Position]) -> Parts:
    """A sky to work on. `places` has its buds too."""
    stars = [
        {
            "id": star.id,
            "name": named(sky, star.id),
            "about": wording.about_star(rules, star, score, sky),
        }
        for star in sky
    ]
    at = {name: (round(x * _UNIT), round(y * _UNIT)) for name, (x, y) in places.items()}
    return {"box": _box(places, None), "picture": graph(pictures, sky, places), "at": at, "stars": stars}


def key(pictures: Pictures, rules: Rules, score: Score) -> list[KeyLine]:
    return [
        KeyLine(
            label(category),
            wording.scoring(rules, category),
            Picture("die", f"{category} d12") if category in COLOURS else Picture("star"),
            str(score.points[category]),
        )
        for category in rules.categories
        if category != "missions"
    ]


def goals(
    rules: Rules, names: Sequence[str], skies: Sequence[Sky], players: Sequence[Player], seat: int
) -> Goals:
    def goal(name: str) -> Goal:
        mission, standing = rules.missions[name], missions.standing(rules, name, skies)
        if len(skies) == 1:
            words = tr("Par is {par}", par=mission.par)
        elif standing.leaders:
            ahead = listed(players[leader].name for leader in standing.leaders)
            words = tr(
                "In the lead: {names} ({best})", names=ahead, best=standing.measures[standing.leaders[0]]
            )
        else:
            words = tr("Nobody leads yet")
        mine = tr("You: {measure}", measure=standing.measures[seat])
        return Goal(
            wording.goal(mission), "", mission.points, mine, float(seat in standing.leaders), standing=words
        )

    return Goals(tr("Missions"), tuple(goal(name) for name in names))
