"""A sky in play. Each star and each free branch is a control of its own."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QTransform

from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.easel import CENTRE, Easel, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.paint.layers import Strokes, is_slow
from cosmos_gui.art.sparks import paint_sparks
from cosmos_gui.art.theme import faded
from cosmos_gui.art.twinkle import sky as sky_art
from cosmos_gui.core.game import Score
from cosmos_gui.present.twinkle.pieces import Branch
from cosmos_gui.present.twinkle.presenter import SkyInPlay
from cosmos_gui.twinkle.engine.layout import NODE, Position, arrange, bud
from cosmos_gui.twinkle.engine.sky import Sky
from cosmos_gui.ui.input.gestures import Drag
from cosmos_gui.ui.widgets import faces, image_cache
from cosmos_gui.ui.widgets.motion import Tween
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile, easel_on

_LARGEST = 118  # Design units to a branch's length.
_SNAP = 0.62  # In branch lengths.
_FAR = 40.0


@dataclass(frozen=True)
class Scene:
    told: SkyInPlay
    sky: Sky
    shape: Mapping[str, Position]
    score: Score
    lit: frozenset[str] | None = None
    figure: Strokes = ()

    @property
    def budding(self) -> tuple[str, ...]:
        return tuple(branch.star for branch in self.told.branches)

    @property
    def verdicts(self) -> dict[str, Branch]:
        """For the die in hand, by parent."""
        return {branch.star: branch for branch in self.told.branches if branch.legal is not None}


class Graph(Panel):
    scene: Scene
    tapped: Callable[[str], None]
    shaped: Callable[[dict[str, Position]], None]

    def __init__(self, parent: Panel) -> None:
        super().__init__(parent.shell, parent)
        self._goal: dict[str, QPointF] = {}
        self._start: dict[str, QPointF] = {}
        self._units = (1.0, 1.0)
        self._places: dict[str, Position] = {}
        self._frame = QTransform()
        self._glide, self._spark = Tween(self, self.update), Tween(self, self.update)
        self._sparking: list[str] = []
        self._shown: Scene | None = None
        self._pointed: str | None = None
        self._pulled: dict[str, Position] | None = None
        self._set = False
        self.aimed: str | None = None

    def show_scene(self, scene: Scene) -> None:
        self.scene, self._set = scene, True
        self.refresh()

    @property
    def _unit(self) -> float:
        return self._units[0] + (self._units[1] - self._units[0]) * self._glide.at

    def _now(self) -> dict[str, QPointF]:
        t = self._glide.at
        return {name: self._start.get(name, goal) * (1 - t) + goal * t for name, goal in self._goal.items()}

    def build(self) -> None:
        if not self._set:
            return
        scene = self.scene
        self._lay_out(scene)
        size = max(self._units[1] * NODE * 1.15, 30)
        for branch in scene.told.branches:
            self._spot(bud(branch.star), branch.star, size, branch.name, branch.about)
        for star in scene.told.stars:
            tile = self._spot(star.id, star.id, size, star.name, star.about)
            tile.drag, tile.loose = Drag(partial(self._pull, star.id), self._let_be), True
        self.update()

    def _spot(self, key: str, parent: str, size: float, name: str, about: str) -> Tile:
        press, point = partial(self.tapped, parent), partial(self._point, key)
        tile = self.tile(
            key, square(self._goal[key], size), _unpainted, name, about, press, point=point, look=()
        )
        tile.radius = size / 2
        return tile

    def _lay_out(self, scene: Scene) -> None:
        before, was, unit = self._shown, self._now(), self._unit
        self._places = arrange(scene.sky, self._pulled or scene.shape, scene.budding)
        if self._pulled is None:
            self._frame = sky_art.onto(self._places, self.area.adjusted(10, 56, -10, -28), _LARGEST)
        goal = {name: self._frame.map(QPointF(*place)) for name, place in self._places.items()}
        self._shown = scene
        if goal == self._goal:
            return
        self._goal, self._units = goal, (unit, self._frame.m11())
        same_sky = before is not None and before.told.seat == scene.told.seat
        if before and same_sky:
            # A new die grows from the bud that it took, and a new bud from its star.
            for star in scene.sky:
                was.setdefault(star.id, was.get(bud(star.on), was.get(star.on, goal[star.id])))
            self._start = {bud(name): at for name, at in was.items()} | was
            known = {star.id for star in before.sky.twinkles()}
            if fresh := [star.id for star in scene.sky.twinkles() if star.id not in known]:
                self._sparking = fresh
                self._spark.run(self.shell.lasting(900))
        self._glide.run(self.shell.lasting(320) if same_sky and self._pulled is None else 0)

    def _point(self, key: str, on: bool) -> None:
        self._pointed = key if on else None
        self.update()

    def parent_at(self, on_screen: QPointF) -> str | None:
        """The star that a die dropped here would hang from."""
        at = self.locate(on_screen)
        spots = [(bud(name), name) for name in self.scene.budding] + [
            (name, name) for name in self.scene.sky.lines
        ]
        near = [(QLineF(at, self._goal[key]).length(), name) for key, name in spots]
        distance, name = min(near, default=(math.inf, ""))
        return name if distance < _SNAP * self._units[1] else None

    def on_screen(self, key: str) -> QPointF:
        return self.mapToGlobal(self._goal[key] * self.shell.unit)

    def aim(self, parent: str | None) -> None:
        if parent != self.aimed:
            self.aimed = parent
            self.update()

    def _pull(self, name: str, on_screen: QPointF, dropped: bool) -> None:
        """A star follows the pointer."""
        area, at = self.area.adjusted(24, 24, -24, -24), self.locate(on_screen)
        at = QPointF(min(max(at.x(), area.left()), area.right()), min(max(at.y(), area.top()), area.bottom()))
        place = self._frame.inverted()[0].map(at)
        x, y = (round(min(max(value, -_FAR), _FAR), 3) for value in (place.x(), place.y()))
        shape = {star: self._places[star] for star in self.scene.sky.lines} | {name: (x, y)}
        self._pulled = None if dropped else shape
        if dropped:
            self.shaped(shape)
        self.refresh()

    def _let_be(self) -> None:
        self._pulled = None
        self.refresh()

    def _lit(self) -> frozenset[str] | None:
        scene, name = self.scene, self._pointed
        if name not in scene.sky.stars or scene.verdicts or self._pulled:
            return scene.lit
        awards = [award for award in scene.score.awards if name in award.earners]
        return frozenset((name, *(piece for award in awards for piece in award.earners + award.partners)))

    def paintEvent(self, event: QPaintEvent) -> None:
        easel, box = easel_on(self, self.shell)
        with easel:
            faces.kept(easel, box, "night", sky_art.paint_night)
            if self._shown is None:
                return
            scene, at, unit, theme = self._shown, self._now(), self._unit, easel.theme
            if scene.figure:
                self._paint_figure(easel, box, scene.figure)
            for parent in scene.budding:
                self._paint_bud(easel, at[parent], at[bud(parent)], unit * NODE / 2, parent)
            for name in {scene.told.suggested, self.aimed} & scene.sky.lines.keys():
                easel.disc(at[name or ""], unit * NODE * 0.66, faded(theme.accent, 0.15), theme.accent, 2.5)
            sky_art.paint_graph(easel, scene.sky, at, unit, self._lit())
            for name in self._sparking if self._spark.at < 1 else ():
                if name in scene.sky.stars:
                    self._paint_spark(easel, (at[name] + at[scene.sky.stars[name].on]) / 2, unit)
            self._paint_words(easel, box, at, unit)

    def _paint_figure(self, easel: Easel, box: QRectF, figure: Strokes) -> None:
        places, frame = self._places, self._frame

        def painting(inner: Easel, area: QRectF) -> None:
            inner.translate(frame.dx(), frame.dy())
            sky_art.paint_figure(inner, places, figure, frame.m11())

        key = figure, tuple(places.items()), frame.m11(), frame.dx(), frame.dy()
        image_cache.kept(easel, box, key, painting, is_slow(figure))

    def _paint_bud(self, easel: Easel, start: QPointF, centre: QPointF, radius: float, parent: str) -> None:
        theme, verdict = easel.theme, self.scene.verdicts.get(parent)
        legal = verdict is not None and verdict.legal
        stem = QLineF(start, centre)
        stem.setLength(max(stem.length() - radius * 0.85, 1))
        easel.style(None, theme.accent if legal else theme.line, 1.8, dashed=True)
        easel.drawLine(stem)
        if verdict and legal:
            aimed = self._pointed in (parent, bud(parent)) or parent in (
                self.aimed,
                self.scene.told.suggested,
            )
            easel.glow(centre, radius * 2, theme.accent, 0.6 if aimed else 0.35)
            easel.disc(centre, radius * (1 if aimed else 0.85), theme.panel, theme.accent, 2.5)
            easel.text(
                square(centre, radius * 1.5),
                verdict.points,
                max(radius * 0.7, 13),
                theme.accent,
                CENTRE,
                bold=True,
            )
            if verdict.missions:
                pill = QRectF(-23, radius * 0.55, 46, 20).translated(centre)
                paint_provisional(easel, pill, verdict.missions)
            return
        easel.style(None, theme.line, 1.5, dashed=True)
        easel.drawEllipse(centre, radius * 0.75, radius * 0.75)
        if verdict:
            paint_icon(easel, "clear", centre, radius * 0.8, theme.muted)

    def _paint_spark(self, easel: Easel, centre: QPointF, unit: float) -> None:
        t = self._spark.at
        flare = math.sin(t * math.pi)
        easel.glow(centre, unit * 0.9, easel.theme.accent, 0.7 * flare)
        paint_star(easel, centre, unit * 0.42 * flare, easel.theme.accent)
        paint_sparks(easel, centre, unit * 1.1, t, 18)

    def _paint_words(self, easel: Easel, box: QRectF, at: dict[str, QPointF], unit: float) -> None:
        scene, theme, above = self.scene, easel.theme, QPointF(0, unit * NODE / 2 + 18)
        key = self._pointed
        if self.aimed:
            key = bud(self.aimed) if bud(self.aimed) in at else self.aimed
        if key is None or key not in at or self._pulled:
            return
        if verdict := scene.verdicts.get(key.removeprefix(bud(""))):
            if verdict.legal:
                sky_art.paint_caption(easel, box, verdict.about, theme.text)
            if self.aimed or not verdict.legal:
                ink = theme.accent if verdict.legal else theme.bad
                easel.tag(at[key] - above * 1.2, verdict.points or verdict.about, ink, box)
        elif not scene.verdicts and (
            earnings := next((s.earnings for s in scene.told.stars if s.id == key), "")
        ):
            easel.tag(at[key] - above, earnings, theme.text, box)


def paint_provisional(easel: Easel, box: QRectF, points: str) -> None:
    """Points from missions, which may yet be lost: a crown, in a dashed outline."""
    theme = easel.theme
    easel.style(theme.panel, theme.muted, 1, dashed=True)
    easel.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    paint_icon(easel, "crown", QPointF(box.left() + 12, box.center().y()), 13, theme.muted)
    easel.text(box.adjusted(19, 0, -4, 0), points, 14, theme.text, CENTRE, bold=True)


def _unpainted(easel: Easel, box: QRectF, tile: Tile) -> None:
    """The graph paints its stars together, since they move as one."""
