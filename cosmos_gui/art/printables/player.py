"""A Universe player's page: the sheet, the key, the drawing rules and the scoring chart."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF, QSizeF

from cosmos_gui.art.easel import Easel
from cosmos_gui.art.printables import blocks, faces, sheet
from cosmos_gui.art.printables.blocks import (
    ACCENT,
    BODY,
    GAP,
    INK,
    RULE,
    SMALL,
    SOFT,
    Block,
    Flow,
    PrintedPage,
    words,
)
from cosmos_gui.art.universe import objects
from cosmos_gui.core.words import label, tr, tr_in
from cosmos_gui.universe.engine import shapes, wording
from cosmos_gui.universe.engine.rules import Kind, Rules
from cosmos_gui.universe.paper import printed_rules

_NARROWEST_SIDE = 150
_NARROWEST_ENTRY = 104
_SCORE_BOX = 44
_LINES = range(20, 52, 2)  # Heights for a line of the chart.


def pages(rules: Rules, paper: QSizeF) -> list[PrintedPage]:
    """On as few pages as can be, and then in the largest type."""
    tries = ((12, False), (11, False), (12, True), (11, True), (SMALL, False), (SMALL, True))
    layouts = []
    for size, beside in tries:
        layouts.append(_laid_out(rules, paper, size, beside))
        if len(layouts[-1]) == 1:
            break
    return min(layouts, key=len)


def _laid_out(rules: Rules, paper: QSizeF, size: int, rules_beside: bool) -> list[PrintedPage]:
    flow = Flow(paper)
    scale = sheet.scale_on(rules, QRectF(0, 0, paper.width(), paper.height()))
    drawing, wide = sheet.sheet(rules, scale), sheet.width_of(rules, scale)
    side = flow.width - wide - 16
    chart_beside = side >= _NARROWEST_SIDE and _chart(rules, side, _LINES[0]).height <= drawing.height
    if chart_beside:
        how = blocks.column(
            [blocks.heading(tr_in("heading of rules", "Drawing")), _drawing_rules(rules, side, 1, size)]
        )
        rules_beside &= _chart(rules, side, _LINES[0]).height + GAP + how.height <= drawing.height
        tallest = drawing.height - rules_beside * (how.height + GAP)
        charts = (_chart(rules, side, line) for line in reversed(_LINES))
        chart = next(chart for chart in charts if chart.height <= tallest + 0.01)
        drawing = blocks.row(
            [(wide, drawing), (side, blocks.column([chart, *[how] * rules_beside], GAP))], 16
        )
    flow.add(drawing, gap=size - 2)
    which = printed_rules.which_key(rules)
    title = tr("{key}, at true size", key=which) if which else tr("The key, at true size")
    flow.section(title, list(_key(rules, flow.width, scale, size)), gap=size - 4)
    flow.add(words(flow.width, wording.variety(rules), size, SOFT, lead=tr("Systems.")), gap=size - 2)
    if not (chart_beside and rules_beside):
        flow.section(tr_in("heading of rules", "Drawing"), [_drawing_rules(rules, flow.width, 2, size)])
    if not chart_beside:
        flow.add(_chart(rules, flow.width, 24, 2))
    return flow.pages


def _drawing_rules(rules: Rules, width: float, across: int, size: int) -> Block:
    each = blocks.share(width, across, 16)
    lines = [words(each, text, size, SOFT, lead=lead) for lead, text in printed_rules.drawing(rules)]
    return blocks.in_columns(lines, across, each, 16, 3)


def _chart(rules: Rules, width: float, height: float, across: int = 1) -> Block:
    each = blocks.share(width, across, 16)
    lines = [_chart_line(each, label(name), height) for name in rules.categories if name != "vote"]
    bonus = tr("Bonus: best-looking, +{points}", points=rules.play.vote_points)
    lines += [_chart_line(each, bonus, height, ACCENT), _chart_line(each, tr("Total"), height + 5, INK)]
    return blocks.column([blocks.heading(tr("Score")), blocks.in_columns(lines, across, each, 16, 2)])


def _chart_line(width: float, name: str, height: float, strong: str = "") -> Block:
    text = words(width - _SCORE_BOX - 6, name, BODY + 2 * (strong == INK), strong or INK, bold=bool(strong))

    def paint(easel: Easel, box: QRectF) -> None:
        text.paint(easel, box.translated(0, (box.height() - text.height) / 2))
        blocks.rule(easel, box.left(), box.right() - _SCORE_BOX - 4, box.bottom() + 1, 0.4)
        easel.box(
            box.adjusted(box.width() - _SCORE_BOX, 0, 0, 0), None, strong or RULE, 1.3 if strong else 0.8, 4
        )

    return Block(max(height, text.height), paint)


def _extent(rules: Rules, kind: Kind, scale: float) -> QSizeF:
    if kind.form == "belt":
        return QSizeF(kind.span, rules.paths.belt_width) * scale
    return QSizeF(kind.span * (2.7 if kind.form == "comet" else 1), kind.span) * scale


def _key(rules: Rules, width: float, scale: float, size: int) -> list[Block]:
    """Small pictures in rows of their own. Those that are long and low go wherever they cost least."""
    extents = {name: _extent(rules, kind, scale) for name, kind in printed_rules.key(rules).items()}
    least = {name: min(max(extent.width() + 2, _NARROWEST_ENTRY), width) for name, extent in extents.items()}

    def rows(is_small: Callable[[QSizeF], bool]) -> Iterator[Block]:
        for small in (True, False):
            for row in _evenly({n: least[n] for n in least if is_small(extents[n]) == small}, width):
                spare = (width + GAP - sum(least[name] for name in row)) / len(row) - GAP
                tall, wide = (
                    max(extents[name].height() for name in row) + 5,
                    {n: least[n] + spare for n in row},
                )
                yield blocks.row([(wide[n], _entry(rules, n, wide[n], tall, scale, size)) for n in row])

    ways = (list(rows(lambda e: e.width() <= 20 * scale)), list(rows(lambda e: e.height() <= 20 * scale)))
    return min(ways, key=lambda way: blocks.column(way, GAP).height)


def _evenly(widths: dict[str, float], most: float) -> list[list[str]]:
    """In order, in the fewest rows that hold them, and those of about one length."""

    def filled(limit: float) -> list[list[str]]:
        rows: list[list[str]] = []
        for name, width in widths.items():
            if not rows or sum(widths[other] + GAP for other in rows[-1]) + width > limit:
                rows.append([])
            rows[-1].append(name)
        return rows

    return min((filled(most * share / 20) for share in range(10, 21)), key=len)


def _entry(rules: Rules, name: str, width: float, tall: float, scale: float, size: int) -> Block:
    kind, (wide, dice) = rules.objects[name], faces.chips(printed_rules.faces(rules, name))
    title = words(width, kind.title, 11, bold=True, centred=True)
    beside = blocks.width_of(kind.title, 11, True) + 4

    def paint_name(easel: Easel, box: QRectF) -> None:
        if beside + wide <= width:
            left = box.center().x() - (beside + wide) / 2
            title.paint(easel, QRectF(left, box.y(), beside - 4, box.height()))
            dice.paint(easel, QRectF(left + beside, box.y(), wide, dice.height))
            return
        title.paint(easel, box)
        easel.save()
        easel.translate(box.center().x(), box.y() + title.height + 1)
        easel.scale(min(width / wide, 1), min(width / wide, 1))
        dice.paint(easel, QRectF(-wide / 2, 0, wide, dice.height))
        easel.restore()

    def paint_picture(easel: Easel, box: QRectF) -> None:
        objects.paint_picture(easel, rules, kind, box, scale)
        if kind.form in ("star", "body") and (radius := shapes.core_width(rules, kind) * scale / 2):
            easel.style(None, INK, 0.8, dashed=True)
            easel.drawEllipse(box.center(), radius, radius)

    scoring = wording.scoring(rules, kind)
    if printed_rules.scores_when_drawn(kind):
        scoring = tr("Score at once: {scoring}", scoring=scoring)
    return blocks.column(
        [
            Block(tall, paint_picture),
            Block(dice.height + (title.height + 1) * (beside + wide > width), paint_name)
            if wide > 0
            else title,
            words(width, scoring, min(size, 11), SOFT, centred=True),
        ],
        1,
    )
