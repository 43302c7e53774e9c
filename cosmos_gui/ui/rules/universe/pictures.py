"""An object's picture, as it is drawn stroke by stroke or borrowed from another."""

import numpy as np
import shapely

from cosmos_gui.ink.strokes import Array, circle, line
from cosmos_gui.storage.changes import Changes
from cosmos_gui.table import rulebook
from cosmos_gui.ui.rules.universe.book import drawn_picture
from cosmos_gui.universe.engine.rules import Picture, Rules

CANVAS_SIDE = 100  # The side of the square that strokes are drawn in.
MOST_STROKES = 40
_MOST_POINTS = 200


def own_strokes(rules: Rules, name: str) -> Picture:
    """What has been drawn for an object. One that has a ready-made picture has none."""
    picture = rules.objects[name].picture
    return rules.pictures[picture] if picture == drawn_picture(name) else ()


def with_stroke(rules: Rules, name: str, points: Array) -> Changes:
    points = np.clip(points, 0, CANVAS_SIDE)
    if np.ptp(points, axis=0).max() < 1:
        points = circle(tuple(points[0]), 1, 8)  # A tap is a dot.
    tolerance = 0.2
    while (
        len(thin := shapely.get_coordinates(line(points).simplify(tolerance, preserve_topology=False)))
        > _MOST_POINTS
    ):
        tolerance *= 1.5
    return {
        ("pictures", drawn_picture(name)): [*own_strokes(rules, name), thin.round(1).tolist()],
        ("objects", name, "picture"): drawn_picture(name),
        # The likeness hint must not expect the old picture.
        **({} if own_strokes(rules, name) else {("objects", name, "looks"): "anything"}),
    }


def ready_made(rules: Rules) -> list[str]:
    return [picture for picture in rules.pictures if not picture.endswith(drawn_picture(""))]


def borrowing(rules: Rules, name: str, picture: str) -> Changes:
    models = [kind for kind in rulebook.base_of(rules).objects.values() if kind.picture == picture]
    shared = any(
        kind.picture == drawn_picture(name) for other, kind in rules.objects.items() if other != name
    )
    return {
        ("objects", name, "picture"): picture,
        ("objects", name, "looks"): models[0].looks if models else "anything",
        **({} if shared else {("pictures", drawn_picture(name)): None}),
    }


def cleared(rules: Rules, name: str) -> Changes:
    standard = rulebook.base_of(rules).objects.get(name)
    return borrowing(rules, name, standard.picture if standard else ready_made(rules)[0])
