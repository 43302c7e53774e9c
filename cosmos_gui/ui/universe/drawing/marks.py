"""Handles and words over the sheet, which keep their size at any zoom. In design units."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QTransform

from cosmos_gui.art.easel import CENTRE, Easel, font, square
from cosmos_gui.art.icons import paint_icon
from cosmos_gui.art.theme import faded
from cosmos_gui.present.universe import drawing_words
from cosmos_gui.universe.drawing import guides, handles
from cosmos_gui.universe.drawing.turn import Turn

Pills = list[tuple[guides.ReadingLabel, str, QRectF]]
_LABEL = 13


def pills_of(turn: Turn, frame: QTransform, box: QRectF, text_scale: float) -> Pills:
    """The labels in view, each in its place. A body alone is named in its verdict."""
    draft, size, found = turn.draft, round(_LABEL * text_scale), Pills()
    if draft is not turn.kept or all(drawn.role == draft.roles[0] for drawn in draft.lines):
        return found
    shown = handles.handles_of(turn, 1 / frame.m11()).values()
    taken = [square(frame.map(QPointF(*handle.at)), 2 * handles.RADIUS + 6) for handle in shown]
    for label in guides.labels(turn):
        at = frame.map(QPointF(*label.at))
        if not box.contains(at):
            continue
        text = drawing_words.role_name(draft, label.role)
        pill = QRectF(0, 0, QFontMetricsF(font(size, True)).horizontalAdvance(text) + 22, size * 1.9)
        pill.moveLeft(min(max(at.x() - pill.width() / 2, 4), box.right() - pill.width() - 4))
        below = at.y() + 12 + pill.height() < box.bottom()
        pill.moveTop(at.y() + 12 if below else at.y() - 12 - pill.height())
        while any(pill.intersects(other) for other in taken):
            pill.translate(0, 8 if below else -8)
        found.append((label, text, pill))
        taken.append(pill)
    return found


def paint_notes(easel: Easel, turn: Turn, pills: Pills, frame: QTransform, box: QRectF, hints: bool) -> None:
    """`frame` maps millimetres to design units."""
    theme = easel.theme
    for label, text, pill in pills:
        easel.box(pill, faded(theme.raised, 0.9), theme.line, 1, 7)
        easel.text(pill, text, _LABEL, theme.muted if label.role == "aside" else theme.text, CENTRE, True)
    for handle in handles.handles_of(turn, 1 / frame.m11()).values():
        at = frame.map(QPointF(*handle.at))
        easel.disc(at, handles.RADIUS, theme.raised, theme.text, 1.5)
        if handle.icon:
            paint_icon(easel, handle.icon, at, 16, theme.text)
        else:
            easel.disc(at, 4, theme.text)
    if tag := drawing_words.tag(turn, hints, named=not pills):
        _paint_verdict(easel, turn, tag, frame, box)


def _paint_verdict(easel: Easel, turn: Turn, tag: str, frame: QTransform, box: QRectF) -> None:
    draft = turn.seen.finished if turn.seen else turn.draft
    centre, radius = draft.disc
    if draft.kind.form == "belt":
        centre, radius = draft.path[len(draft.path) // 2][:2], draft.rules.paths.belt_width / 2
    at, away = frame.map(QPointF(*centre)), QPointF(0, radius * frame.m11() + 36)
    at = at - away if (at - away).y() > box.top() + 18 else at + away + QPointF(0, 24)
    easel.tag(at, tag, easel.theme.bad if turn.fault else easel.theme.good, box)


def paint_crosshair(easel: Easel, at: QPointF, reach: float) -> None:
    easel.style(None, easel.theme.text, reach / 8)
    easel.drawLines([QLineF(at - arm, at + arm) for arm in (QPointF(reach, 0), QPointF(0, reach))])
