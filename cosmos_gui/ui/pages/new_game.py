"""Who plays, and how."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, inset
from cosmos_gui.core.dice import LARGEST_DEAL
from cosmos_gui.core.files import BadFile
from cosmos_gui.core.game import LEVELS, Player
from cosmos_gui.core.words import tr
from cosmos_gui.table import rulebook
from cosmos_gui.table.record import Setup
from cosmos_gui.ui.kit.layout import centred, columns, rows, stack
from cosmos_gui.ui.kit.tile import Action
from cosmos_gui.ui.play import launch, plan
from cosmos_gui.ui.play.frame import Frame, Page


def _sort_of(player: Player) -> str:
    return player.bot or ("paper" if player.paper else "young" if player.young else "person")


class NewGame(Page):
    def __init__(self, shell: Frame, game: str) -> None:
        super().__init__(shell)
        self._game, self._front = game, shell.boxes[game].front()
        self.plan = plan.remembered(shell.settings, game)
        self._sets = rulebook.house_sets()
        self._rules = self.plan.rule_set(game)
        self._deal = ""

    def change(self, name: str, value: object) -> None:
        setattr(self.plan, name, value)
        if name == "rules_file":
            self._rules = self.plan.rule_set(self._game)
        self.refresh()

    def compose(self, head: QRectF, body: QRectF) -> None:
        self.heading(head, self.shell.boxes[self._game].title)
        del self.plan.players[self._rules.play.most_players :]
        top, bottom = rows(centred(body, 1160, 610), 0, 56, gap=16)
        seats, options = columns(top, 0, 0, gap=20)
        self.card("seats card", seats)
        self.card("options card", options)
        self._seats(inset(seats, 22, 16))
        self._options(inset(options, 22, 16))
        self.button("start", centred(bottom, 300, 56), tr("Start"), self._start, "primary")

    def _seats(self, box: QRectF) -> None:
        title, rest = rows(box, 40, 0)
        players, most = self.plan.players, self._rules.play.most_players
        self.text("seats", title, tr("Around the table, clockwise"), 20, bold=True)
        sorts = {"person": tr("Person")} | self._front.sorts()
        sorts |= {"easy": tr("Easy bot"), "medium": tr("Medium bot"), "hard": tr("Hard bot")}
        about = tr(
            "A young astronomer's sketches are resized to fit. A seat on paper draws on a printed sheet."
        )
        lines = stack(rest, 6, 54, 14)
        for seat, (player, line) in enumerate(zip(players, lines)):
            number, name, sort, remove = columns(line, 22, 0, 190, 44)
            self.text(f"number:{seat}", number, str(seat + 1), 18, "muted", CENTRE, bold=True)
            self.field(
                f"name:{seat}", name, tr("Name"), player.name, partial(self._rename, seat), live=True, most=30
            )
            entries = [(text, partial(self._recast, seat, value)) for value, text in sorts.items()]
            shown = sorts.get(_sort_of(player), sorts["person"])
            self.menu(f"sort:{seat}", sort, shown, entries, about=about if self._front.sorts() else "")
            leave = partial(self.change, "players", players[:seat] + players[seat + 1 :])
            self.button(
                f"remove:{seat}",
                remove,
                tr("Remove this seat"),
                leave,
                "quiet",
                icon="clear",
                enabled=len(players) > 1,
            )
        if len(players) < most:
            more = partial(self.change, "players", [*players, Player(plan.person_name(len(players)))])
            self.button(
                "add", columns(lines[len(players)], 22, 200, 0)[1], tr("Add a seat"), more, icon="plus"
            )

    def _rename(self, seat: int, name: str) -> None:
        self.plan.players[seat] = replace(self.plan.players[seat], name=name)

    def _recast(self, seat: int, sort: str) -> None:
        name, level = self.plan.players[seat].name, next((each for each in LEVELS if each == sort), None)
        if name in ("", plan.person_name(seat), plan.bot_name(seat)):
            name = plan.bot_name(seat) if level else plan.person_name(seat)
        self.plan.players[seat] = Player(name, level, paper=sort == "paper", young=sort == "young")
        self.refresh()

    def _labelled(self, line: QRectF, text: str) -> QRectF:
        words, control = columns(line, 140, 0)
        self.text(f"label:{text}", words, text, 16, "muted")
        return control

    def choice_line(
        self, line: QRectF, name: str, text: str, options: dict[Any, str], about: str = ""
    ) -> None:
        now = getattr(self.plan, name)
        self.choices(name, self._labelled(line, text), options, now, partial(self.change, name), about)

    def switch_line(self, line: QRectF, name: str, text: str, about: str, on: bool | None = None) -> None:
        now = getattr(self.plan, name) if on is None else on
        self.switch(name, line, text, now, partial(self.change, name), about)

    def _options(self, box: QRectF) -> None:
        title, rest = rows(box, 40, 0)
        self.text("options", title, tr("This game"), 20, bold=True)
        lines = iter(stack(rest, 7, 50, 14))
        rules = self._rules
        self._front.lay_out_options(self, lines, rules)
        self.switch_line(
            next(lines), "real_dice", tr("We roll real dice"), tr("You tap or type what your dice show.")
        )
        self.menu("rules", self._labelled(next(lines), tr("Rules")), rules.name, self._rule_sets())
        self.field(
            "deal",
            self._labelled(next(lines), tr("Deal number")),
            tr("Any (or a friend's, for the same dice)"),
            self._deal,
            self._type_deal,
            live=True,
        )

    def _rule_sets(self) -> list[tuple[str, Action]]:
        entries: list[tuple[str, Action]] = [(tr("Standard"), partial(self.change, "rules_file", ""))]
        for path, found in self._sets.items():
            if isinstance(found, BadFile):
                entries.append(
                    (tr("{name} (has a mistake)", name=path.name), partial(self.ask, f"{path.name}: {found}"))
                )
            elif found.game == self._game:
                entries.append((found.name, partial(self.change, "rules_file", str(path))))
        return entries

    def _type_deal(self, text: str) -> None:
        self._deal = text

    def _start(self) -> None:
        now, digits = self.plan, "".join(self._deal.replace(",", "").split())
        if digits and not (digits.isdecimal() and int(digits) <= LARGEST_DEAL):
            self.ask(tr("A deal number is a whole number up to {most}.", most=LARGEST_DEAL))
            return
        now.players = [
            replace(p, name=p.name.strip() or plan.person_name(s)) for s, p in enumerate(now.players)
        ]
        plan.remember(self.shell.settings, self._game, now)
        setup = Setup(int(digits) if digits else None, real_dice=now.real_dice, open_table=now.open_table)
        launch.start(self.shell, self._rules, now.players, setup, self._front.options(now, self._rules))
