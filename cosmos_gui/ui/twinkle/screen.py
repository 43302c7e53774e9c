"""A game of Twinkle."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset
from cosmos_gui.core.game import Throw
from cosmos_gui.core.words import tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import commands, games
from cosmos_gui.present.commands import Command
from cosmos_gui.present.screen import Screen, ThrownDie
from cosmos_gui.present.twinkle import pieces as told
from cosmos_gui.present.twinkle.pieces import about_die
from cosmos_gui.present.twinkle.presenter import (
    DraftBody,
    LiftDie,
    PickDie,
    PutDiceBack,
    PutDie,
    SkyInPlay,
    sky_in_play,
)
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.layout import bud
from cosmos_gui.twinkle.engine.sky import DICE, PICKED
from cosmos_gui.twinkle.turn import Turn
from cosmos_gui.ui.input.gestures import Drag
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.play.open_game import LaptopClient
from cosmos_gui.ui.twinkle import categories, pieces
from cosmos_gui.ui.twinkle.graph import Graph, Scene
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.tile import ENTER, Tile

_LINGER = 900  # Milliseconds for which a sky stays in view after it has taken a die.


class TwinklePage(PlayPage[Twinkle]):
    graph: Graph

    def __init__(self, shell: Frame, client: LaptopClient[Twinkle]) -> None:
        super().__init__(shell, client)
        self.turn = self._begun()
        self._stage = client.laptop.prompt
        self._carried: QPointF | None = None
        self._looking: int | None = None
        self._lit: str | None = None
        self._undragged: Turn | None = None  # As it was before the drag under way.
        self._by_keys = False
        self._last_die = next(iter(self.state.supply))  # Where the keyboard's focus comes back to.
        self._linger = QTimer(self, singleShot=True, interval=_LINGER)
        self._linger.timeout.connect(partial(self._look, None))

    @property
    def state(self) -> Twinkle:
        return self.client.laptop.state

    @property
    def _my_turn(self) -> bool:
        return self.state.seat in self.client.seats and not self.client.laptop.bots_to_move

    @property
    def _snapshot(self) -> Snapshot[Twinkle]:
        """The mover's own, if they play here."""
        return self.client.of(self.state.seat if self._my_turn else None)

    def _begun(self) -> Turn:
        turn: Turn = games.begin(self._snapshot, self.prefs)
        return turn

    def follow(self) -> None:
        state, before, stage = self.state, self.turn.state, self.client.laptop.prompt
        if stage == self._stage and self._my_turn == self.turn.mine:
            return
        self._stage, self.turn, self._looking = stage, self._begun(), None
        self._undragged = None
        self.shell.gestures.cancel()
        if before.seat != state.seat and len(state.skies[before.seat]) > len(before.skies[before.seat]):
            self._looking = before.seat
            self._linger.start()
        if self._by_keys:
            QTimer.singleShot(0, self, self._carry_focus)

    def homes(self, place: int, die: ThrownDie) -> tuple[str, ...]:
        return (f"tray:{self.turn.tray.index(die.die)}",) if die.die in self.turn.tray else ()

    @property
    def floor(self) -> QRectF:
        return self.graph.area.translated(QPointF(self.graph.pos()) / self.shell.unit)

    def _carry_focus(self) -> None:
        """To where the keyboard has its next choice, unless the player has taken it elsewhere."""
        turn, focus = self.turn, self.window().focusWidget()
        if not self.isVisible() or not (focus is self or self._is_in_play(focus)):
            return
        if turn.mine and turn.state.rolled and turn.best and self._looking is None:
            goal = self.graph.parts.get(bud(turn.best))
        elif turn.mine and turn.state.rolled:
            goal = self.parts.get(f"tray:{turn.tray.index(turn.fitting[0])}" if turn.fitting else "pass")
        else:
            goal = self.parts.get(self._last_die)
        if goal:
            goal.setFocus(Qt.FocusReason.TabFocusReason)

    def _is_in_play(self, part: QWidget | None) -> bool:
        if part is None or self.graph.isAncestorOf(part):
            return part is not None
        return part.objectName() in (*DICE, "roll", "pass", "hurry") or part.objectName().startswith("tray:")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """On a die, Enter picks until there are three, and then rolls them."""
        if not (
            isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in ENTER
        ):
            return False
        if isinstance(self.turn.move, Throw) and not event.isAutoRepeat():
            self._roll()
            return True
        return False

    def key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape and (self.turn.picks or self._looking is not None):
            if self.turn.mine:
                self._send(PutDiceBack())
            self._look(None)
            return True
        return False

    def _look(self, seat: int | None) -> None:
        self._linger.stop()
        self._looking = seat
        self.refresh()

    def _send(self, command: Command) -> None:
        """As the mover. Rolling and hurrying are the laptop's to do."""
        self._by_keys, stage = isinstance(self.window().focusWidget(), Tile), self._stage
        if isinstance(
            command, commands.LaptopRollCommand | commands.CorrectRollCommand | commands.HurryCommand
        ):
            self.do(command)
        elif isinstance(command, commands.SuggestCommand):
            job = partial(games.advice, self._snapshot)
            self.coach.run(job, lambda advice: self._restore(self.turn.advised(advice)))
        else:
            turn = self.obey(self._snapshot, self.turn, command)
            if stage == self._stage:
                self.turn = turn
                self._look(None)

    def _restore(self, turn: Turn) -> None:
        """A turn that no command led to."""
        self.turn = turn
        if turn.mine:
            self.client.ask(self._snapshot, asks.Hold, turn.held)
        self._look(None)

    def _roll(self) -> None:
        if roll := self.present(self._snapshot, self.turn).action("roll"):
            self.perform(roll, self._send)

    def _tap_die(self, die: str) -> None:
        if not self._my_turn:
            self.do(commands.HurryCommand())
            return
        self._last_die = die
        self._send(PickDie(die))
        if self._by_keys and die in self.state.rolled and self.turn.best:
            self._carry_focus()

    def _drag(self, die: str) -> Drag:
        def cancel() -> None:
            self._carried = None
            self.graph.aim(None)
            self._restore(self._undragged or self.turn)
            self._undragged = None

        return Drag(partial(self._drag_die, die), cancel)

    def _drag_die(self, die: str, on_screen: QPointF, dropped: bool) -> None:
        if not self._my_turn:
            return
        if self._undragged is None:
            self._undragged = self.turn
            self._send(LiftDie(die))
        turn, parent = self.turn, self.graph.parent_at(on_screen)
        self._carried, self._undragged = None, None if dropped else self._undragged
        if turn.die != die:
            if dropped and die not in turn.picks:
                self._send(PickDie(die))
            return
        self.graph.aim(None if dropped else parent)
        if not dropped:
            snaps = any(branch.star == parent and branch.legal for branch in self.graph.scene.told.branches)
            self._carried = self.graph.on_screen(bud(parent)) if parent and snaps else on_screen
            pieces.carried(self, die, self.state.in_hand[die], self._carried)
            return
        self.refresh()
        if parent:
            self._tap_star(parent)

    def _tap_star(self, parent: str) -> None:
        if self.turn.die and self._looking in (None, self.state.seat):
            self._send(PutDie(parent))

    def compose(self, head: QRectF, body: QRectF) -> None:
        state, players, screen = self.state, self.players, self.present(self._snapshot, self.turn)
        draft = screen.body
        assert isinstance(draft, DraftBody)
        dice, middle, side = self.sides(self.lesson(body, screen.lesson), 284, 0, 264)
        grid_box, tray = rows(dice, min(max(dice.height() - 246, 320), 420), 0)
        chosen = [die.id for die in draft.tray]
        pieces.supply(self, grid_box, state.rules, draft.supply, chosen, self._tap_die, self._drag)
        for die in draft.supply:
            self.parts[die.id].installEventFilter(self)
        self._tray(tray, screen, draft)
        seat = state.seat if self._looking is None else self._looking
        rivals = [other for other in range(len(players)) if other != seat]
        night, *strip = rows(middle, 0, *[172] * bool(rivals))
        self._sky(night, draft.sky if seat == draft.sky.seat else sky_in_play(state, seat, self.turn))
        for other, cell in zip(rivals, grid(strip[0], len(rivals), 1) if rivals else []):
            look = partial(self._look, None if other == state.seat else other)
            pieces.seat_card(self, cell, state, other, players[other], other == state.seat, look)
        goals = told.goals(state, seat).goals
        *cards, colours = rows(side, *[pieces.MISSION_CARD] * len(goals), 0, gap=5)
        for goal, cell in zip(goals, cards):
            pieces.mission_card(self, cell, goal)
        categories.legend(self, colours, state.rules, state.score(seat), self._light)
        if self.turn.die and self._carried is not None:
            pieces.carried(self, self.turn.die, state.in_hand[self.turn.die], self._carried)
        own = screen.menu if self._my_turn else ()
        self.bar(head, screen.status, screen.line, self.entries(own, self._send))

    def _sky(self, box: QRectF, shown: SkyInPlay) -> None:
        seat = shown.seat
        player, score = self.players[seat], self.state.score(seat)
        scene = Scene(
            shown,
            self.state.skies[seat],
            player.shape,
            score,
            score.pieces(self._lit) if self._lit else None,
            player.paint.strokes,
        )
        restyle = partial(self.client.restyle, seat)
        self.graph = self.part("graph", box, Graph, ())
        self.graph.tapped, self.graph.shaped = self._tap_star, lambda shape: restyle(shape=shape)
        self.graph.show_scene(scene)
        words, tidy, title = columns(rows(inset(box, 10), 36, 0)[0], 0, 70, 210)
        if not player.bot:
            pieces.title_field(self, title, seat, player.title, restyle)
        if player.shape:
            about = tr("Back to the automatic layout.")
            self.button("tidy", tidy, tr("Tidy"), partial(restyle, shape={}), about=about).raise_()
        self.text("owner", inset(words, 6, 0), shown.owner, 22, bold=True).raise_()
        if shown.provisional:
            line = QRectF(words.x() + 6, words.bottom() - 2, 260, 20)
            self.text("provisional", line, shown.provisional, 14, "muted").raise_()

    def _tray(self, box: QRectF, screen: Screen, draft: DraftBody) -> None:
        self.card("tray", box)
        spots, words, buttons = rows(inset(box, 10), min(box.height() - 118, 96), 0, 50, gap=4)
        for number, spot in enumerate(grid(spots, PICKED, 1, 4)):
            if number >= len(draft.tray):
                self.picture(f"spot:{number}", spot, _paint_empty_spot, look=())
                continue
            die = draft.tray[number]
            tile = self.tile(
                f"tray:{number}",
                spot,
                partial(pieces.paint_loose_die, die.id, die.value, die.there),
                die.name,
                about_die(self.state.rules, die.id),
                partial(self._tap_die, die.id),
                drag=self._drag(die.id),
            )
            tile.installEventFilter(self)
            tile.setCheckable(True)
            tile.setChecked(die.id == draft.die)
        self.text("odds", words, draft.odds or draft.tip, 14, "muted", CENTRE)
        actions = [*screen.actions]
        if draft.rolled and self._my_turn and not screen.action("pass"):
            actions += [action for action in self.table_menu if action.key == "correct"]
        cells = columns(buttons, *(50 if action.icon else 0 for action in actions), gap=6)
        for action, cell in zip(actions, cells):
            self.offer(cell, action, self._send)

    def _light(self, category: str, on: bool) -> None:
        self._lit = category if on else None
        self.refresh()


def _paint_empty_spot(easel: Easel, box: QRectF) -> None:
    radius = min(box.width(), box.height()) * 0.38
    easel.style(None, easel.theme.line, 1.5, dashed=True)
    easel.drawEllipse(box.center(), radius, radius)
