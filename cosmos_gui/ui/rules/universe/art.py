"""The entries of Dice with the Universe on the rules screen."""

import itertools

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.dice import paint_die
from cosmos_gui.art.easel import CENTRE, Easel, gallery, grid, inset, square
from cosmos_gui.art.universe.objects import paint_picture
from cosmos_gui.core.words import decimal, tr
from cosmos_gui.storage.changes import Path
from cosmos_gui.ui.rules.art import Art, paint_points, paint_sign, paint_table
from cosmos_gui.ui.rules.draft import RulesDraft
from cosmos_gui.ui.rules.universe import picture_editor
from cosmos_gui.ui.widgets.layout import centred, columns, rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Action
from cosmos_gui.universe.engine.rules import Counted, Kind, Orbit, Rules, Series

_ICONS = {"sheet": "whole", "sizes": "size", "paths": "pen", "curves": "turn", "variety": "wand"}
_MOST_PICTURED, _MOST_POOLED = 6, 16


class UniverseArt(Art[Rules]):
    def emblem(self, easel: Easel, box: QRectF, rules: Rules, entry: Path) -> None:
        if entry[0] == "objects":
            paint_picture(easel, rules, rules.objects[entry[1]], inset(box, 2))
        else:
            paint_sign(easel, box, entry, _ICONS.get(entry[0], "room" if "rival" in entry[-1] else ""))

    def illustrate(self, easel: Easel, box: QRectF, rules: Rules, entry: Path) -> QRectF:
        match entry:
            case ("objects", name):
                heading, table = _table(rules.objects[name])
                picture, words, *below, size = rows(box, 0, 110, *[58] * bool(table), 96)
                if table:
                    paint_table(easel, below[0], heading, table)
                paint_picture(easel, rules, rules.objects[name], inset(picture, 22, 14))
                _paint_to_scale(easel, size, rules, rules.objects[name])
            case ("objectives", name):
                medal, pictures, words = rows(box, 110, 0, 190)
                paint_points(easel, medal, rules.objectives[name].points)
                card = rules.objectives[name]
                wanted = (each for part in card.conditions if part.goal != "none" for each in part.of)
                counted = rules.kinds(wanted)[:_MOST_PICTURED]
                for each, cell in zip(counted, gallery(inset(pictures, 10), max(len(counted), 1), 0)):
                    paint_picture(easel, rules, rules.objects[each], cell)
            case ("dice",):
                dice, words = rows(box, 80, 0)
                for die, cell in zip(("white d4", "green d6", "blue d6", "red d6"), grid(dice, 4, 1, 0)):
                    paint_die(easel, cell.center(), 54, die, None)
            case ("key",):
                pictures, words = rows(box, 0, 150)
                pool = rules.key.pool[:_MOST_POOLED]
                for each, cell in zip(pool, gallery(inset(pictures, 6), max(len(pool), 1), 8)):
                    paint_picture(easel, rules, rules.objects[each], cell)
            case ("variety",):
                words, strip, _ = rows(box, 130, 58, 0)
                scale = enumerate(rules.variety.by_kinds, 1)
                paint_table(easel, strip, tr("Kinds"), [(str(kinds), points) for kinds, points in scale])
            case ("sheet" | "sizes" | "paths" | "curves",):
                picture, words = rows(box, 220, 0)
                _DIAGRAMS[entry[0]](easel, inset(picture, 8), rules)
            case _:
                sign, words = rows(box, 64, 0)
                self.emblem(easel, sign, rules, entry)
        return words

    def studio(self, panel: Panel, box: QRectF, draft: RulesDraft[Rules], done: Action) -> None:
        picture_editor.lay_out(panel, box, draft, done)


def _table(kind: Kind) -> tuple[str, list[tuple[str, int]]]:
    match kind.scoring:
        case Orbit(by_orbit=scale):
            return tr("Orbit"), [(f"{n}{'+' * (n == len(scale))}", paid) for n, paid in enumerate(scale, 1)]
        case Series(totals=scale):
            return tr("You have"), [(str(count), paid) for count, paid in enumerate(scale, 1)]
        case Counted(table=table, repeats=repeats):
            last = table[-1][0]
            return tr("Count"), [(f"{n}{'+' * (n == last and not repeats)}", paid) for n, paid in table]
    return "", []


def _paint_to_scale(easel: Easel, box: QRectF, rules: Rules, kind: Kind) -> None:
    plan, words = columns(inset(box, 10, 2), box.height(), 0, gap=12)
    quadrant, side = square(plan.center(), plan.height()), rules.sheet.size / 2
    easel.box(quadrant, easel.theme.panel, easel.theme.line, 1, 4)
    easel.save()
    easel.setClipRect(quadrant)
    paint_picture(easel, rules, kind, quadrant, quadrant.width() / side)
    easel.restore()
    text = tr("{span:g}\u00a0mm across, in a quadrant of {side:g}\u00a0mm", span=kind.span, side=side)
    easel.text(words, text, 14, easel.theme.muted, CENTRE, wrap=True)


def _of_form(rules: Rules, *forms: str) -> list[Kind]:
    return [kind for kind in rules.objects.values() if kind.form in forms]


def _paint_sheet(easel: Easel, box: QRectF, rules: Rules) -> None:
    sheet = square(box.center(), box.height())
    for quadrant, kind in zip(grid(sheet, 2, 2, 0), itertools.cycle(_of_form(rules, "star", "body"))):
        easel.box(quadrant, easel.theme.panel, easel.theme.line, 1, 0)
        paint_picture(easel, rules, kind, quadrant, sheet.width() / rules.sheet.size)


def _paint_sizes(easel: Easel, box: QRectF, rules: Rules) -> None:
    star, shares = rules.objects[rules.dice.white], (rules.sizes.smallest, 1, rules.sizes.largest)
    unit = (box.width() - 16) / sum(shares)
    for share, cell in zip(shares, columns(centred(box, box.width(), 170), *(s * unit for s in shares))):
        picture, caption = rows(cell, 0, 24)
        paint_picture(easel, rules, star, picture, unit * share / star.span * 0.9)
        easel.text(caption, decimal(share, ".0%"), 15, easel.theme.muted, CENTRE)


def _paint_paths(easel: Easel, box: QRectF, rules: Rules) -> None:
    for kind, row in zip(_of_form(rules, "belt")[:1] + _of_form(rules, "comet")[:1], rows(box, 0, 0)):
        paint_picture(easel, rules, kind, row)


def _paint_curves(easel: Easel, box: QRectF, rules: Rules) -> None:
    reach = box.width() * 0.42
    easel.style(None, easel.theme.muted, 1.5)
    easel.drawEllipse(
        box.center(), reach, reach * (rules.curves.ring_oval if rules.curves.round_rings else 0.4)
    )
    paint_picture(easel, rules, rules.objects[rules.dice.white], square(box.center(), 50))
    for kind in _of_form(rules, "planet")[:1]:
        paint_picture(easel, rules, kind, square(box.center() + QPointF(reach, 0), 44))


_DIAGRAMS = {"sheet": _paint_sheet, "sizes": _paint_sizes, "paths": _paint_paths, "curves": _paint_curves}
