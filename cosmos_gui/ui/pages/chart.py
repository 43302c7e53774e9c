"""Everybody's total, round by round."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPolygonF

from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, inset, square
from cosmos_gui.art.theme import faded
from cosmos_gui.core.game import Player
from cosmos_gui.present.screen import ScoreChart
from cosmos_gui.ui.play import names
from cosmos_gui.ui.widgets import faces

_LABEL = 22


def paint(chart: ScoreChart, players: Sequence[Player], easel: Easel, box: QRectF) -> None:
    """Each line ends in its player's name, so none is told by colour alone."""
    theme, totals = easel.theme, dict(zip(chart.rounds, zip(*chart.totals)))
    faces.paint_card(easel, box)
    easel.text(QRectF(box.x() + 18, box.y() + 10, 300, 28), chart.title, 18, bold=True)
    plot = inset(box, 0).adjusted(52, 56, -128, -42)
    highest = max(max(scores) for scores in totals.values())
    step = next(step for step in (5, 10, 20, 50, 100, 500, 10**6) if highest <= 6 * step)
    top, first, last = max(-(-highest // step), 1) * step, min(totals), max(totals)

    def at(round: int, total: float) -> QPointF:
        along = (round - first) / max(last - first, 1)
        return QPointF(plot.x() + plot.width() * along, plot.bottom() - plot.height() * total / top)

    for total in range(0, top + 1, step):
        y = at(first, total).y()
        easel.style(None, faded(theme.line, 0.55), 1)
        easel.drawLine(QLineF(plot.left(), y, plot.right(), y))
        easel.text(QRectF(box.x() + 6, y - 10, 38, 20), str(total), 13, theme.muted, RIGHT)
    for round in range(first, last + 1, 1 if last - first < 14 else 2):
        easel.text(square(at(round, 0) + QPointF(0, 18), 26), str(round), 13, theme.muted, CENTRE)
    final, free_below = totals[last], plot.top() - _LABEL
    for seat in sorted(range(len(players)), key=lambda seat: -final[seat]):
        colour, end = names.colour(theme, seat), at(last, final[seat])
        easel.style(None, colour, 3)
        easel.drawPolyline(QPolygonF([at(round, scores[seat]) for round, scores in totals.items()]))
        easel.disc(end, 5, colour)
        free_below = max(end.y(), free_below + _LABEL)
        label = QRectF(end.x() + 12, free_below - _LABEL / 2, 110, _LABEL)
        easel.text(label, f"{final[seat]} {players[seat].name}", 15, colour, bold=True)
