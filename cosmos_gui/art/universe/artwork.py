"""A universe as a picture to hang."""

from collections import Counter
from functools import partial

import shapely
from msgspec.structs import replace
from PySide6.QtCore import QRectF

from cosmos_gui.art.artwork import Artwork, Film, Landmark, LegendLine, at_least
from cosmos_gui.art.easel import Easel, inset
from cosmos_gui.art.life import Life
from cosmos_gui.art.paint.layers import loose, paint_pile, reach_of_pile
from cosmos_gui.art.theme import Theme
from cosmos_gui.art.universe import objects, paper_seat
from cosmos_gui.art.universe.living import LivingSheet, SheetFilm
from cosmos_gui.art.universe.parts import SheetParts
from cosmos_gui.art.universe.sheet import quadrant_rect, rect_of
from cosmos_gui.core.checkpoint import Checkpoint
from cosmos_gui.core.game import Player
from cosmos_gui.ink.strokes import line, xy
from cosmos_gui.paint.grounds import SheetGround, object_ids
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import Sheet

_FINER = 0.62  # A poster enlarges the sheet, and its line would look heavy.
_MARGIN = 2.5


class _UniverseArtwork(Artwork):
    def __init__(self, rules: Rules, sheet: Sheet, player: Player) -> None:
        self.rules = replace(rules, sheet=replace(rules.sheet, pen=rules.sheet.pen * _FINER))
        self.sheet, self.player, self.ground = sheet, player, SheetGround(sheet)
        self.bounds = inset(quadrant_rect(rules, None), -_MARGIN)
        self.names = {name.on: name.name for name in player.paint.names}

    def landmarks(self) -> list[Landmark]:
        spots = (name for name in self.player.paint.names if not name.on)
        return [Landmark(shapely.Point(name.at).buffer(1.5), name.name) for name in spots]

    def legend(self) -> list[LegendLine]:
        def symbol(name: str, easel: Easel, box: QRectF) -> None:
            objects.paint_picture(easel, self.rules, self.rules.objects[name], box)

        counts = Counter(placed.kind for placed in self.sheet.objects)
        return [
            LegendLine(partial(symbol, name), kind.title, counts[name])
            for name, kind in self.rules.objects.items()
            if counts[name]
        ]


class SheetArtwork(_UniverseArtwork):
    def __init__(self, rules: Rules, sheet: Sheet, player: Player) -> None:
        super().__init__(rules, sheet, player)
        self.parts = SheetParts(self.rules, sheet, player.paint, finished=True)
        used = reach_of_pile(self.ground, loose(player.paint))
        for shape in (*(placed.body for placed in self.ground.objects.values()), *self.lines()):
            used = used.united(inset(rect_of(shape.bounds), -_MARGIN))
        if used.intersects(self.bounds) and not sheet.doodles:
            self.bounds = at_least(used.intersected(self.bounds), rules.sheet.size * 0.6)

    def paint(self, easel: Easel) -> None:
        self.parts.paint(easel)

    def landmarks(self) -> list[Landmark]:
        return super().landmarks() + [
            Landmark(placed.body, self.names.get(name, ""), self.rules.objects[placed.kind].title)
            for name, placed in self.ground.objects.items()
        ]

    def lines(self) -> list[shapely.Geometry]:
        paths = [line(xy(placed.path)) for placed in self.ground.objects.values() if placed.path]
        return paths + self.ground.pen_lines(self.player.paint)

    def life(self, scale: float, theme: Theme, checkpoint: Checkpoint) -> Life:
        return LivingSheet(self.parts, scale, theme, checkpoint)

    def film(self, scale: float, theme: Theme, checkpoint: Checkpoint) -> Film:
        return SheetFilm(self.parts, scale, theme, checkpoint).paint


class PaperArtwork(_UniverseArtwork):
    """The photo's ink, or until there is one the player's cards."""

    def paint(self, easel: Easel) -> None:
        paint_pile(easel, self.ground, loose(self.player.paint))
        paper_seat.paint_drawn(easel, self.rules, self.sheet, self.player.photo)

    def landmarks(self) -> list[Landmark]:
        if self.player.photo:
            return super().landmarks()
        ids = {placed: name for name, placed in object_ids(self.sheet.objects).items()}
        return super().landmarks() + [
            Landmark(
                shapely.Point(box.center().x(), box.center().y()).buffer(box.width() / 2),
                self.names.get(ids[placed], ""),
                self.rules.objects[placed.kind].title,
            )
            for placed, box, _ in paper_seat.arranged(self.rules, self.sheet)
        ]
