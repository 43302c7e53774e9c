"""A game of Twinkle."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset
from cosmos_gui.core.game import Throw
from cosmos_gui.core.words import tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.twinkle.bots import odds
from cosmos_gui.twinkle.engine import outlook, wording
from cosmos_gui.twinkle.engine.game import Twinkle
from cosmos_gui.twinkle.engine.layout import bud, budding
from cosmos_gui.twinkle.engine.moves import Pass, Place
from cosmos_gui.twinkle.engine.sky import DICE, PICKED
from cosmos_gui.twinkle.turn import Turn
from cosmos_gui.ui.input.gestures import Drag
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.game_page import PlayPage
from cosmos_gui.ui.play.open_game import LaptopClient
from cosmos_gui.ui.twinkle import categories, guide, pieces
from cosmos_gui.ui.twinkle.graph import Graph, Scene
from cosmos_gui.ui.widgets.layout import columns, rows
from cosmos_gui.ui.widgets.tile import ENTER, Action, Tile

_ONLOOKER = -1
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

    def _begun(self) -> Turn:
        turn = self.client.of(self.state.seat).turn if self._my_turn else None
        return turn if isinstance(turn, Turn) else Turn.begin(self.state, _ONLOOKER)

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
            self._step(self.turn if self.state.rolled else self.turn.cleared())
            return True
        return False

    def _look(self, seat: int | None) -> None:
        self._linger.stop()
        self._looking = seat
        self.refresh()

    def _step(self, turn: Turn) -> None:
        self._by_keys = isinstance(self.window().focusWidget(), Tile)
        before, self.turn = self.turn, turn
        if isinstance(turn.move, Place):
            self.turn = before
            self.play(turn.move)
            return
        if turn.mine and turn.held != before.held:
            self.client.ask(self.client.of(turn.seat), asks.Hold, turn.held)
        self._look(None)

    def _roll(self) -> None:
        self._by_keys = isinstance(self.window().focusWidget(), Tile)
        self.usual_roll(self.turn.picks)[1]()

    def _tap_die(self, die: str) -> None:
        if not self._my_turn:
            self.hurry()
            return
        self._last_die = die
        self._step(self.turn.tap(die))
        if self._by_keys and die in self.state.rolled and self.turn.best:
            self._carry_focus()

    def _drag(self, die: str) -> Drag:
        def cancel() -> None:
            self._carried = None
            self.graph.aim(None)
            self._step(self._undragged or self.turn)
            self._undragged = None

        return Drag(partial(self._drag_die, die), cancel)

    def _drag_die(self, die: str, on_screen: QPointF, dropped: bool) -> None:
        if not self._my_turn:
            return
        if self._undragged is None:
            self._undragged = self.turn
            self._step(self.turn.lift(die))
        turn, parent = self.turn, self.graph.parent_at(on_screen)
        self._carried, self._undragged = None, None if dropped else self._undragged
        if turn.die != die:
            if dropped and die not in turn.picks:
                self._step(turn.tap(die))
            return
        self.graph.aim(None if dropped else parent)
        if not dropped:
            snaps = parent is not None and self.graph.scene.verdicts[parent].legal
            self._carried = self.graph.on_screen(bud(parent)) if parent and snaps else on_screen
            pieces.carried(self, die, self.state.in_hand[die], self._carried)
            return
        self.refresh()
        if parent:
            self._tap_star(parent)

    def _tap_star(self, parent: str) -> None:
        if self.turn.die and self._looking in (None, self.state.seat):
            self._step(self.turn.put(parent))

    def _suggest(self) -> None:
        self.coach.run(
            self.client.coach(self.state.seat), lambda advice: self._step(self.turn.advised(advice))
        )

    @property
    def _on_a_phone(self) -> bool:
        return self.shell.phones.on_phone(self.state.seat)

    def _prompt(self) -> str:
        name = self.name(self.state.seat)
        if not self._on_a_phone:
            return self.turn.prompt
        if self.shell.phones.cut_off(self.state.seat):
            return tr("It is {name}'s turn, but their phone is cut off.", name=name)
        return tr("It is {name}'s turn, on their phone.", name=name)

    def compose(self, head: QRectF, body: QRectF) -> None:
        state, players = self.state, self.players
        body = self.lesson(body, guide.lesson(state)) if self.client.guided else body
        dice, middle, side = self.sides(body, 284, 0, 264)
        grid_box, tray = rows(dice, min(max(dice.height() - 246, 320), 420), 0)
        chosen = [*self.turn.tray]
        pieces.supply(
            self, grid_box, state.rules, state.supply, state.board, chosen, self._tap_die, self._drag
        )
        for die in DICE:
            self.parts[die].installEventFilter(self)
        self._tray(tray)
        seat = state.seat if self._looking is None else self._looking
        rivals = [other for other in range(len(players)) if other != seat]
        night, *strip = rows(middle, 0, *[172] * bool(rivals))
        self._sky(night, seat)
        for other, cell in zip(rivals, grid(strip[0], len(rivals), 1) if rivals else []):
            look = partial(self._look, None if other == state.seat else other)
            pieces.seat_card(self, cell, state, other, players[other], other == state.seat, look)
        *cards, colours = rows(side, *[54] * len(state.missions), 0, gap=6)
        for name, cell in zip(state.missions, cards):
            pieces.mission_card(self, cell, state, name, seat)
        categories.legend(self, colours, state.rules, state.score(seat), self._light)
        if self.turn.die and self._carried is not None:
            pieces.carried(self, self.turn.die, state.in_hand[self.turn.die], self._carried)
        rounds = state.rules.play.rounds
        status = (
            tr("Round {round} of {last}", round=state.round, last=rounds)
            if state.round <= rounds
            else tr("Catching up")
        )
        self.bar(head, status, self._prompt(), self._more())

    def _more(self) -> list[tuple[str, Action]]:
        seat, more = self.state.seat, list[tuple[str, Action]]()
        if self._on_a_phone:
            more.append((tr("Skip {name}", name=self.name(seat)), partial(self.skip, seat)))
        return [self.other_roll(self.turn.picks)] if isinstance(self.turn.move, Throw) else more

    def _sky(self, box: QRectF, seat: int) -> None:
        state, player, score = self.state, self.players[seat], self.state.score(seat)
        sky, active = state.skies[seat], seat == state.seat
        scene = Scene(
            seat,
            state.rules,
            sky,
            player.shape,
            score,
            budding(sky, state.rules.play.branches),
            self.turn.verdicts if active else {},
            self.turn.suggested if active else None,
            score.pieces(self._lit) if self._lit else None,
        )
        restyle = partial(self.client.restyle, seat)
        self.graph = self.part("graph", box, Graph, ())
        self.graph.tapped, self.graph.shaped = self._tap_star, lambda shape: restyle(shape=shape)
        self.graph.show_scene(scene)
        words, tidy, title = columns(rows(inset(box, 10), 36, 0)[0], 0, 70, 210)
        pieces.title_field(self, title, seat, player.title, restyle)
        if player.shape:
            about = tr("Back to the automatic layout.")
            self.button("tidy", tidy, tr("Tidy"), partial(restyle, shape={}), about=about).raise_()
        tally = outlook.tally(state, seat)
        self.text("owner", inset(words, 6, 0), f"{player.name} · {tally.settled}", 22, bold=True).raise_()
        if tally.provisional:
            text = tr("+{points} from missions, if they hold", points=tally.provisional)
            self.text(
                "provisional", QRectF(words.x() + 6, words.bottom() - 2, 260, 20), text, 14, "muted"
            ).raise_()

    def _tray(self, box: QRectF) -> None:
        state, coached = self.state, self.shell.settings.coach
        self.card("tray", box)
        spots, words, action = rows(inset(box, 10), min(box.height() - 118, 96), 0, 50, gap=4)
        dice = self.turn.tray
        fitting = self.turn.fitting
        for number, spot in enumerate(grid(spots, PICKED, 1, 4)):
            if number >= len(dice):
                self.picture(f"spot:{number}", spot, _paint_empty_spot, look=())
                continue
            die = dice[number]
            value = state.in_hand.get(die) if state.rolled or die == self.turn.die else None
            tile = self.tile(
                f"tray:{number}",
                spot,
                partial(pieces.paint_loose_die, die, value, not state.rolled or die in fitting),
                wording.die_name(die) + (f", {value}" if value else ""),
                wording.about_die(state.rules, die),
                partial(self._tap_die, die),
                drag=self._drag(die),
                cue=(state.turn, value) if state.rolled else None,
                milliseconds=650,
            )
            tile.installEventFilter(self)
            tile.setCheckable(True)
            tile.setChecked(die == self.turn.die)
        note = "" if dice else tr("Three dice to roll go here.")
        if state.rolled and fitting and self._my_turn:
            note = tr("Drag one to a branch, or tap it and then the branch.")
        if coached and len(self.turn.picks) == PICKED:
            chance, expected, best = odds.odds(state, self.turn.picks)
            note = tr(
                "One fits {chance:.1%} of the time, for {expected:.2f} points on average.",
                chance=chance,
                expected=expected,
            )
            note += " " + (tr("No d8 fits.") if best is None else tr("The best d8 brings {best}.", best=best))
        self.text("odds", words, note, 14, "muted", CENTRE)
        *coach, main = columns(action, *[50] * coached, 0, gap=6)
        if coach:
            self.button(
                "coach", coach[0], tr("Suggest a move"), self._suggest, icon="bulb", enabled=self._my_turn
            )
        if self._on_a_phone:
            self.text(
                "waiting",
                main,
                tr("{name} is playing", name=self.name(state.seat)),
                18,
                "accent",
                CENTRE,
                True,
            )
        elif not self._my_turn:
            self.button("hurry", main, tr("Skip ahead"), self.hurry)
        elif state.rolled and not fitting:
            self.button("pass", main, tr("Pass"), partial(self.play, Pass()), "primary")
        elif state.rolled and self.can_correct_roll:
            self.button("correct", main, tr("Correct the roll"), self.correct_roll)
        elif not state.rolled:
            ready = len(self.turn.picks) == PICKED
            text = self.usual_roll(self.turn.picks)[0]
            self.button("roll", main, text, self._roll, "primary" if ready else "plain", enabled=ready)

    def _light(self, category: str, on: bool) -> None:
        self._lit = category if on else None
        self.refresh()


def _paint_empty_spot(easel: Easel, box: QRectF) -> None:
    radius = min(box.width(), box.height()) * 0.38
    easel.style(None, easel.theme.line, 1.5, dashed=True)
    easel.drawEllipse(box.center(), radius, radius)
