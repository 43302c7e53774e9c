"""The Twinkle kit: a score sheet, and the rules on one page."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from cosmos_gui.art.dice import COLOURS, paint_symbol
from cosmos_gui.art.easel import Easel, grid
from cosmos_gui.art.printables import blocks, faces
from cosmos_gui.art.printables.blocks import BODY, INK, RULE, SOFT, Block, Flow, PrintedPage, words
from cosmos_gui.core.words import label, points, tr, tr_count, tr_in
from cosmos_gui.twinkle.engine import wording
from cosmos_gui.twinkle.engine.rules import Rules


def _masthead(rules: Rules, title: str) -> Block:
    return blocks.masthead(title, f"{tr('Twinkle')} · {rules.title}")


def _how(rules: Rules, category: str) -> str:
    if category == "missions":
        return tr("A mission's points go to all who tie for best")
    return wording.scoring(rules, category)


def score_sheet(rules: Rules, paper: QSizeF) -> list[PrintedPage]:
    """As many games as the page has room for."""
    flow = Flow(paper)
    flow.add(_masthead(rules, tr("Score sheet")))
    games = 2 if 2 * _game(rules, flow.width, 30).height + 24 <= flow.left_over else 1
    tallest = (flow.left_over - 24 * (games - 1)) / games
    height = max((h for h in range(24, 64) if _game(rules, flow.width, h).height <= tallest), default=24)
    flow.add(*[_game(rules, flow.width, height)] * games, gap=24)
    return flow.pages


def _game(rules: Rules, width: float, height: float) -> Block:
    def line(category: str, name: str, how: str = "", strong: bool = False) -> Block:
        left = width * 0.46
        title = words(left - 34, name, BODY + 1, bold=True)
        text = blocks.column([title, *([words(left - 34, how, blocks.SMALL, SOFT)] if how else [])])

        def paint(easel: Easel, box: QRectF) -> None:
            mark = QPointF(box.x() + 11, box.center().y())
            if category in COLOURS:
                paint_symbol(easel, mark, 8, category, faces.deep(category))
            elif category:
                blocks.sparkle(easel, mark, 9)
            text.paint(easel, box.adjusted(28, (box.height() - text.height) / 2, 0, 0))
            for cell in grid(box.adjusted(left, 0, 0, 0), rules.play.most_players, 1, 5):
                easel.box(cell, None, INK if strong else RULE, 1.3 if strong else 0.8, 5)

        return Block(max(height, text.height), paint)

    lines = [line(category, label(category), _how(rules, category)) for category in rules.categories]
    return blocks.column([line("", tr("Name"), strong=True), *lines, line("", tr("Total"), strong=True)], 4)


def _play(rules: Rules) -> list[tuple[str, str]]:
    ending = tr_count(
        "The game has 1 round, in seat order.",
        "The game has {count} rounds, each in seat order.",
        rules.play.rounds,
    )
    if rules.options.catch_up:
        ending += " " + tr("Then players with fewer dice take further turns, until they have caught up.")
    return [
        (tr("Set up."), tr("Roll the d8s onto the middle of the table. The other dice wait beside them.")),
        (
            tr("Your turn."),
            tr(
                "Take a free d8 as it lies. Or roll any three free dice, keep one and return two. "
                "A returned d8 keeps its new value."
            ),
        ),
        (
            tr("Place it."),
            tr(
                "It branches off one of your two starting stars, or off one of your dice that shows "
                "more. A star has room for {count} at most. A d10's 0 is 10.",
                count=rules.play.branches,
            ),
        ),
        (tr("No place?"), tr("If a rolled die can be placed, one must be. If none can, pass.")),
        (
            tr("Words."),
            tr("A constellation is all that grows from one starting star. A line runs from there to a tip."),
        ),
        (tr("The end."), f"{ending} {tr('The highest total wins, and a tie is shared.')}"),
    ]


def reference(rules: Rules, paper: QSizeF) -> list[PrintedPage]:
    scoring = [(f"{label(name)}.", f"{_how(rules, name)}.") for name in rules.categories]
    missions = [
        (
            f"{mission.title}."
            if mission.tier == "ungraded"
            else f"{mission.title} · {wording.tiers()[mission.tier]}.",
            tr(
                "{goal}: {points}. Solo par {par}.",
                goal=wording.goal(mission),
                points=points(mission.points),
                par=mission.par,
            ),
        )
        for mission in rules.missions.values()
        if mission.dealt != "never"
    ]
    sections = [(tr_in("heading of rules", "Play"), _play(rules)), (tr("Scoring"), scoring)]
    if missions and rules.play.most_missions:
        sections.append((tr("Missions: play with up to {count}", count=rules.play.most_missions), missions))
    return blocks.reference(paper, _masthead(rules, tr("How to play")), sections)
