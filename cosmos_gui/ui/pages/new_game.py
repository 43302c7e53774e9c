"""Who plays, and how."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from cosmos_gui.art.easel import CENTRE, Easel, inset
from cosmos_gui.art.portraits import paint_portrait
from cosmos_gui.core.characters import CHARACTERS, Character, usual_for
from cosmos_gui.core.dice import LARGEST_DEAL
from cosmos_gui.core.game import LEVELS, Level, Player, Refused
from cosmos_gui.core.words import tr
from cosmos_gui.host.party.lineup import Lineup
from cosmos_gui.host.party.party import MOST_NAME
from cosmos_gui.table.games import GAMES
from cosmos_gui.table.record import Setup
from cosmos_gui.table.table import Table
from cosmos_gui.ui.pages.characters import CharactersPage
from cosmos_gui.ui.play import launch, plan, routes, rule_choice
from cosmos_gui.ui.play.frame import Frame, Page, StartButton
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.tile import Action, Tile


def _sort_of(player: Player) -> str:
    return player.bot or ("paper" if player.paper else "young" if player.young else "person")


class NewGamePage(Page):
    def __init__(self, shell: Frame, game: str) -> None:
        super().__init__(shell)
        self._game, self._front = game, shell.boxes[game].front()
        self.plan = plan.remembered(shell.settings, game)
        self._deal = ""
        self._lineup = Lineup(shell.phones.party, self.plan.players, self._rules.play.most_players)
        shell.phones.line_up(self._lineup, self._start)
        self._announce()
        shell.phones.listeners.append(self.refresh)

    def closing(self) -> None:
        self.shell.phones.listeners.remove(self.refresh)
        if self.shell.phones.lineup is self._lineup:
            self.shell.phones.line_up(None)
            self.shell.phones.party.announce(None)

    def _announce(self) -> None:
        """Phones in the lobby read the rules, as the options now stand."""

        def first_state() -> object:
            rules = self._rules
            players = self.plan.players[: rules.play.most_players]
            try:
                options = self._front.options(self.plan, rules)
                return Table.new(GAMES[self._game], rules, players, Setup(0), options).state
            except Refused:  # Start will say why.
                return None

        self.shell.phones.party.announce(first_state)

    @property
    def _rules(self) -> Any:
        return rule_choice.in_use(self.shell.settings, self._game).rules

    def change(self, name: str, value: object) -> None:
        setattr(self.plan, name, value)
        self._announce()
        self.refresh()

    def compose(self, head: QRectF, body: QRectF) -> None:
        self._quick_starts(self.heading(head, self.shell.boxes[self._game].title))
        self._lineup.most = self._rules.play.most_players
        del self.plan.players[self._lineup.most :]
        self._lineup.follow()
        top, bottom = rows(centred(body, 1160, 610), 0, 56, gap=16)
        seats, options = columns(top, 0, 0, gap=20)
        self.card("seats card", seats)
        self.card("options card", options)
        self._seats(inset(seats, 22, 16))
        self._options(inset(options, 22, 16))
        self.button("start", centred(bottom, 300, 56), tr("Start"), self._start, "primary")

    def _quick_starts(self, box: QRectF) -> None:
        """Games that need none of the choices below."""
        game = self._game
        bot, daily = partial(launch.against_a_bot, game=game), partial(launch.daily, game=game)
        ways = (
            StartButton("bot", tr("Play a bot"), bot, tr("You against one bot, at once.")),
            *self.shell.boxes[game].in_new_game,
            StartButton(
                "daily", tr("Daily deal"), daily, tr("Alone, with the same dice as everyone else today.")
            ),
        )
        for way, cell in zip(ways, columns(box, 0, *(150 for _ in ways))[1:]):
            self.button(way.key, cell, way.text, partial(way.go, self.shell), about=way.about)

    def _seats(self, box: QRectF) -> None:
        title, rest, foot = rows(box, 40, 0, 50)
        players, lineup = self.plan.players, self._lineup
        self.text("seats", title, tr("Around the table, clockwise"), 20, bold=True)
        lines = stack(rest, 6, 54, 14)
        for seat, (player, line) in enumerate(zip(players, lines)):
            self._seat(seat, player, line)
        if len(players) < min(lineup.most, len(lines)):
            place = columns(lines[len(players)], 22, 200, 0)[1]
            self.button("add", place, tr("Add a seat"), partial(self._reseat, lineup.add), icon="plus")
        count = len(self.shell.phones.party.guests)
        words = tr("Play on phones ({count} in)", count=count) if count else tr("Play on phones")
        about = tr("Everyone plays at once, each on their own phone or tablet. It needs no app.")
        visit = partial(self.shell.visit, routes.PlayOnPhones())
        self.button("phones", foot, words, visit, icon="phone", about=about)

    def _seat(self, seat: int, player: Player, line: QRectF) -> None:
        lineup, on_phone = self._lineup, self._lineup.guest_at(seat) is not None
        number, name, sort, earlier, remove = columns(line, 22, 0, 180, 36, 36, gap=6)
        self.text(f"number:{seat}", number, str(seat + 1), 18, "muted", CENTRE, bold=True)
        if face := player.face(seat):
            portrait, name = columns(name, line.height(), 0, gap=6)
            self._portrait(seat, CHARACTERS[face], portrait)
        sorts = {"person": tr("On a phone") if on_phone else tr("Person")} | self._front.sorts()
        if on_phone:
            self.text(f"guest:{seat}", inset(name, 12, 0), player.name, 18, bold=True)
        else:
            rename = partial(self._rename, seat)
            self.field(f"name:{seat}", name, tr("Name"), player.name, rename, live=True, most=MOST_NAME)
            sorts |= {"easy": tr("Easy bot"), "medium": tr("Medium bot"), "hard": tr("Hard bot")}
        about = tr(
            "A young astronomer's sketches are resized to fit. A seat on paper draws on a printed sheet."
        )
        entries = [(text, partial(self._recast, seat, value)) for value, text in sorts.items()]
        shown = sorts.get(_sort_of(player), sorts["person"])
        self.menu(f"sort:{seat}", sort, shown, entries, about=about if self._front.sorts() else "")
        if seat:
            move = partial(self._reseat, partial(lineup.move, seat, -1))
            self.button(f"earlier:{seat}", earlier, tr("Move up"), move, "quiet", icon="up")
        leave, may = partial(self._reseat, partial(lineup.remove, seat)), len(lineup.players) > 1
        self.button(
            f"remove:{seat}", remove, tr("Remove this seat"), leave, "quiet", icon="clear", enabled=may
        )

    def _reseat(self, change: Action) -> None:
        change()
        self.refresh()

    def _rename(self, seat: int, name: str) -> None:
        self.plan.players[seat] = replace(self.plan.players[seat], name=name)

    def _recast(self, seat: int, sort: str) -> None:
        players, level = self.plan.players, next((each for each in LEVELS if each == sort), None)
        before = players[seat]
        if level:
            taken = {player.face(other) for other, player in enumerate(players)}
            free = (
                each for step in range(len(CHARACTERS)) if (each := usual_for(seat + step)).id not in taken
            )
            face = before.face(seat)
            self._cast(seat, level, CHARACTERS[face] if face else next(free, usual_for(seat)))
        else:
            name = self._own_name(seat) or plan.person_name(seat)
            players[seat] = Player(name, paper=sort == "paper", young=sort == "young")
        self.refresh()

    def _own_name(self, seat: int) -> str:
        """A name that somebody typed, and not one that the app gave."""
        player = self.plan.players[seat]
        face = player.face(seat)
        return (
            "" if player.name == (CHARACTERS[face].name if face else plan.person_name(seat)) else player.name
        )

    def _cast(self, seat: int, level: Level, character: Character) -> None:
        name = self._own_name(seat) or character.name
        self.plan.players[seat] = replace(Player.as_bot(character, level), name=name)

    def _portrait(self, seat: int, character: Character, box: QRectF) -> None:
        def painting(easel: Easel, box: QRectF, tile: Tile) -> None:
            paint_portrait(easel, inset(box, 0 if tile.lit else 2), character.id)

        def choose() -> None:
            level = self.plan.players[seat].bot or "medium"
            self.shell.push(CharactersPage(self.shell, character, partial(self._cast, seat, level)))

        about = tr("Press to choose this bot's face and temperament.")
        self.tile(f"character:{seat}", box, painting, tr("Choose a bot"), about, choose)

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
        lines = iter(stack(rest, 9, 48, 8))
        rules = self._rules
        self._front.lay_out_options(self, lines, rules)
        self.switch_line(
            next(lines), "real_dice", tr("We roll real dice"), tr("You tap or type what your dice show.")
        )
        rule_choice.picker(self, "rules", next(lines), self._game)
        self.field(
            "deal",
            self._labelled(next(lines), tr("Deal number")),
            tr("Any (or a friend's, for the same dice)"),
            self._deal,
            self._type_deal,
            live=True,
        )

    def _type_deal(self, text: str) -> None:
        self._deal = text

    def _start(self) -> None:
        now, digits = self.plan, "".join(self._deal.replace(",", "").split())
        if digits and not (digits.isdecimal() and int(digits) <= LARGEST_DEAL):
            self.ask(tr("A deal number is a whole number up to {most}.", most=LARGEST_DEAL))
            return
        now.players[:] = [
            replace(p, name=p.name.strip() or plan.person_name(s)) for s, p in enumerate(now.players)
        ]
        plan.remember(self.shell.settings, self._game, now)
        setup = Setup(
            int(digits) if digits else None,
            real_dice=now.real_dice,
            open_table=now.open_table,
            clock=now.clock,
        )
        launch.start(self.shell, self._rules, now.players, setup, self._front.options(now, self._rules))
