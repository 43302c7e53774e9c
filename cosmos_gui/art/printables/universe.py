"""What a Universe table shares: the dice aid, the objective cards and the rules."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from cosmos_gui.art.easel import CENTRE, RIGHT, Easel, grid, inset, square
from cosmos_gui.art.printables import blocks, faces
from cosmos_gui.art.printables.blocks import (
    ACCENT,
    BODY,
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
from cosmos_gui.core.words import points, tr
from cosmos_gui.universe.engine import wording
from cosmos_gui.universe.engine.rules import Objective, Rules
from cosmos_gui.universe.engine.sheet import QUADRANTS
from cosmos_gui.universe.paper import printed_rules


def for_the_table(rules: Rules, paper: QSizeF) -> list[PrintedPage]:
    reference = blocks.reference(paper, _masthead(rules, tr("How to play")), printed_rules.on_one_page(rules))
    return [*_dice_aid(rules, paper), *_cards(rules, paper), *reference]


def _masthead(rules: Rules, title: str) -> Block:
    head = blocks.masthead(title, f"{tr('Dice with the Universe')} · {rules.title}")
    if not (which := printed_rules.which_key(rules)):
        return head
    return blocks.column([head, Block(14, lambda easel, box: easel.text(box, which, SMALL, SOFT, RIGHT))])


def _dice_aid(rules: Rules, paper: QSizeF) -> list[PrintedPage]:
    def fill(flow: Flow, size: int) -> None:
        half, dice = blocks.share(flow.width, 2), rules.dice
        inner, star = half - 24, rules.objects[dice.white].title
        options = [
            (star, ["white d4"], _quadrants(size * 6 + 10)),
            (tr("Planet"), ["green d6"], _faces(rules, dice.green, inner, size)),
            (tr("Blue object"), ["blue d6", "blue d4"], _faces(rules, dice.blue, inner, size)),
            (tr("Red object"), ["red d6", "red d4"], _faces(rules, dice.red, inner, size)),
        ]
        panels = [
            blocks.boxed(
                blocks.column(
                    [
                        words(
                            inner, title, BODY + 4, faces.deep(names[0].split()[0]), bold=True, centred=True
                        ),
                        _places(names, min(size * 2.4, 92)),
                        words(
                            inner, wording.about_die(names[0]), min(size // 2, BODY) + 1, SOFT, centred=True
                        ),
                        table,
                    ],
                    size / 4,
                ),
                12,
            )
            for title, names, table in options
        ]
        flow.add(_masthead(rules, tr("Dice aid")))
        flow.add(
            words(flow.width, tr("Put each die on its place. Everyone then draws one of the four."), BODY)
        )
        flow.add(*blocks.in_rows(panels, 2, half))
        flow.section(tr("Rounds"), [_rounds(rules.length.rounds, flow.width)])

    return blocks.one_page(paper, fill, range(44, 17, -2))


def _places(dice: list[str], side: float) -> Block:
    def paint(easel: Easel, box: QRectF) -> None:
        for place, die in enumerate(dice):
            shift = (place - (len(dice) - 1) / 2) * side * 1.3
            faces.paint_place(easel, box.center() + QPointF(shift, 0), side, die)

    return Block(side, paint)


def _quadrants(height: float) -> Block:
    def paint(easel: Easel, box: QRectF) -> None:
        whole = square(box.center(), min(box.width(), height) * 0.78)
        for quadrant, cell in zip(QUADRANTS, grid(whole, 2, 2, 5)):
            easel.box(cell, None, RULE, 0.8, 4)
            easel.text(cell, str(quadrant), 28, INK, CENTRE, bold=True)

    return Block(height, paint)


def _faces(rules: Rules, names: tuple[str, ...], width: float, height: int) -> Block:
    def line(face: int, name: str) -> Block:
        kind, left = rules.objects[name], height * 2.0 + 8
        text = words(width - left, kind.title, max(min(height // 2, 16), 11))

        def paint(easel: Easel, box: QRectF) -> None:
            die = square(QPointF(box.x() + height * 0.4, box.center().y()), height * 0.72)
            easel.box(die, None, INK, 0.9, 4)
            easel.text(die, str(face), height * 0.52, INK, CENTRE, bold=True)
            picture = QRectF(box.x() + height * 0.9, die.center().y() - height * 0.42, height, height * 0.84)
            objects.paint_picture(easel, rules, kind, picture)
            text.paint(easel, box.adjusted(left, (box.height() - text.height) / 2, 0, 0))

        return Block(max(height, text.height), paint)

    return blocks.column(line(face, name) for face, name in enumerate(names, 1))


def _rounds(count: int, width: float) -> Block:
    across = 15 if count <= 30 else 20
    step = min(width / across, 34)
    lines = -(-count // across)

    def paint(easel: Easel, box: QRectF) -> None:
        for number, cell in zip(range(1, count + 1), grid(box, across, lines, 0)):
            easel.disc(cell.center(), step * 0.42, None, RULE, 0.8)
            easel.text(square(cell.center(), step * 0.8), str(number), BODY, SOFT, CENTRE)

    return Block(lines * step, paint)


def _cards(rules: Rules, paper: QSizeF) -> list[PrintedPage]:
    flow = Flow(paper)
    across = max(int(flow.width // 240), 1)
    dealt = [rules.objectives[name] for name in (*rules.deck("always"), *rules.deck("sometimes"))]
    dealt.sort(key=lambda card: (card.dealt != "always", card.tables))
    cards = [_card(rules, objective, flow.width / across) for objective in dealt]
    height = max(card.height for card in cards)  # Cards of one size can be shuffled.
    flow.add(_masthead(rules, tr("Objectives, to cut out")))
    flow.add(
        *blocks.in_rows([Block(height, card.paint) for card in cards], across, flow.width / across, 0), gap=0
    )
    return flow.pages


def _card(rules: Rules, objective: Objective, width: float) -> Block:
    wanted = (name for part in objective.conditions if part.goal != "none" for name in part.of)
    inner, kinds = (
        width - 44,
        [rules.objects[name] for name in rules.kinds(wanted) if name in rules.in_play][:7],
    )

    def paint_kinds(easel: Easel, box: QRectF) -> None:
        step = min(box.width() / max(len(kinds), 1), 70)
        for place, kind in enumerate(kinds):
            left = box.center().x() + (place - len(kinds) / 2) * step
            objects.paint_picture(easel, rules, kind, QRectF(left + 1, box.y(), step - 2, box.height()))

    always = tr("In every game") if objective.dealt == "always" else ""
    tables = {"any": "", "duel": tr("For 1 or 2 players"), "larger": tr("For 3 or more players")}
    prize = points(objective.points)
    if objective.later and not objective.at_the_end:
        prize = tr("{points}, later {later}", points=prize, later=objective.later)
    face = blocks.column(
        [
            words(inner, objective.title, 18, bold=True, centred=True),
            Block(44, paint_kinds),
            words(inner, wording.goal(rules, objective), BODY, centred=True),
        ],
        4,
    )

    def paint(easel: Easel, box: QRectF) -> None:
        easel.style(None, RULE, 0.4)
        easel.drawLines([QLineF(box.topLeft(), box.topRight()), QLineF(box.bottomLeft(), box.bottomRight())])
        easel.drawLines([QLineF(box.topLeft(), box.bottomLeft()), QLineF(box.topRight(), box.bottomRight())])
        easel.box(inset(box, 8), None, ACCENT, 1.6 if always else 0.7, 10)
        face.paint(easel, inset(box, 22, 15))
        foot = QRectF(box.x() + 22, box.bottom() - 46, inner, 22)
        easel.text(foot, prize, 17, ACCENT, CENTRE, bold=True)
        easel.text(
            QRectF(foot.x(), foot.bottom(), inner, 13),
            always or tables[objective.tables],
            SMALL,
            SOFT,
            CENTRE,
        )
        for x in (box.left() + 24, box.right() - 24):
            blocks.sparkle(easel, QPointF(x, box.bottom() - 23), 5)

    return Block(max(face.height + 66, 186), paint)
