"""Skies with no turns: the editor, and the score pad for the real box."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent

from cosmos_gui.art.easel import CENTRE, grid, inset
from cosmos_gui.art.twinkle.chart import ChartScene
from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import tr
from cosmos_gui.present import games
from cosmos_gui.present.commands import Command
from cosmos_gui.present.twinkle import best, editor, score_pad
from cosmos_gui.present.twinkle import pieces as told
from cosmos_gui.present.twinkle.editor import Change
from cosmos_gui.table.games import SCORE_PAD, TWINKLE
from cosmos_gui.twinkle.editor.chart import Chart
from cosmos_gui.twinkle.editor.drags import Drop, Spot
from cosmos_gui.twinkle.editor.score_pad import ScorePad
from cosmos_gui.twinkle.editor.workbench import Workbench
from cosmos_gui.twinkle.engine.layout import NODE, Position
from cosmos_gui.twinkle.engine.rules import SIDES, Rules
from cosmos_gui.twinkle.engine.sky import ROOTS
from cosmos_gui.ui.input import keyboard
from cosmos_gui.ui.input.gestures import Drag
from cosmos_gui.ui.play import routes, rule_choice
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.game_page import GamePage
from cosmos_gui.ui.play.open_game import OpenScorePad
from cosmos_gui.ui.play.typed_face import TypedFace
from cosmos_gui.ui.twinkle import categories, missions, pad_names, pad_scores, pieces
from cosmos_gui.ui.twinkle.board import card, menu
from cosmos_gui.ui.twinkle.board.best_search import BestSearch
from cosmos_gui.ui.twinkle.board.board import ChartInput
from cosmos_gui.ui.widgets.layout import centred, columns, rows, stack
from cosmos_gui.ui.widgets.page import ARROWS
from cosmos_gui.ui.widgets.tile import ENTER, Action
from cosmos_gui.ui.widgets.work import LatestJob

Key, Held = Qt.Key, Qt.KeyboardModifier
_COLOUR_KEYS = {"y": "yellow", "b": "blue", "k": "black", "r": "red", "g": "green", "p": "purple"}
_ZOOM, _NUDGE = 1.3, 0.2


class Editor(GamePage):
    board: ChartInput

    def __init__(self, shell: Frame, open_game: OpenScorePad) -> None:
        super().__init__(shell, open_game)
        self.table = open_game
        self.bench = Workbench.begin(self.table.state, 0)
        self.step = score_pad.first_step(open_game.state) if self._scoring else "skies"
        self.tools = not self._scoring  # A score pad has the editor's tools one press away.
        self._lit: str | None = None
        self._cursor: str | None = None  # The star that the arrows last reached.
        self._colour: str | None = None  # A typed colour that waits for its sides.
        self._typed = TypedFace()
        self._carried: tuple[str, QPointF] | None = None
        self._best_search: BestSearch | None = None
        self._card_for, self._card_box = frozenset[str](), QRectF()
        self._search = LatestJob(self)
        self._in_use = rule_choice.in_use(shell.settings, TWINKLE.name)

    @property
    def _scoring(self) -> bool:
        return self.table.kind == SCORE_PAD

    def follow(self) -> None:
        before, self.bench = self.bench, self.bench.on(self.table.state)
        if before.chart != self.bench.chart:  # By an undo, or from a phone.
            self.shell.gestures.cancel()
            self.bench = self.bench.saying("")
        if self._best_search and not self._best_search.holds_for(self.table.state):
            self._end_search()

    def take_back(self) -> None:
        self._travel(self.table.undo)

    def redo(self) -> None:
        self._travel(self.table.redo)

    def _travel(self, step: Action) -> None:
        """An undo in another player's sky turns to that sky, so that nothing changes unseen."""
        before = self.table.state.layout.skies
        step()
        after = self.table.state.layout.skies
        changed = [seat for seat, (old, new) in enumerate(zip(before, after)) if old != new]
        if changed and len(before) == len(after) and self.bench.seat not in changed:
            self._turn_to(changed[0])

    def hideEvent(self, event: QEvent) -> None:
        self._end_search()

    def showEvent(self, event: QShowEvent) -> None:
        """Rules that were saved or chosen on another screen meanwhile are meant for this pad too."""
        before, self._in_use = self._in_use, rule_choice.in_use(self.shell.settings, TWINKLE.name)
        if self._in_use.rules != before.rules and not self._in_use.mistake:
            self._take_rules(self._in_use.rules)
        super().showEvent(event)

    def _take_rules(self, rules: Rules) -> None:
        self._in_use = rule_choice.in_use(self.shell.settings, TWINKLE.name)
        try:
            self._edit(partial(ScorePad.ruled, rules=rules))
        except Refused as refused:
            self.ask(refused.refusal.message)
        else:
            self.act(lambda bench: bench.saying(editor.new_rules(rules)))

    def act(self, change: Change) -> None:
        self._end_search()
        self._colour, self._typed.waiting = None, False
        self.bench = change(self.bench)
        if self.bench.pad == self.table.state:
            self.refresh()
        else:
            self.table.edit(self.bench.pad)

    def _edit(self, change: Callable[[ScorePad], ScorePad]) -> None:
        self.table.edit(change(self.table.state))

    def do(self, command: Command) -> None:
        snapshot: Any = self.table.shown
        _, request = games.act(snapshot, None, command, self.prefs)
        assert request
        self.tell(self.table.send(request))
        if isinstance(command, score_pad.SettleMissions):
            self._go_to("skies")

    def _go_to(self, step: score_pad.PadStep) -> None:
        self.step, self.question = step, None
        self.act(Workbench.put_down)

    def _show_tools(self, on: bool) -> None:
        self.tools = on
        self.act(Workbench.put_down)
        self.board.fit()

    def _turn_to(self, seat: int) -> None:
        self.act(lambda bench: Workbench.begin(bench.pad, seat % len(bench.pad.players)))

    def _add_seat(self) -> None:
        self._turn_to(pad_names.add_seat(self.table))
        pad_names.start_typing(self, self.bench.seat)

    def _remove_seat(self) -> None:
        pad_names.unseat(self.table, self.bench.seat)
        self._turn_to(self.bench.seat)

    def _tapped(self, spot: Spot | None, extending: bool) -> None:
        if self._best_search and self._best_search.chart:
            self.board.point_at(spot)
            return
        self._cursor = spot.name if spot else None
        if spot and spot.kind == "port" and spot.name in self._elsewhere():
            self.act(partial(Workbench.tap_elsewhere, parent=spot.name))
        else:
            self.act(partial(Workbench.tap, spot=spot, extending=extending))

    def _doubled(self, name: str) -> None:
        """Only among the tools, since the next value would then change dice that were never tapped."""
        if self.tools:
            self.act(lambda bench: bench.select(bench.chart.branch(name)))

    def _elsewhere(self) -> tuple[str, ...]:
        return self.bench.elsewhere if self._scoring else ()

    def _dropped(self, drop: Callable[[], Drop]) -> None:
        self.act(partial(Workbench.dropped, drop=drop))

    def _open_menu(self, spot: Spot | None, at: Position | None, on_screen: QPointF) -> None:
        if self._best_search and self._best_search.chart:
            return
        if not (spot and spot.kind == "star" and spot.name in self.bench.selected):
            self.act(lambda bench: bench.put_down().tap(spot))
        menu.pop_up(self, self.bench, at, on_screen, self.act)

    def _menu_of_selection(self) -> None:
        if self._best_search:
            return
        bench = self.bench
        spot = Spot("link", bench.link) if bench.link else Spot("star", next(iter(bench.subjects), ROOTS[0]))
        menu.pop_up(self, bench, None, self.board.spot_on_screen(spot), self.act)

    def _drag(self, die: str) -> Drag:
        def move(on_screen: QPointF, dropped: bool) -> None:
            if self._carried is None:
                self.act(Workbench.put_down)
            self._carried = None if dropped else (die, on_screen)
            self.board.carry(die, on_screen, dropped)
            if not dropped:
                pieces.carried(self, die, None, on_screen)
            elif not self.board.area.contains(self.board.locate(on_screen)):
                self._tap_die(die)  # A tap that slid off its die.

        def cancel() -> None:
            self._carried = None
            self.board.cancel()
            self.refresh()

        return Drag(move, cancel)

    def _ask_for_the_best(self) -> None:
        asked = self._best_search is not None
        self.act(lambda bench: bench.put_down())
        if not asked and self.bench.chart.nodes:
            self._best_search = BestSearch(self._search, self.table.state, self.bench.seat, self.refresh)
            self.refresh()

    def _end_search(self) -> None:
        if self._best_search:
            self._best_search.drop()
            self._best_search = None

    def key(self, event: QKeyEvent) -> bool:
        if self.step != "skies":
            return False
        key, letter, focus = event.key(), keyboard.letter(event), self.window().focusWidget()
        views: dict[str, Action] = {
            "+": partial(self.board.zoom, _ZOOM),
            "=": partial(self.board.zoom, _ZOOM),
            "-": partial(self.board.zoom, 1 / _ZOOM),
            "f": self.board.fit,
            "w": self._ask_for_the_best,
            "m": self._menu_of_selection,
            "n": partial(self._turn_to, self.bench.seat + 1),
        }
        waiting = self._colour or self.bench.pencil.die or self._best_search
        if self._typed.wants(event):
            self._type_number(event)
        elif letter in _COLOUR_KEYS:
            self.act(lambda bench: bench.rested() if bench.pencil.die else bench.saying(""))
            self._colour = _COLOUR_KEYS[letter]
        elif letter in views:
            if letter in "+=-w" and not self.tools:
                self._show_tools(True)
            views[letter]()
        elif key in ARROWS and (focus is self or self.board.isAncestorOf(focus)):
            self._step(event)
        elif key in (Key.Key_PageDown, Key.Key_PageUp):
            self._turn_to(self.bench.seat + (-1 if key == Key.Key_PageUp else 1))
        elif key == Key.Key_Menu or (key == Key.Key_F10 and event.modifiers() & Held.ShiftModifier):
            self._menu_of_selection()
        elif key == Key.Key_Escape or (waiting and key in (Key.Key_Backspace, Key.Key_Delete)):
            self.act(Workbench.rested)
        elif key in ENTER:  # Never the screen's main button: a habit of pressing Enter must not end the game.
            self.act(Workbench.confirm)
        elif change := menu.for_key(self.bench, event, self.board.pointer):
            self.act(change)
        else:
            return False
        if self._colour or self._typed.waiting:
            self.refresh()
        return True

    def _step(self, event: QKeyEvent) -> None:
        (dx, dy), held = ARROWS[event.key()], event.modifiers()
        self.setFocus()
        if held & Held.ControlModifier:
            self.act(lambda bench: bench.nudge(dx * _NUDGE, dy * _NUDGE))
            return
        known = [name for name in (self._cursor,) if name is not None and name in self.bench.selected]
        start = next(iter([*known, *sorted(self.bench.selected), *self.bench.subjects]), None)
        name = self._cursor = ROOTS[dx > 0] if start is None else self.board.neighbour(start, dx, dy)
        self.act(lambda bench: bench.select({name, *(bench.selected if held & Held.ShiftModifier else ())}))
        self.board.point_at(None)
        self.board.reveal(name)
        self.setAccessibleDescription(f"{self.bench.chart.called(name)}. {self.board.why(name)}")

    def _type_number(self, event: QKeyEvent) -> None:
        if colour := self._colour:
            number = self._typed.face(event, SIDES[-1])
            if (sides := 12 if number == 2 else number) in SIDES:
                self.act(partial(Workbench.tap_die, die=f"{colour} d{sides}"))
        elif value := self._typed.face(event, self.bench.faces):
            self.act(partial(Workbench.tap_value, value=value))

    def compose(self, head: QRectF, body: QRectF) -> None:
        bench, more = self.bench, list[tuple[str, Action]]()
        if not self.tools:
            steps, body = rows(body, 34, 0)
            self._step_bar(steps)
        if self.step == "skies":
            self._skies(body)
            prompt = editor.prompt(
                bench, self._scoring, bool(self._best_search), self._colour, self._typed.waiting
            )
            if pad_names.can_remove(self, self.table, bench.seat):
                more.append((tr("Remove {name}", name=self.name(bench.seat)), self._remove_seat))
        else:
            (self._names if self.step == "names" else self._missions)(body)
            prompt = score_pad.question(self.step)
        self.bar(head, tr("Score our game") if self._scoring else tr("Editor"), prompt, more)

    def _step_bar(self, box: QRectF) -> None:
        steps, last = columns(centred(box, 720, 34), 0, 175, gap=6)
        self.choices("step", steps, score_pad.steps(), self.step, self._go_to)
        self.button("step:winner", last, score_pad.last_step(), self._name_the_winner)

    def _name_the_winner(self) -> None:
        self.perform(score_pad.who_won(self.table.state))

    def _names(self, body: QRectF) -> None:
        names, aside, onward = rows(centred(body, 560, 420), 284, 44, 54, gap=16)
        pad_names.lay_out(self, names, self.table)
        rules, phones = columns(aside, 0, 0)
        rule_choice.picker(self, "rules", rules, TWINKLE.name, self._take_rules, self.table.state.rules)
        self.button("phones", phones, tr("Play on phones"), partial(self.shell.visit, routes.PlayOnPhones()))
        self.button("next", onward, tr("Next"), partial(self._go_to, "missions"), "primary")

    def _missions(self, body: QRectF) -> None:
        onward = missions.of_score_pad(self, centred(body, 1220, 600), self.table)
        self.offer(onward, score_pad.settle_missions(self.table.state))

    def _skies(self, body: QRectF) -> None:
        bench, pad = self.bench, self.table.state
        dice, middle, side = self.sides(body, 284, 0, 264)
        *rules, grid_box, tray = rows(dice, *[36] * self.tools, 0, 216)
        if rules:
            rule_choice.picker(self, "rules", rules[0], TWINKLE.name, self._take_rules, pad.rules)
        supply, chosen = told.supply(bench.unused, {}), [bench.pencil.die or ""]
        pieces.supply(self, grid_box, pad.rules, supply, chosen, self._tap_die, self._drag)
        self._tray(tray)
        night, strip = rows(middle, 0, 128 if len(pad.players) > 1 or self._best_search else 64)
        self._sky(night)
        if self._best_search:
            self._answer_card(strip, self._best_search)
        else:
            self._seats(strip)
        self._scores(side)
        if bench.changing and bench.dice:
            self._card(inset(night, 6))
        if self._carried:
            pieces.carried(self, self._carried[0], None, self._carried[1])

    def _scores(self, box: QRectF) -> None:
        seat, pad = self.bench.seat, self._searched_pad()
        goals, choose = told.goals(pad, seat), partial(self._go_to, "missions")
        height = min(pieces.MISSION_CARD, 200 / max(len(goals.goals), 1))
        *cards, lines, onward = rows(box, *[height] * len(goals.goals), 0, 50, gap=5)
        for goal, cell in zip(goals.goals, cards):
            pieces.mission_card(self, cell, goal, choose)
        if self.tools:
            button, lines = rows(lines, 34, 0, gap=5)
            self.button("missions", button, goals.title, choose)
            pad_scores.build(self, lines, self.table, seat, self._light, pad)
        else:
            categories.legend(self, lines, pad.rules, pad.score(seat), self._light)
        due = None if self.tools else score_pad.next_sky(pad, seat, self.prefs.on_phones)
        if due:
            whole = len(pad.skies[seat]) >= pad.rules.play.rounds
            self.button(
                "next sky", onward, due[1], partial(self._turn_to, due[0]), "primary" if whole else "plain"
            )
        else:
            self.offer(onward, score_pad.who_won(self.table.state))

    def _card(self, within: QRectF) -> None:
        """It stays where it opened, so that its buttons do not move under the hand."""
        board, bench = self.board, self.bench
        if (
            "card" not in self.parts
            or self._card_for != bench.selected
            or not within.contains(self._card_box)
        ):
            at = {name: self.locate(board.spot_on_screen(Spot("star", name))) for name in bench.chart.places}
            die, radius = at.pop(bench.dice[0]), board.camera.scale * NODE * 0.75
            self._card_for, self._card_box = bench.selected, card.beside(die, radius, [*at.values()], within)
        self.part("card", self._card_box, card.DieCard).show_for(bench, self.act)
        self.parts["card"].raise_()

    def _tap_die(self, die: str) -> None:
        self.act(partial(Workbench.tap_die, die=die))

    def _light(self, category: str, on: bool) -> None:
        self._lit = category if on else None
        self.refresh()

    def _searched_pad(self) -> ScorePad:
        pad, search = self.table.state, self._best_search
        return pad.charted(search.seat, search.chart) if search and search.chart else pad

    def _worth(self, chart: Chart) -> int:
        return self.table.state.charted(self.bench.seat, chart).score(self.bench.seat).total

    def _look(self) -> ChartScene:
        bench, seat, pad = self.bench, self.bench.seat, self._searched_pad()
        score = pad.score(seat)
        lit = frozenset(map(str, score.pieces(self._lit))) if self._lit else None
        if self._best_search and self._best_search.chart:
            return ChartScene(self._best_search.chart, score, lit=lit, handles=False)
        faults = {name: " ".join(message for _, message in found) for name, found in pad.faults(seat).items()}
        last, elsewhere = bench.pencil.last, self._elsewhere()
        return ChartScene(
            bench.chart, score, faults, bench.selected, bench.link, last, elsewhere, lit, bench.targets
        )

    def _sky(self, box: QRectF) -> None:
        pad, seat = self.table.state, self.bench.seat
        board = self.board = self.part("graph", box, ChartInput, ())
        board.tapped, board.dropped, board.asked = self._tapped, self._dropped, self._open_menu
        board.doubled, board.still = self._doubled, not self.tools
        board.worth, board.spare = self._worth, self.bench.spare
        board.show_look(self._look(), pad.rules, seat)
        top, rest = rows(inset(box, 8), 36, 0)
        name, tally, asking, title = columns(top, 160, 0, 176, 216)
        pad_names.name_field(self, name, self.table, seat).raise_()
        whole = len(pad.skies[seat]) == pad.rules.play.rounds
        self.text("tally", tally, pad.tally(seat), 17, "good" if whole else "muted", bold=True).raise_()
        if self._scoring:
            cell = (
                columns(rows(rest, 0, 36, 40, gap=0)[1], 0, 140)[1]
                if self.tools
                else columns(title, 0, 140)[1]
            )
            text = tr("Fewer tools") if self.tools else tr("More tools")
            self.button("tools", cell, text, partial(self._show_tools, not self.tools)).raise_()
        if not self.tools:
            return
        (text, about), asked, enabled = (
            best.button(),
            self._best_search is not None,
            bool(self.bench.chart.nodes),
        )
        self.button(
            "best", asking, text, self._ask_for_the_best, icon="bulb", about=about, on=asked, enabled=enabled
        ).raise_()
        pieces.title_field(self, title, seat, pad.players[seat].title, partial(self.open_game.restyle, seat))
        self._tools(stack(columns(rest, 0, 36)[1], 5, 36, 4))

    def _tools(self, cells: list[QRectF]) -> None:
        board = self.board

        def toggle_hand() -> None:
            board.hand = not board.hand
            self.refresh()

        tools: list[tuple[str, str, str, Action]] = [
            ("zoom in", "plus", tr("Zoom in (+)"), partial(board.zoom, _ZOOM)),
            ("zoom out", "minus", tr("Zoom out (-)"), partial(board.zoom, 1 / _ZOOM)),
            ("fit", "whole", tr("Fit the sky (F)"), board.fit),
            ("hand", "drag", tr("Drag to pan, rather than to select"), toggle_hand),
        ]
        if self.bench.chart.pinned:
            tools.append(
                ("tidy", "wand", tr("Tidy: the automatic layout (T)"), partial(self.act, Workbench.tidy))
            )
        for (key, icon, words, press), cell in zip(tools, cells):
            on = board.hand if key == "hand" else None
            self.button(key, cell, words, press, icon=icon, on=on, repeats=True).raise_()

    def _seats(self, strip: QRectF) -> None:
        pad = self.table.state
        seat_free = self.tools and len(pad.players) < pad.rules.play.most_players
        cells = columns(strip, *[0] * len(pad.players), *[150] * seat_free)
        for seat, (player, cell) in enumerate(zip(pad.players, cells)):
            detail = score_pad.about_seat(pad, seat, self.shell.phones.on_phone(seat))
            marked, turn = seat == self.bench.seat, partial(self._turn_to, seat)
            pieces.seat_card(self, cell, pad, seat, player, marked, turn, detail)
        if seat_free:
            self.button("add", cells[-1], tr("Add a player"), self._add_seat, "quiet", icon="plus")

    def _answer_card(self, strip: QRectF, search: BestSearch) -> None:
        self.card("best card", strip)
        words, buttons = rows(inset(strip, 12, 8), 0, 42, gap=2)
        _, stop, take, back = columns(buttons, 0, 130, 130, 140)
        self.text("best words", words, search.words, 17, bold=True)
        if search.can_stop:
            self.button("stop best", stop, tr("Stop here"), search.stop)
        if chart := search.chart:
            use = partial(self._dropped, partial(Drop, chart))
            self.button("use best", take, tr("Use it"), use, about=tr("Undo brings yours back."))
        self.button("close best", back, tr("Back to mine"), partial(self.act, Workbench.put_down))

    def _tray(self, box: QRectF) -> None:
        bench = self.bench
        self.card("tray", box)
        values, actions = rows(inset(box, 10), 0, 42)
        shown = set() if bench.pencil.die else {bench.chart.dice[name].value for name in bench.subjects}
        for value, cell in enumerate(grid(values, 4, 3, 5), 1):
            give = partial(self.act, partial(Workbench.tap_value, value=value))
            self.button(
                f"value:{value}", cell, str(value), give, on=shown == {value}, enabled=value <= bench.faces
            )
        buttons = editor.tray_buttons(bench)
        if not buttons and self.tools:
            self.text("keys", actions, editor.typing_tip(), 13, "muted", CENTRE)
        cells = columns(actions, 0, 0, *[42] * self.tools, gap=5)
        for (key, text, change, about), cell in zip(buttons, cells):
            self.button(key, cell, text, partial(self.act, change), about=about)
        if buttons and self.tools:
            self.button(
                "commands", cells[-1], tr("Copy, cut, link and more"), self._menu_of_selection, icon="more"
            )
