"""A colour's rule in pictures: small groups of dice, each with its points."""

from PySide6.QtCore import QLineF, QPointF, QRectF

from cosmos_gui.art.dice import paint_die, paint_star
from cosmos_gui.art.easel import CENTRE, Easel
from cosmos_gui.present.twinkle.diagrams import Diagram, Example

# In dice widths.
_STEP = {"loosely": 0.8, "line": 1.12, "neighbours": 1.1, "star": 1.5, "twinkle": 1.9}
_BADGE, _GAP, HEIGHT = 0.72, 0.34, 1.2


def _places(example: Example) -> list[QPointF]:
    """The first die scores. Its neighbours lie on both sides of it, a little smaller from the third on."""
    step, count = _STEP[example.joined], len(example.dice)
    if example.joined == "neighbours" and count > 2:
        return [QPointF(step * x, y) for x, y in ((1, 0), (0, 0), (1.9, -0.28 * (count > 3)), (1.9, 0.32))][
            :count
        ]
    return [QPointF(step * number, 0) for number in range(count)]


def _span(example: Example) -> float:
    lone_star = example.joined == "star" and len(example.dice) == 1
    return max(at.x() for at in _places(example)) + 1 + 0.5 * lone_star


def width(diagram: Diagram) -> float:
    return sum(_span(example) + _BADGE + _GAP for example in diagram) - _GAP


def paint_diagram(easel: Easel, box: QRectF, diagram: Diagram) -> None:
    """From the box's left edge, as large as it allows."""
    size = min(box.height() / HEIGHT, box.width() / width(diagram))
    easel.save()
    scale, easel.text_scale = easel.text_scale, 1
    easel.translate(box.left(), box.center().y())
    easel.scale(size / 40, size / 40)
    for example in diagram:
        _paint_example(easel, example, 40)
        easel.translate((_span(example) + _BADGE + _GAP) * 40, 0)
    easel.text_scale = scale
    easel.restore()


def _paint_example(easel: Easel, example: Example, size: float) -> None:
    theme, joined = easel.theme, example.joined
    at = [(place + QPointF(0.5, 0)) * size for place in _places(example)]
    star = at[0] + QPointF(0.75, 0) * size
    easel.style(None, theme.muted, 3)
    if joined != "loosely":
        for end in [*at[1:], *[star] * (joined == "star")]:
            easel.drawLine(QLineF(at[0], end))
    if joined == "star":
        paint_star(easel, star, size * 0.3, theme.ink("#fff1c2"), 8)
    elif joined == "twinkle":
        paint_star(easel, (at[0] + at[1]) / 2, size * 0.32, theme.accent)
    forked = joined == "neighbours" and len(at) > 3
    for number, (die, centre) in reversed([*enumerate(zip(example.dice, at))]):
        paint_die(easel, centre, size * (0.66 if forked and number > 1 else 1), die.die, die.face or None)
    badge = QRectF(_span(example) * size, -size / 2, _BADGE * size, size)
    easel.text(badge, str(example.points), 30, theme.accent, CENTRE, bold=True)
