"""Twinkle's entries on the rules screen."""

import itertools

from PySide6.QtCore import QRectF

from cosmos_gui.art.dice import paint_die, paint_star
from cosmos_gui.art.easel import CENTRE, Easel, grid
from cosmos_gui.art.twinkle.sky import paint_sky
from cosmos_gui.storage.changes import Path
from cosmos_gui.twinkle.engine import scoring, wording
from cosmos_gui.twinkle.engine.examples import example
from cosmos_gui.twinkle.engine.kinds import COLOURS, SIDES
from cosmos_gui.twinkle.engine.layout import Position
from cosmos_gui.twinkle.engine.rules import Mission, Rules
from cosmos_gui.twinkle.engine.sky import ROOTS, Sky, Star
from cosmos_gui.ui.rules.art import Art, paint_points, paint_sign, paint_table
from cosmos_gui.ui.widgets.layout import centred, rows

_TWINKLING = Sky(
    Star.of("blue d6", 6, "left"), Star.of("yellow d12", 4, "blue d6"), Star.of("red d8", 5, "right")
)


class TwinkleArt(Art[Rules]):
    def emblem(self, easel: Easel, box: QRectF, rules: Rules, entry: Path) -> None:
        size = min(box.width(), box.height(), 64)
        if entry[0] in COLOURS:
            sides = SIDES[(COLOURS.index(entry[0]) + 1) % len(SIDES)]
            paint_die(easel, box.center(), size, f"{entry[0]} d{sides}", None)
        elif entry[0] == "twinkle":
            paint_star(easel, box.center(), size * 0.36, easel.theme.accent)
        else:
            paint_sign(easel, box, entry)

    def illustrate(self, easel: Easel, box: QRectF, rules: Rules, entry: Path) -> QRectF:
        if entry[0] == "missions":
            medal, dice, rest = rows(box, 120, 54, 0)
            paint_points(easel, medal, rules.missions[entry[1]].points)
            _paint_counted(easel, dice, rules.missions[entry[1]])
            return rest
        if entry[0] not in rules.categories:
            sign, rest = rows(box, 90, 0)
            paint_sign(easel, sign, entry)
            return rest
        heading, table = wording.table(rules, entry[0])
        words, *scale, picture, caption = rows(box, 76, *[58] * bool(table), 0, 40)
        if table:
            paint_table(easel, scale[0], heading, list(table))
        if entry[0] in COLOURS:
            sky, award = example(entry[0], rules.kinds[entry[0]], rules.play.branches)
        else:
            sky, award = _TWINKLING, scoring.awards(rules, _TWINKLING)[-1]
        paint_sky(easel, sky, _upright(sky), picture, {*award.earners, *award.partners})
        easel.text(caption, wording.why(rules, sky, award), 14, easel.theme.muted, CENTRE, wrap=True)
        return words


def _upright(sky: Sky) -> dict[str, Position]:
    """Two trees side by side, which suit a tall card better than the table's layout does."""
    places: dict[str, Position] = {}
    tips = itertools.count()

    def place(name: str) -> float:
        above = [place(star.id) for star in sky.branches[name]] or [next(tips)]
        places[name] = sum(above) / len(above), -len(sky.lines[name])
        return places[name][0]

    for root in ROOTS:
        place(root)
    return places


def _paint_counted(easel: Easel, box: QRectF, mission: Mission) -> None:
    """A few of the dice that a mission counts."""
    colours, sides = mission.colours or COLOURS, mission.sides or SIDES
    count = max(len(colours), len(sides))
    for number, cell in enumerate(grid(centred(box, 42 * count, 42), count, 1, 2)):
        die = f"{colours[number % len(colours)]} d{sides[number % len(sides)]}"
        paint_die(easel, cell.center(), min(cell.width(), 40), die, None)
