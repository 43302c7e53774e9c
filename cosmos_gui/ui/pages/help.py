"""Illustrated rules, built from the rules in force."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF

from cosmos_gui.art import covers, objects
from cosmos_gui.art.easel import CENTRE, RIGHT, TOP, Easel, grid, inset
from cosmos_gui.core.words import label, points, tr
from cosmos_gui.table.games import GAMES, TWINKLE, UNIVERSE
from cosmos_gui.twinkle import wording as twinkle_words
from cosmos_gui.ui import plan
from cosmos_gui.ui.kit import faces
from cosmos_gui.ui.kit.layout import centred, columns, rows, stack
from cosmos_gui.ui.kit.screen import Screen
from cosmos_gui.ui.kit.tile import Tile
from cosmos_gui.ui.pages import lessons
from cosmos_gui.ui.twinkle.categories import paint_mark
from cosmos_gui.universe import wording as universe_words

if TYPE_CHECKING:
    from cosmos_gui.ui.window import Window


class Help(Screen):
    def __init__(self, shell: "Window", tab: str = "") -> None:
        super().__init__(shell)
        self._rules: dict[str, Any] = {
            game: plan.remembered(shell.settings, game).rule_set(game) for game in GAMES
        }
        in_force = shell.table.state.rules if shell.table else self._rules[UNIVERSE.name]
        self._rules[in_force.game] = in_force
        self._tab = tab or in_force.game

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, tr("How to play"))
        tabs = {
            "universe": tr("Universe"),
            "key": tr("Object key"),
            "objectives": tr("Objectives"),
            "twinkle": tr("Twinkle"),
            "missions": tr("Missions"),
        }
        self.choices("tab", inset(columns(head, 0, 760)[1], 0, 3), tabs, self._tab, self._turn_to)
        universe, twinkle = self._rules[UNIVERSE.name], self._rules[TWINKLE.name]
        body = centred(body, 1500, 860)
        if self._tab == "key":
            self._key(body, universe)
        elif self._tab == "objectives":
            dealt = [each for each in universe.objectives.values() if each.dealt != "never"]
            self._cards(body, [(tr(each.name), universe_words.goal(universe, each), each) for each in dealt])
        elif self._tab == "missions":
            self._cards(
                body,
                [
                    (tr(m.name), twinkle_words.goal(m) + ". " + tr("Alone, the par is {par}.", par=m.par), m)
                    for m in twinkle.missions.values()
                ],
            )
        elif self._tab == "universe":
            left, right = columns(body, 0, 0, gap=14)
            cover, steps = rows(left, 170, 0, gap=12)
            self.picture("universe cover", cover, covers.paint_universe, look=())
            self._steps("play", steps, lessons.universe(universe))
            self._steps("drawing", right, lessons.drawing(universe))
        else:
            left, right = columns(body, 0, 0, gap=14)
            cover, steps = rows(left, 170, 0, gap=12)
            self.picture("twinkle cover", cover, covers.paint_twinkle, look=())
            self._steps("play", steps, lessons.twinkle(twinkle))
            scored = twinkle.categories[:-1]
            lines = [
                (f"{label(c)} · {tr(getattr(twinkle, c).source)}", twinkle_words.scoring(twinkle, c))
                for c in scored
            ]
            self._steps("colours", right, lines, scored)

    def _steps(
        self, key: str, box: QRectF, steps: list[tuple[str, str]], marks: tuple[str, ...] = ()
    ) -> None:
        self.card(key, box)
        for number, ((title, text), line) in enumerate(
            zip(steps, stack(inset(box, 18, 12), len(steps), 120, 4))
        ):
            painting = partial(_paint_step, title, text, marks[number] if marks else "")
            self.picture(f"{key}:{number}", line, painting, f"{title}. {text}", (title, text))

    def _cards(self, box: QRectF, cards: list[tuple[str, str, Any]]) -> None:
        for number, ((title, text, rule), cell) in enumerate(
            zip(cards, grid(box, 4, max(-(-len(cards) // 4), 4), 10))
        ):
            self.picture(
                f"card:{number}",
                cell,
                partial(_paint_card, self._rules[UNIVERSE.name], title, text, rule),
                f"{title}. {text}",
                title,
            )

    def _key(self, box: QRectF, rules: Any) -> None:
        kinds = list(rules.objects.values())
        across = max(6, -(-(len(kinds) + 1) // 2))
        cells = grid(box, across, 2, 8)
        # The scale of the whole sheet during a turn, unless the largest object would not fit its card.
        room = min(cells[0].width() - 12, cells[0].height() - 118)
        scale = min(box.height() / (rules.sheet.size + 3), room / max(kind.span for kind in kinds))
        for number, (kind, cell) in enumerate(zip(kinds, cells)):
            painting = partial(_paint_kind, rules, kind, scale)
            self.tile(
                f"kind:{number}",
                cell,
                painting,
                tr(kind.name),
                universe_words.about_kind(rules, kind),
                look=(),
            )
        words = tr("All are at the scale of your whole sheet. Rules: {name}.", name=rules.name)
        self.text(
            "variety",
            inset(cells[len(kinds)], 10),
            f"{universe_words.variety(rules)} {words}",
            15,
            "muted",
            CENTRE,
        )


def _paint_step(title: str, text: str, mark: str, easel: Easel, box: QRectF) -> None:
    if mark:
        picture, box = columns(box, 48, 0, gap=16)
        paint_mark(easel, picture, mark)
    heading, words = rows(box.adjusted(0, 8 * bool(mark), 0, 0), 24, 0, gap=0)
    easel.text(heading, title, 17, easel.theme.accent, bold=True)
    easel.text(words, text, 15, None, TOP, wrap=True)


def _paint_card(rules: Any, title: str, text: str, rule: Any, easel: Easel, box: QRectF) -> None:
    faces.paint_card(easel, box)
    heading, words, foot = rows(inset(box, 16, 10), 28, 0, 20, gap=2)
    easel.text(heading, title, 19, bold=True)
    if shown := getattr(rule, "of", ())[:4]:
        words, pictures = columns(words, 0, 64)
        across = 1 if len(shown) == 1 else 2
        for name, cell in zip(shown, grid(pictures, across, across, 2)):
            objects.paint_picture(easel, rules, rules.objects[name], cell)
    easel.text(words, text, 16, wrap=True)
    easel.text(foot, points(rule.points), 15, easel.theme.accent, bold=True)
    easel.text(foot, tr(rule.source), 13, easel.theme.muted, RIGHT)


def _paint_kind(rules: Any, kind: Any, scale: float, easel: Easel, box: QRectF, tile: Tile) -> None:
    faces.paint_card(easel, box, tile.lit)
    picture, title, words, foot = rows(inset(box, 10, 6), 0, 24, 58, 18, gap=1)
    objects.paint_picture(easel, rules, kind, picture, scale)
    easel.text(title, tr(kind.name), 17, bold=True)
    easel.text(words, universe_words.scoring(rules, kind), 14, None, TOP, wrap=True)
    easel.text(foot, tr("{span:g} mm", span=kind.span), 13, easel.theme.muted)
    easel.text(foot, tr(kind.source), 13, easel.theme.muted, RIGHT)
