"""A sky as a node graph. Each star and each free branch is a control of its own."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QTransform

from cosmos_gui.art import sky as sky_art
from cosmos_gui.art.dice import paint_star
from cosmos_gui.art.easel import CENTRE, Easel, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.core.game import Score
from cosmos_gui.core.words import label, tr
from cosmos_gui.twinkle import wording
from cosmos_gui.twinkle.layout import NODE, Position, arrange, bud
from cosmos_gui.twinkle.rules import Rules
from cosmos_gui.twinkle.sky import ROOTS, Sky
from cosmos_gui.ui.kit import faces
from cosmos_gui.ui.kit.layout import towards
from cosmos_gui.ui.kit.motion import Tween
from cosmos_gui.ui.kit.panel import Panel
from cosmos_gui.ui.kit.tile import Tile, easel_on

_LARGEST = 118  # Design units to a branch's length.
_SNAP = 0.62  # In branch lengths.
_FAR = 40.0


@dataclass(frozen=True)
class Scene:
    seat: int
    rules: Rules
    sky: Sky
    shape: Mapping[str, Position]
    score: Score
    budding: tuple[str, ...] = ()
    # For the die in hand, by parent: the points that it would bring, or why it may not go there.
    verdicts: Mapping[str, int | str] = field(default_factory=dict)
    faults: Mapping[str, str] = field(default_factory=dict)
    chosen: str | None = None
    lit: frozenset[str] | None = None


class Graph(Panel):
    scene: Scene
    tapped: Callable[[str], None]
    shaped: Callable[[dict[str, Position]], None]
    relinked: Callable[[str, str], None] | None = None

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
        self.aimed: str | None = None

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self.refresh()

    @property
    def _unit(self) -> float:
        return self._units[0] + (self._units[1] - self._units[0]) * self._glide.at

    def _now(self) -> dict[str, QPointF]:
        t = self._glide.at
        return {name: self._start.get(name, goal) * (1 - t) + goal * t for name, goal in self._goal.items()}

    def build(self) -> None:
        if not hasattr(self, "scene"):
            return
        scene = self.scene
        self._lay_out(scene)
        size = max(self._units[1] * NODE * 1.15, 30)
        for parent in scene.budding:
            verdict = scene.verdicts.get(parent)
            about = verdict if isinstance(verdict, str) else ""
            name = tr("Branch from {star}", star=self._called(parent)) + (
                f": {verdict}" if verdict is not None else ""
            )
            self._spot(bud(parent), parent, size, name, about)
        for name in scene.sky.lines:
            star = scene.sky.stars.get(name)
            about = (
                wording.about_star(scene.rules, star, scene.score)
                if star
                else tr("A starting star takes any die.")
            )
            tile = self._spot(name, name, size, self._called(name), scene.faults.get(name, about))
            tile.drag, tile.loose = partial(self._pull, name), True
        self.update()

    def _called(self, name: str) -> str:
        star = self.scene.sky.stars.get(name)
        return (
            f"{wording.die_name(star.die)}, {star.value}"
            if star
            else tr("the {side} starting star", side=tr(name))
        )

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
            self._frame = sky_art.onto(self._places, self.area.adjusted(10, 52, -10, -12), _LARGEST)
        goal = {name: self._frame.map(QPointF(*place)) for name, place in self._places.items()}
        self._shown = scene
        if goal == self._goal:
            return
        self._goal, self._units = goal, (unit, self._frame.m11())
        same_sky = before is not None and before.seat == scene.seat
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

    def parent_at(
        self, on_screen: QPointF, without: frozenset[str] = frozenset(), reach: float = _SNAP
    ) -> str | None:
        """The star that a die dropped here would hang from."""
        at = self.locate(on_screen)
        spots = [(bud(name), name) for name in self.scene.budding] + [
            (name, name) for name in self.scene.sky.lines
        ]
        near = [(QLineF(at, self._goal[key]).length(), name) for key, name in spots if name not in without]
        distance, name = min(near, default=(math.inf, ""))
        return name if distance < reach * self._units[1] else None

    def on_screen(self, key: str) -> QPointF:
        return self.mapToGlobal(self._goal[key] * self.shell.unit)

    def neighbour(self, name: str, dx: int, dy: int) -> str:
        return towards({star: self._goal[star] for star in self.scene.sky.lines}, name, dx, dy)

    def aim(self, parent: str | None) -> None:
        if parent != self.aimed:
            self.aimed = parent
            self.update()

    def _pull(self, name: str, on_screen: QPointF, dropped: bool) -> None:
        """A star follows the pointer. Dropped on another, it is re-linked, where that is allowed."""
        sky, area, at = self.scene.sky, self.area.adjusted(24, 24, -24, -24), self.locate(on_screen)
        at = QPointF(min(max(at.x(), area.left()), area.right()), min(max(at.y(), area.top()), area.bottom()))
        place = self._frame.inverted()[0].map(at)
        x, y = (min(max(value, -_FAR), _FAR) for value in (place.x(), place.y()))
        dx, dy = x - self._places[name][0], y - self._places[name][1]
        moving = {name, *(star.id for star in sky.under(name))} if self.relinked else {name}
        shape = {star: self._places[star] for star in sky.lines}
        shape |= {star: (round(shape[star][0] + dx, 3), round(shape[star][1] + dy, 3)) for star in moving}
        target = (
            self.parent_at(on_screen, frozenset(moving), NODE * 0.7)
            if self.relinked and name not in ROOTS
            else None
        )
        self._pulled = None if dropped else shape
        self.aim(None if dropped else target)
        if not dropped:
            self.refresh()
        elif target and self.relinked:
            self.relinked(name, target)
        else:
            self.shaped(shape)

    def _lit(self) -> frozenset[str] | None:
        scene, name = self.scene, self._pointed
        if (
            name not in scene.sky.stars
            or scene.verdicts
            or self._pulled
            or (self.relinked and name == scene.chosen)
        ):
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
            for parent in scene.budding:
                self._paint_bud(easel, at[parent], at[bud(parent)], unit * NODE / 2, parent)
            for name in {scene.chosen, self.aimed} & scene.sky.lines.keys():
                easel.disc(at[name or ""], unit * NODE * 0.66, faded(theme.accent, 0.15), theme.accent, 2.5)
            sky_art.paint_graph(easel, scene.sky, at, unit, self._lit(), scene.faults)
            for name in scene.faults:
                corner = at[name] + QPointF(1, -1) * unit * NODE * 0.42
                easel.disc(corner, 12, theme.panel, theme.bad, 1.5)
                paint_icon(easel, "warning", corner - QPointF(0, 1), 16, theme.bad)
            for name in self._sparking if self._spark.at < 1 else ():
                if name in scene.sky.stars:
                    self._paint_spark(easel, (at[name] + at[scene.sky.stars[name].on]) / 2, unit)
            self._paint_words(easel, box, at, unit)

    def _paint_bud(self, easel: Easel, start: QPointF, centre: QPointF, radius: float, parent: str) -> None:
        theme, verdict = easel.theme, self.scene.verdicts.get(parent)
        legal = isinstance(verdict, int)
        stem = QLineF(start, centre)
        stem.setLength(max(stem.length() - radius * 0.85, 1))
        easel.style(None, theme.accent if legal else theme.line, 1.8, dashed=True)
        easel.drawLine(stem)
        if legal:
            aimed = self._pointed in (parent, bud(parent)) or parent in (self.aimed, self.scene.chosen)
            easel.glow(centre, radius * 2, theme.accent, 0.6 if aimed else 0.35)
            easel.disc(centre, radius * (1 if aimed else 0.85), theme.panel, theme.accent, 2.5)
            easel.text(
                square(centre, radius * 1.5),
                f"+{verdict}",
                max(radius * 0.7, 13),
                theme.accent,
                CENTRE,
                bold=True,
            )
            return
        easel.style(None, theme.line, 1.5, dashed=True)
        easel.drawEllipse(centre, radius * 0.75, radius * 0.75)
        if verdict:
            paint_icon(easel, "clear", centre, radius * 0.8, theme.muted)

    def _paint_spark(self, easel: Easel, centre: QPointF, unit: float) -> None:
        t = self._spark.at
        easel.setOpacity(1 - t * t)
        paint_star(easel, centre, unit * 0.42 * math.sin(t * math.pi), easel.theme.accent)
        for ray in range(8):
            way = QPointF(math.cos(ray * math.tau / 8 + t), math.sin(ray * math.tau / 8 + t))
            paint_star(easel, centre + way * unit * 0.75 * t, unit * 0.07, easel.theme.accent)
        easel.setOpacity(1)

    def _paint_words(self, easel: Easel, box: QRectF, at: dict[str, QPointF], unit: float) -> None:
        scene, theme, above = self.scene, easel.theme, QPointF(0, unit * NODE / 2 + 18)
        key = self._pointed
        if self.aimed:
            key = bud(self.aimed) if bud(self.aimed) in at else self.aimed
        if key is None or key not in at or self._pulled:
            return
        verdict = scene.verdicts.get(key.removeprefix(bud("")))
        if words := verdict if isinstance(verdict, str) else scene.faults.get(key):
            easel.tag(at[key] - above, words, theme.bad, box)
        elif self.aimed and isinstance(verdict, int):
            easel.tag(at[key] - above * 1.2, f"+{verdict}", theme.accent, box)
        elif not scene.verdicts and (earnings := _earnings(key, scene.score)):
            easel.tag(at[key] - above, earnings, theme.text, box)


def _earnings(name: str, score: Score) -> str:
    awards = [award for award in score.awards if name in award.earners]
    return " · ".join(f"{label(award.category)} {award.points}" for award in awards)


def _unpainted(easel: Easel, box: QRectF, tile: Tile) -> None:
    """The graph paints its stars together, since they move as one."""
