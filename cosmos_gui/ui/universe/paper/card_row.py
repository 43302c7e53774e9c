"""One paper player's row of cards. A card with a question gives way to its answers."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset, square
from cosmos_gui.art.universe import objects
from cosmos_gui.core.words import tr
from cosmos_gui.present.commands import Command
from cosmos_gui.present.screen import Action
from cosmos_gui.present.universe.paper.cards import PaperAnswer, PaperCard
from cosmos_gui.ui.widgets import faces
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.panel import Panel
from cosmos_gui.ui.widgets.tile import Tile
from cosmos_gui.universe.engine.rules import Rules
from cosmos_gui.universe.engine.sheet import QUADRANTS

_WIDEST_ANSWER = 170


def pass_width(box: QRectF) -> float:
    return min(76, box.width() / 6)


class CardRow:
    def __init__(self, panel: Panel, key: str) -> None:
        self._panel, self._key = panel, key
        self._asking: PaperCard | None = None

    def forget(self) -> None:
        self._asking = None

    def question(self, cards: Sequence[PaperCard]) -> str:
        card = self._open(cards)
        return card.question if card else ""

    def _open(self, cards: Sequence[PaperCard]) -> PaperCard | None:
        return cards[0] if len(cards) == 1 else self._asking if self._asking in cards else None

    def _ask(self, card: PaperCard | None) -> None:
        self._asking = card
        self._panel.refresh()

    def build(
        self,
        box: QRectF,
        rules: Rules,
        cards: Sequence[PaperCard],
        nothing: Action,
        do: Callable[[Command], None],
    ) -> None:
        panel, key, asked = self._panel, self._key, self._open(cards)

        def chosen(command: Command) -> None:
            self._asking = None
            do(command)

        body, last = columns(box, 0, pass_width(box), gap=6)
        if asked:
            count = len(asked.answers)
            body.setWidth(min(body.width(), _WIDEST_ANSWER * count))
            for answer, cell in zip(asked.answers, grid(body, count, 1, 6 if count < 9 else 2)):
                press, name = partial(chosen, answer.command), answer.about or answer.text
                painting, value = partial(_paint_answer, rules, answer), answer.command.answer
                panel.tile(f"{key}:answer:{value}", cell, painting, name, name, press, look=answer)
        for card, cell in zip(() if asked else cards, grid(body, len(cards), 1, 6)):
            single, barred = len(card.answers) == 1, not card.answers
            tap = partial(chosen, card.answers[0].command) if single else partial(self._ask, card)
            name = f"{card.name}, {card.where}"
            about, painting = card.question if barred else name, partial(_paint_card, rules, card)
            panel.tile(
                f"{key}:{card.option}", cell, painting, name, about, None if barred else tap, look=card
            )
        if asked and len(cards) > 1:
            panel.button(f"{key}:back", last, tr("Back"), partial(self._ask, None), "quiet")
        else:
            press = partial(chosen, nothing.command)
            panel.button(f"{key}:{nothing.key}", last, nothing.text, press, "quiet", about=nothing.about)


def _paint_plan(easel: Easel, centre: QPointF, side: float, quadrant: int | None) -> None:
    theme = easel.theme
    for number, cell in zip(QUADRANTS, grid(square(centre, side), 2, 2, 1.5)):
        easel.box(cell, theme.accent if number == quadrant else None, theme.muted, 0.8, 1.5)


def _paint_card(rules: Rules, card: PaperCard, easel: Easel, box: QRectF, tile: Tile) -> None:
    kind, quadrant = rules.objects[card.kind], card.quadrant
    easel.setOpacity(1 if card.answers else 0.35)
    faces.paint_card(easel, box, tile.lit and bool(card.answers))
    inner = inset(box, 6, 4)
    if box.width() < 128:
        picture, plan = columns(inner, 0, 16, gap=2) if quadrant else (inner, inner)
    else:
        picture, words, plan = columns(inner, min(inner.height(), 40), 0, 16, gap=5)
        easel.text(words, card.name, 15, bold=True, wrap=True)
    objects.paint_picture(easel, rules, kind, picture)
    if quadrant:
        _paint_plan(easel, plan.center(), 16, quadrant)


def _paint_answer(rules: Rules, answer: PaperAnswer, easel: Easel, box: QRectF, tile: Tile) -> None:
    """A star shows its quadrant and its planets, by which its owner knows it."""
    easel.box(box, easel.theme.raised, easel.theme.text if tile.lit else easel.theme.accent, 1.5)
    top = inset(box, 3, 2)
    if answer.planets:
        top, below = rows(top, 0, min(box.height() * 0.36, 18), gap=0)
        step = min(below.height(), below.width() / len(answer.planets))
        for place, name in enumerate(answer.planets):
            shift = QPointF((place - (len(answer.planets) - 1) / 2) * step, -1)
            objects.paint_picture(
                easel, rules, rules.objects[name], square(below.center() + shift, step * 1.25)
            )
    if answer.quadrant and box.width() > 56:
        _paint_plan(easel, top.center() - QPointF(15, 0), 16, answer.quadrant)
        top = QRectF(top.center().x() - 4, top.y(), 32, top.height())
    easel.text(top, answer.text, 18, None, CENTRE, bold=True)
