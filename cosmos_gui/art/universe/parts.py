"""A sheet in the parts that can move by themselves: the sky, each path and each body, with their paint."""

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.paint.layers import loose, paint_pile
from cosmos_gui.art.universe import finish, objects
from cosmos_gui.art.universe.sheet import paint_doodles
from cosmos_gui.core.painting import PlayerPaint
from cosmos_gui.paint.grounds import SheetGround
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import Sheet


class SheetParts:
    def __init__(self, rules: Rules, sheet: Sheet, paint: PlayerPaint, finished: bool = False) -> None:
        """`finished` is the poster's look. Otherwise it is as in play."""
        self.rules, self.sheet, self.player_paint, self.finished = rules, sheet, paint, finished
        self.ground = SheetGround(sheet)

    def paint(self, easel: Easel) -> None:
        self.paint_sky(easel)
        for name in self.ground.objects:
            self.paint_path(easel, name)
        for name in self.ground.objects:
            self.paint_body(easel, name)

    def paint_sky(self, easel: Easel) -> None:
        paint_pile(easel, self.ground, loose(self.player_paint), subdued=not self.finished)
        self.paint_free_doodles(easel)

    def paint_free_doodles(self, easel: Easel) -> None:
        paint_doodles(easel, [doodle for doodle in self.sheet.doodles if doodle.free], [], self.rules)

    def paint_path(self, easel: Easel, name: str) -> None:
        """A ring or a trail. A belt's path is its body."""
        placed = self.ground.objects[name]
        kind = self.rules.objects[placed.kind]
        if self.finished:
            finish.paint_trail_dust(easel, kind, placed)
        if placed.path and kind.form != "belt":
            objects.paint_path(easel, self.rules, kind, placed.path, placed.ink, placed.path_ink)

    def paint_body(self, easel: Easel, name: str, painted: bool = True) -> None:
        own = [stroke for stroke in self.player_paint.strokes if painted and stroke.on == name]
        self.paint_bare(easel, name)
        paint_pile(easel, self.ground, own)
        self.paint_over(easel, name, outlined=bool(own))

    def paint_bare(self, easel: Easel, name: str) -> None:
        """What lies under a body's paint."""
        placed, rules = self.ground.objects[name], self.rules
        kind, body = rules.objects[placed.kind], objects.body_path(placed)
        if self.finished:
            # The light stays within the finer line, and a belt shows no band.
            body = objects.outline(
                None if kind.form == "belt" else placed.body.buffer(-rules.sheet.pen * 0.4)
            )
            finish.paint_beneath(easel, kind, placed)
        path = placed.path if kind.form == "belt" else ()
        objects.paint_drawing(easel, rules, kind, placed.strokes, path, body, placed.ink, placed.path_ink)
        if self.finished:
            finish.paint_billows(easel, kind, placed)
        paint_doodles(easel, [doodle for doodle in self.sheet.doodles if not doodle.free], [placed.body])

    def paint_over(self, easel: Easel, name: str, outlined: bool) -> None:
        placed = self.ground.objects[name]
        if outlined:
            objects.paint_line(easel, self.rules, placed)
        if self.finished:
            finish.paint_night_side(easel, placed)
