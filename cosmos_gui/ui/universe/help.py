"""The rules of Dice with the Universe in a few paragraphs and pictures, with the numbers in force."""

from functools import partial

from PySide6.QtCore import QRectF

from cosmos_gui.art import covers
from cosmos_gui.art.easel import CENTRE, RIGHT, TOP, Easel, grid, inset
from cosmos_gui.art.universe import objects
from cosmos_gui.core.words import tr
from cosmos_gui.ui.play import help_parts
from cosmos_gui.ui.play.help_parts import HelpCard, Steps
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.rules import Kind, Rules


def play(page: Panel, body: QRectF, rules: Rules) -> None:
    right = help_parts.course_of_play(page, body, covers.paint_universe, _course(rules))
    help_parts.steps(page, "drawing", right, _drawing(rules))


def objectives(page: Panel, body: QRectF, rules: Rules) -> None:
    deck = [
        HelpCard(
            tr(o.name),
            wording.goal(rules, o),
            o.points,
            o.source,
            partial(_paint_kinds, rules, rules.counted_by(o)[:4]),
        )
        for o in rules.objectives.values()
        if o.dealt != "never"
    ]
    help_parts.cards(page, body, deck)


def key(page: Panel, box: QRectF, rules: Rules) -> None:
    kinds = list(rules.in_play.values())
    cells = grid(box, max(6, -(-(len(kinds) + 1) // 2)), 2, 8)
    # The scale of the whole sheet during a turn, unless the largest object would not fit its card.
    room = min(cells[0].width() - 12, cells[0].height() - 118)
    scale = min(box.height() / (rules.sheet.size + 3), room / max(kind.span for kind in kinds))
    for number, (kind, cell) in enumerate(zip(kinds, cells)):
        painting, about = partial(_paint_kind, rules, kind, scale), wording.about_kind(rules, kind)
        page.tile(f"kind:{number}", cell, painting, f"{tr(kind.name)} ({tr(kind.source)})", about, look=())
    words = tr("Rules: {name}.", name=rules.name)
    page.text(
        "variety", inset(cells[len(kinds)], 10), f"{wording.variety(rules)} {words}", 15, "muted", CENTRE
    )


def shortcuts() -> list[tuple[str, str]]:
    return [
        ("1 2 3 4", tr("Pick a card")),
        ("S  B  P", tr("Sketch, Draw big, Place")),
        ("D  E", tr("Doodle, Eraser")),
        ("F", tr("Make it fit")),
        (tr("Space"), tr("Place the card's picture")),
        (tr("Arrows"), tr("Move the drawing. With Shift, finely")),
        (tr("Alt+arrows"), tr("Move the end of a trail or belt")),
        ("+ −", tr("Larger and smaller")),
        (", .", tr("Turn it")),
        (tr("Enter"), tr("Done, or Roll")),
    ]


def _paint_kinds(rules: Rules, names: tuple[str, ...], easel: Easel, box: QRectF) -> None:
    across = 1 if len(names) == 1 else 2
    for name, cell in zip(names, grid(box, across, across, 2)):
        objects.paint_picture(easel, rules, rules.objects[name], cell)


def _paint_kind(rules: Rules, kind: Kind, scale: float, easel: Easel, box: QRectF, tile: Tile) -> None:
    faces.paint_card(easel, box, tile.lit)
    picture, title, words, foot = rows(inset(box, 10, 6), 0, 24, 58, 18, gap=1)
    objects.paint_picture(easel, rules, kind, picture, scale)
    easel.text(title, tr(kind.name), 17, bold=True)
    easel.text(words, wording.scoring(rules, kind), 14, None, TOP, wrap=True)
    easel.text(foot, tr("{span:g} mm", span=kind.span), 13, easel.theme.muted)
    easel.text(foot, tr(kind.source), 13, easel.theme.muted, RIGHT)


def _course(rules: Rules) -> Steps:
    return [
        (
            tr("Roll"),
            tr(
                "After an opening star each, one roll a round offers everybody the same four things: a "
                "star where white says, green's planet, and a blue and a red object. Their d6 says what, "
                "and their d4 where."
            ),
        ),
        (
            tr("Choose and draw"),
            tr(
                "Draw one of them on your own sheet, in secret, in the quadrant that the dice name. "
                "Sketch it, or drag its picture from the card."
            ),
        ),
        (
            tr("Race for objectives"),
            tr(
                "All who meet a face-up objective score it, and then it is turned over. With {left} or "
                "fewer left, or after round {last}, the game ends.",
                left=rules.play.ends_with_face_up,
                last=rules.length.rounds,
            ),
        ),
        (
            tr("Add up"),
            tr(
                "Objects and objectives score, and the highest total wins. If you vote for the "
                "best-looking universe, it gains {points}.",
                points=rules.play.vote_points,
            ),
        ),
    ]


def _drawing(rules: Rules) -> Steps:
    lines = wording.drawing_rules(rules)

    def told(*names: str) -> str:
        return " ".join(lines[name] for name in names if name in lines)

    return [
        (tr("Size"), f"{told('size', 'quadrant')} {tr('Likeness is only ever a hint.')}"),
        (tr("No overlaps"), f"{told('overlap')} {tr('Shapes may nestle together.')}"),
        (tr("Planets"), told("planet", "orbit")),
        (tr("Comets"), told("comet")),
        (tr("Asteroid belts"), told("belt", "between")),
        (
            tr("Help for any hand"),
            tr(
                "Draw in any order, in as many strokes as you like, and tap a label that is wrong. "
                "'Make it fit' nudges a near miss into place."
            ),
        ),
    ]
