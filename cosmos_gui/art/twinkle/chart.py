"""The editor's chart: a sky with its handles, loose dice, points, selection and whatever is being dragged."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QLineF, QPointF, QRectF

from cosmos_gui.art.dice import paint_die
from cosmos_gui.art.easel import CENTRE, Easel, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.art.twinkle.sky import paint_graph, paint_link, paint_node
from cosmos_gui.core.game import Score
from cosmos_gui.core.words import tr
from cosmos_gui.twinkle.editor.chart import Chart
from cosmos_gui.twinkle.editor.drags import Sight, Spot
from cosmos_gui.twinkle.engine.layout import NODE, Position

UNIT = 100  # A chart is painted at this many to a branch's length, and the camera scales it.
_DIE = UNIT * NODE


@dataclass(frozen=True)
class ChartScene:
    chart: Chart
    score: Score
    faults: Mapping[str, str] = field(default_factory=dict)
    selected: frozenset[str] = frozenset()
    link: str | None = None
    last: str | None = None  # The die just entered.
    elsewhere: tuple[str, ...] = ()  # Where it is offered instead.
    lit: frozenset[str] | None = None
    targets: Mapping[Spot, bool] = field(default_factory=dict)  # With whether each is legal.
    aim: Spot | None = None
    sight: Sight = field(default_factory=Sight)
    handles: bool = True


def point(place: Position) -> QPointF:
    return QPointF(*place) * UNIT


def shares(score: Score) -> Counter[str]:
    """Each die's points. A group's are dealt out among it, so that the dice add up to the sky."""
    found: Counter[str] = Counter()
    for award in score.awards:
        for number, name in enumerate(award.earners):
            each, rest = divmod(award.points, len(award.earners))
            found[str(name)] += each + (number < rest)
    return found


def paint_chart(easel: Easel, look: ChartScene, places: Mapping[str, Position]) -> None:
    chart, sight, theme = look.chart, look.sight, easel.theme
    at = {name: point(place) for name, place in {**places, **sight.moved}.items()}
    shown = chart if sight.lifted is None else chart.cut({sight.lifted})
    _paint_marks(easel, look, at)
    if look.handles:
        for name in chart.ports.keys() - sight.moved.keys():
            _paint_handle(
                easel, look, name, at[name], at[name] + point(chart.ports[name]) - point(chart.places[name])
            )
    if sight.wire:
        fine = look.aim is None or look.targets[look.aim]
        paint_link(easel, QLineF(*map(point, sight.wire)), _DIE * 1.3, theme.accent if fine else theme.bad)
        easel.disc(point(sight.wire[1]), 7, theme.accent if fine else theme.bad)
    loose = [node for node in shown.nodes if node.id in shown.loose]
    for node in loose:
        if node.on is not None:
            paint_link(easel, QLineF(at[node.on], at[node.id]), _DIE, faded(theme.muted, 0.6), dashed=True)
    paint_graph(easel, shown.sky, at, UNIT, look.lit, look.faults)
    for node in loose:
        easel.setOpacity(0.62)
        paint_node(easel, at[node.id], UNIT, node.die, node.value)
        easel.setOpacity(1)
        if node.on is None and node.id != sight.lifted:
            label = QRectF(-26, -_DIE / 2 - 22, 52, 19).translated(at[node.id])
            easel.box(label, theme.panel, theme.muted, 1, 9)
            easel.text(label, tr("loose"), 13, theme.muted, CENTRE, bold=True)
    points = shares(look.score)
    for name in shown.sky.stars:
        _paint_badges(easel, at[name], points[name], name in look.faults)
    if sight.box:
        box = QRectF(*map(point, sight.box)).normalized()
        easel.box(box, faded(theme.accent, 0.1), theme.accent, 1.5, 3)


def _paint_marks(easel: Easel, look: ChartScene, at: Mapping[str, QPointF]) -> None:
    """Under everything: what is selected, and where the thing in hand may go."""
    chart, theme, ring = look.chart, easel.theme, _DIE * 0.68

    def link(name: str) -> QLineF:
        return QLineF(at[chart.dice[name].on or ""], at[name])

    for spot, legal in look.targets.items():
        aimed = spot == look.aim
        ink = theme.good if legal else theme.bad
        if spot.kind == "link" and (legal or aimed):
            easel.style(None, faded(ink, 0.75 if aimed else 0.3), 14)
            easel.drawLine(link(spot.name))
        elif spot.kind == "star" and (legal or aimed):
            easel.glow(at[spot.name], ring * 1.5, ink, 0.6 if aimed else 0.3)
            easel.disc(at[spot.name], ring, None, ink, 4 if aimed else 2)
    for name in look.selected if look.sight.boxed is None else look.sight.boxed:
        easel.disc(at[name], ring, faded(theme.accent, 0.16), theme.accent, 2.5)
    if look.link:
        easel.style(None, faded(theme.accent, 0.6), 13)
        easel.drawLine(link(look.link))
    if look.last and not (look.selected or look.link):
        easel.style(None, theme.accent, 2, dashed=True)
        easel.drawEllipse(at[look.last], ring, ring)


def _paint_handle(easel: Easel, look: ChartScene, name: str, star: QPointF, centre: QPointF) -> None:
    theme, spot = easel.theme, Spot("port", name)
    aimed, legal = look.aim == spot, look.targets.get(spot, False)
    if look.targets and not (legal or aimed):
        return
    ink = theme.good if legal else theme.bad if look.targets else theme.accent if aimed else theme.muted
    easel.style(None, faded(ink, 0.55), 1.6)
    easel.drawLine(star, centre)
    if name in look.elsewhere and look.last and not look.targets:
        node = look.chart.dice[look.last]
        easel.style(theme.sheet, theme.accent, 1.4, dashed=True)
        easel.drawEllipse(centre, 21, 21)
        easel.setOpacity(1 if aimed else 0.6)
        paint_die(easel, centre, 30, node.die, node.value)
        easel.setOpacity(1)
        return
    if legal:
        easel.glow(centre, 34, ink, 0.7 if aimed else 0.4)
    easel.disc(centre, 15 if aimed else 12, theme.sheet, faded(ink, 0.85), 1.8)
    paint_icon(easel, "plus", centre, 16, ink)


def _paint_badges(easel: Easel, centre: QPointF, points: int, faulty: bool) -> None:
    theme, corner = easel.theme, centre + QPointF(0.44, -0.42) * _DIE
    easel.disc(
        corner, 12, theme.accent if points else theme.panel, theme.sheet if points else theme.line, 1.5
    )
    easel.text(
        square(corner, 22), str(points), 15, theme.on_accent if points else theme.muted, CENTRE, bold=True
    )
    if faulty:
        corner = centre + QPointF(-0.44, -0.42) * _DIE
        easel.disc(corner, 12, theme.panel, theme.bad, 1.5)
        paint_icon(easel, "warning", corner - QPointF(0, 1), 16, theme.bad)
