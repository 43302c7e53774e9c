"""Paint as a phone gets it: strokes in runs, which the page paints with brushes of its own."""

import base64
from collections.abc import Callable, Hashable
from functools import partial

import shapely

from cosmos_gui.art.paint.layers import Strokes, chunks
from cosmos_gui.core.painting import Brush
from cosmos_gui.ink.strokes import Geometry
from cosmos_gui.paint import points as stored
from cosmos_gui.paint.grounds import Ground
from cosmos_gui.present.screen import ScreenPart
from cosmos_gui.web.views.pictures import Pictures


class SentStroke(ScreenPart, frozen=True):
    id: str
    brush: Brush
    points: str  # Where it lies now, packed, in base 64.
    on: str


class PaintRun(ScreenPart, frozen=True):
    strokes: tuple[SentStroke, ...]
    bodies: dict[str, str]  # Of the objects that they are on.


def runs(
    pictures: Pictures, ground: Ground, strokes: Strokes, under: Callable[[Strokes], Hashable]
) -> tuple[str, ...]:
    """A run is sent again only when what is `under` it has moved."""
    return tuple(pictures.run((run, under(run)), partial(_run, ground, run)) for run in chunks(strokes))


def _run(ground: Ground, strokes: Strokes) -> PaintRun:
    sent = tuple(
        SentStroke(stroke.id, stroke.brush, base64.b64encode(stored.packed(table)).decode(), stroke.on)
        for stroke in strokes
        if (table := ground.points(stroke)) is not None
    )
    return PaintRun(sent, {on: outline(ground.body(on)) for on in dict.fromkeys(s.on for s in sent) if on})


def outline(body: Geometry) -> str:
    """As an SVG path."""
    rings = shapely.get_rings(shapely.get_parts(shapely.simplify(body, 0.03)))
    corners = (shapely.get_coordinates(ring)[:-1].tolist() for ring in rings)
    return "".join("M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in ring) + "Z" for ring in corners)
