"""Dice with the Universe in pictures. Each object is one, so a round sends only what is new."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.layers import chunks, loose, paint_pile
from cosmos_gui.art.universe import objects
from cosmos_gui.art.universe import sheet as art
from cosmos_gui.art.universe.paper_seat import paint_paper_seat
from cosmos_gui.core.painting import UNPAINTED, PlayerPaint
from cosmos_gui.ink.strokes import joined
from cosmos_gui.paint.grounds import SheetGround
from cosmos_gui.universe.engine import shapes
from cosmos_gui.universe.engine.moves import Doodle, Stamp
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import Placed, Sheet
from cosmos_gui.web.views.parts import Board
from cosmos_gui.web.views.pictures import ICON, Pictures

_PHOTO = 560  # Pixels.
_BATCH = 8  # Doodles in one picture.


def board(
    pictures: Pictures, rules: Rules, sheet: Sheet, paint: PlayerPaint = UNPAINTED, in_play: bool = True
) -> Board:
    drawn = [placed for placed in sheet.objects if placed.strokes]
    layers = [pictures.key(("paper", rules.sheet), partial(art.paint_paper, rules=rules))]
    layers += _loose(pictures, rules, paint, in_play)
    if planets := [placed for placed in drawn if placed.orbit]:
        glow = partial(art.paint_mild_orbits, rules=rules, drawn=planets)
        layers.append(pictures.key(("orbits", *planets), glow))
    layers += each(pictures, rules, drawn)
    layers += (
        _doodles(pictures, rules, sheet.doodles[at : at + _BATCH], drawn)
        for at in range(0, len(sheet.doodles), _BATCH)
    )
    layers += _colouring(pictures, rules, sheet, paint)
    return Board((0, 0, rules.sheet.size, rules.sheet.size), tuple(layers))


def on_paper(
    pictures: Pictures,
    rules: Rules,
    sheet: Sheet,
    photo: str,
    lit: tuple[Placed, ...] | None = None,
    paint: PlayerPaint = UNPAINTED,
    in_play: bool = True,
) -> Board:
    box = QRectF(0, 0, _PHOTO, _PHOTO)
    painting = partial(
        paint_paper_seat,
        rules=rules,
        sheet=sheet,
        photo=photo,
        box=box,
        lit=lit,
        paint=paint,
        in_play=in_play,
    )
    subject = photo or (sheet, lit, rules.sheet), paint.strokes, bool(paint) and in_play
    return Board((0, 0, _PHOTO, _PHOTO), (pictures.key(subject, painting),))


def _loose(pictures: Pictures, rules: Rules, paint: PlayerPaint, in_play: bool) -> Iterator[str]:
    for chunk in chunks(loose(paint)):
        painting = partial(art.paint_loose, rules=rules, strokes=chunk, in_play=in_play)
        yield pictures.key((chunk, in_play, rules.sheet), painting)


def _colouring(pictures: Pictures, rules: Rules, sheet: Sheet, paint: PlayerPaint) -> Iterator[str]:
    """The paint on objects, and then their lines once more."""
    ground = SheetGround(sheet if paint else Sheet())
    strokes = tuple(stroke for stroke in paint.strokes if stroke.on in ground.objects)
    for chunk in chunks(strokes):
        under = frozenset(ground.objects[stroke.on] for stroke in chunk)
        yield pictures.key((chunk, under), partial(paint_pile, ground=ground, strokes=chunk))
    for placed in dict.fromkeys(ground.objects[stroke.on] for stroke in strokes):
        yield pictures.key(("line", placed), partial(objects.paint_line, rules=rules, placed=placed))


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
