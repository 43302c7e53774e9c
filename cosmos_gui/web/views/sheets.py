"""Dice with the Universe in pictures. Each object is one, so a round sends only what is new."""

from collections.abc import Iterable
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.layers import loose
from cosmos_gui.art.universe import objects
from cosmos_gui.art.universe import sheet as art
from cosmos_gui.art.universe.paper_seat import paint_paper_drawing
from cosmos_gui.core.painting import UNPAINTED, PlayerPaint
from cosmos_gui.ink.strokes import joined, length, line, resampled, xy
from cosmos_gui.paint.grounds import SheetGround
from cosmos_gui.paint.inks import read_ink
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.moves import Doodle, Stamp
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import Placed, Sheet
from cosmos_gui.web.views import piles
from cosmos_gui.web.views.files.look import shades
from cosmos_gui.web.views.parts import Board, Box, NewestObject, Pile, TracedLine
from cosmos_gui.web.views.pictures import ICON, Pictures

_PHOTO = 560  # Pixels.
_TRACED_LINES, _TRACED_POINTS = 24, 120
_BATCH = 8  # Doodles in one picture.


def board(
    pictures: Pictures,
    rules: Rules,
    sheet: Sheet,
    paint: PlayerPaint = UNPAINTED,
    in_play: bool = True,
    seat: int = 0,
) -> Board:
    drawn, box = [placed for placed in sheet.objects if placed.strokes], _box(rules.sheet.size)
    layers = [pictures.key(("paper", rules.sheet), partial(art.paint_paper, rules=rules))]
    if planets := [placed for placed in drawn if placed.orbit]:
        glow = partial(art.paint_mild_orbits, rules=rules, drawn=planets)
        layers.append(pictures.key(("orbits", *planets), glow))
    layers += each(pictures, rules, drawn)
    layers += (
        _doodles(pictures, rules, sheet.doodles[at : at + _BATCH], drawn)
        for at in range(0, len(sheet.doodles), _BATCH)
    )
    ground = SheetGround(sheet if paint else Sheet())
    strokes = tuple(stroke for stroke in paint.strokes if stroke.on in ground.objects)
    runs = piles.runs(pictures, ground, strokes, lambda run: frozenset(ground.objects[s.on] for s in run))
    colouring = Pile(f"{seat} objects", runs, box, len(layers))
    for placed in dict.fromkeys(ground.objects[stroke.on] for stroke in strokes):
        layers.append(pictures.key(("line", placed), partial(objects.paint_line, rules=rules, placed=placed)))
    return Board(box, tuple(layers), (_loose(pictures, paint, in_play, seat, box, 1), colouring))


def on_paper(
    pictures: Pictures,
    rules: Rules,
    sheet: Sheet,
    photo: str,
    lit: tuple[Placed, ...] | None = None,
    paint: PlayerPaint = UNPAINTED,
    in_play: bool = True,
    seat: int = 0,
) -> Board:
    box, unit = _box(_PHOTO), _PHOTO / rules.sheet.size

    def paper(easel: Easel) -> None:
        easel.scale(unit, unit)
        art.paint_paper(easel, rules, numbered=False)

    drawing = partial(paint_paper_drawing, rules=rules, sheet=sheet, photo=photo, box=QRectF(*box), lit=lit)
    layers = (
        pictures.key(("bare paper", rules.sheet), paper),
        pictures.key(photo or (sheet, lit, rules.sheet), drawing),
    )
    return Board(box, layers, (_loose(pictures, paint, in_play, seat, box, unit),))


def _box(side: float) -> Box:
    return 0, 0, side, side


def _loose(pictures: Pictures, paint: PlayerPaint, in_play: bool, seat: int, box: Box, unit: float) -> Pile:
    runs = piles.runs(pictures, SheetGround(Sheet()), loose(paint), lambda run: None)
    return Pile(f"{seat} sky", runs, box, 1, unit, in_play)


def _doodles(pictures: Pictures, rules: Rules, doodles: tuple[Doodle, ...], drawn: list[Placed]) -> str:
    """Shading is cut to the objects under it, so a new one there makes a new picture."""
    shading = [doodle.points for doodle in doodles if doodle.points and not doodle.free]
    reach = joined(shading).envelope if shading else None
    under = tuple(placed for placed in drawn if placed.body.intersects(reach))
    bodies = [placed.body for placed in under]
    return pictures.key(
        (doodles, under, rules.sheet), partial(art.paint_doodles, doodles=doodles, bodies=bodies, rules=rules)
    )


def each(pictures: Pictures, rules: Rules, drawn: Iterable[Placed]) -> tuple[str, ...]:
    return tuple(pictures.key(p, partial(objects.paint_object, rules=rules, placed=p)) for p in drawn)


def halo(pictures: Pictures, placed: Placed) -> str:
    return pictures.key(("halo", placed), partial(art.paint_halo, placed=placed))


def newest(pictures: Pictures, rules: Rules, sheet: Sheet) -> NewestObject:
    """Its lines are coarse, since they are seen small and for a second."""
    placed = sheet.objects[-1]
    kind = rules.objects[placed.kind]
    strokes = [xy(stroke) for stroke in objects.in_drawn_order(kind, placed)]
    strokes = [points for points in strokes if length(points) > 0][:_TRACED_LINES]
    whole, start, lines = sum(map(length, strokes)), 0.0, []
    for points in strokes:
        share = length(points) / whole
        corners = np.asarray(line(points).simplify(0.15).coords)
        if len(corners) > (most := 4 + int(share * _TRACED_POINTS)):
            corners = resampled(corners, most)
        path = "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
        lines.append(TracedLine(path, round(start, 3), round(share, 3)))
        start += share
    (picture,), colour = each(pictures, rules, [placed]), shades(read_ink(placed.ink).colour or kind.colour)
    return NewestObject(len(sheet.objects), picture, colour, rules.sheet.pen, tuple(lines))


def model(pictures: Pictures, rules: Rules, name: str) -> str:
    """The key's lines alone, to trace on the pad."""
    kind = rules.objects[name]

    def painting(easel: Easel) -> None:
        easel.scale(ICON.width() / kind.span, ICON.width() / kind.span)
        strokes = shapes.stamped(rules, kind, Stamp((0, 0)))
        objects.paint_strokes(easel, strokes, objects.colour_of(easel, kind), kind.span / 40)

    return pictures.key(("model", name, id(rules)), painting)


def icon(pictures: Pictures, rules: Rules, name: str) -> str:
    kind = rules.objects[name]

    def painting(easel: Easel) -> None:
        if kind.form in ("belt", "comet"):  # Long things get the diagonal.
            easel.rotate(-40)
            easel.scale(1.3, 1.3)
        objects.paint_picture(easel, rules, kind, ICON)

    return pictures.key(("kind", name, id(rules)), painting)
