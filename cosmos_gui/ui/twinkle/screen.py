"""A game of Twinkle."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer

from cosmos_gui.art.easel import CENTRE, Easel, grid, inset
from cosmos_gui.core.game import Advice, Throw
from cosmos_gui.core.words import tr
from cosmos_gui.twinkle import odds, wording
from cosmos_gui.twinkle.game import Twinkle
from cosmos_gui.twinkle.layout import bud
from cosmos_gui.twinkle.moves import Pass, Place
from cosmos_gui.twinkle.sky import PICKED
from cosmos_gui.ui.kit.layout import columns, rows
from cosmos_gui.ui.kit.tile import Action, Tile
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.game_screen import PlayScreen
from cosmos_gui.ui.play.sitting import Client
from cosmos_gui.ui.twinkle import categories, guide, pieces
from cosmos_gui.ui.twinkle.graph import Graph, Scene

_LINGER = 900  # Milliseconds for which a sky stays in view after it has taken a die.


class TwinkleScreen(PlayScreen[Twinkle]):
    graph: Graph

    def __init__(self, shell: Frame, client: Client[Twinkle]) -> None:
        super().__init__(shell, client)
        self._picks: list[str] = []
        self._held_die: str | None = None
        self._carried: QPointF | None = None
        self._looking: int | None = None
        self._suggested: str | None = None
        self._lit: str | None = None
        self._note = ""
        self._followed: Twinkle | None = None
        self._linger = QTimer(self, singleShot=True, interval=_LINGER)
        self._linger.timeout.connect(partial(self._look, None))
        self.follow()

    @property
    def state(self) -> Twinkle:
        return self.client.room.state

    @property
    def _my_turn(self) -> bool:
        return self.state.seat in self.client.seats and not self.client.room.bots_to_move

    def follow(self) -> None:
        state, before = self.state, self._followed
        if state is before:
            return
        self._followed, self._picks, self._note = state, [], ""
        self._looking = self._suggested = self._carried = None
        fitting = {move.die for move in state.placements()} if state.rolled and self._my_turn else set()
        self._held_die = fitting.pop() if len(fitting) == 1 else None
        if (
            before
            and before.seat != state.seat
            and len(state.skies[before.seat]) > len(before.skies[before.seat])
        ):
            self._looking = before.seat
            self._linger.start()
        if before and state.turn > before.turn + 1:
            skipped = (before.seat + 1) % len(state.players)
            if not any(state.skies[skipped].openings(state.rules.play.branches).values()):
                text = tr("{skipped} has no usable branch, so {name} is next.")
                self._note = text.format(skipped=self.name(skipped), name=self.name(state.seat))

    def _look(self, seat: int | None) -> None:
        self._linger.stop()
        self._looking = seat
        self.refresh()

    def _say(self, note: str) -> None:
        self._note = note
        self._look(None)

    def _tap_die(self, die: str) -> None:
        state = self.state
        self._suggested = None
        if not self._my_turn:
            self.hurry()
        elif die in state.rolled:
            self._held_die = die
            self._say("")
        elif state.rolled:
            self._say(tr("Keep one of the three dice that you rolled."))
        elif die not in state.supply:
            self._say(tr("That die is not in the supply."))
        else:
            self._picks = (
                [p for p in self._picks if p != die] if die in self._picks else [*self._picks, die][-PICKED:]
            )
            alone = len(self._picks) == 1 and self._picks[0] in state.board
            self._held_die = self._picks[0] if alone else None
            self._say("")
        if self._held_die in state.rolled and isinstance(self.window().focusWidget(), Tile):
            self._focus_best_branch()

    def _focus_best_branch(self) -> None:
        legal = {parent: worth for parent, worth in self._verdicts().items() if isinstance(worth, int)}
        if legal:
            self.graph.parts[bud(max(legal, key=legal.__getitem__))].setFocus(Qt.FocusReason.TabFocusReason)

    def _drag_die(self, die: str, on_screen: QPointF, dropped: bool) -> None:
        state = self.state
        if not self._my_turn or die not in state.in_hand:
            if (
                dropped
                and self._my_turn
                and not state.rolled
                and die in state.supply
                and die not in self._picks
            ):
                self._tap_die(die)
            elif self._my_turn and not dropped and not state.rolled and not self._note:
                self._say(tr("Only a d8 can be taken as it lies. The others are rolled, three at a time."))
            return
        if self._held_die != die or self._looking is not None:
            self._held_die, self._picks, self._suggested = die, [] if state.rolled else [die], None
            self._say("")
        parent = self.graph.parent_at(on_screen)
        snaps = parent is not None and isinstance(self._verdicts()[parent], int)
        self._carried = (
            None if dropped else self.graph.on_screen(bud(parent)) if parent and snaps else on_screen
        )
        self.graph.aim(None if dropped else parent)
        self.refresh()
        if dropped and parent:
            self._tap_star(parent)

    def _tap_star(self, parent: str) -> None:
        if self._held_die and self._looking in (None, self.state.seat):
            move = Place(self._held_die, parent)
            if refusal := self.state.check(move):
                self._say(refusal.message)
            else:
                self.play(move)

    def _verdicts(self) -> dict[str, int | str]:
        state, verdicts = self.state, dict[str, int | str]()
        for parent in state.skies[state.seat].lines if self._held_die else ():
            move = Place(self._held_die or "", parent)
            refusal = state.check(move)
            verdicts[parent] = refusal.message if refusal else state.worth(move)
        return verdicts

    def _suggest(self) -> None:
        def advised(advice: Advice) -> None:
            choice = advice.choice
            if isinstance(choice, Throw):
                self._picks, self._held_die = list(choice.dice), None
            elif isinstance(choice, Place):
                self._picks = [] if self.state.rolled else [choice.die]
                self._held_die, self._suggested = choice.die, choice.on
            self._say(advice.reason)

        self.coach.run(self.client.coach(self.state.seat), advised)

    def _prompt(self) -> str:
        state, name = self.state, self.name(self.state.seat)
        if self._note:
            return self._note
        if not self._my_turn:
            return tr("{name} is choosing…", name=name)
        if state.rolled and not state.placements():
            return tr("None of these fits, so {name} passes.", name=name)
        if self._held_die:
            if not any(move.die == self._held_die for move in state.placements()):
                return tr("That die is too high for every free branch.")
            return (
                tr("Choose a glowing branch.")
                if state.rolled
                else tr("Choose a glowing branch, or pick two more dice to roll.")
            )
        if state.rolled:
            return tr("{name}: keep one die, and place it.", name=name)
        if self._picks:
            left = PICKED - len(self._picks)
            return (
                tr("Pick {count} more to roll.", count=left)
                if left
                else tr("Roll them, or tap another die to swap.")
            )
        return tr("{name}: take a d8, or pick three dice to roll.", name=name)

    def compose(self, head: QRectF, body: QRectF) -> None:
        state, players = self.state, self.players
        dice, middle, side = self.sides(self.lesson(body, guide.lesson(state)), 284, 0, 264)
        grid_box, tray = rows(dice, min(max(dice.height() - 246, 320), 420), 0)
        chosen = [*self._picks, *state.rolled]
        pieces.supply(
            self, grid_box, state.rules, state.supply, state.board, chosen, self._tap_die, self._drag_die
        )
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
        if self._held_die and self._carried is not None:
            pieces.carried(self, self._held_die, state.in_hand[self._held_die], self._carried)
        rounds = state.rules.play.rounds
        status = (
            tr("Round {round} of {last}", round=state.round, last=rounds)
            if state.round <= rounds
            else tr("Catching up")
        )
        self.bar(head, status, self._prompt(), self._more())

    def _more(self) -> list[tuple[str, Action]]:
        if self._my_turn and self.can_correct_roll:
            return [(tr("Correct the roll"), self.correct_roll)]
        return [self.other_roll(self._picks)] if len(self._picks) == PICKED else []

    def _sky(self, box: QRectF, seat: int) -> None:
        state, player, score = self.state, self.players[seat], self.state.score(seat)
        sky, active = state.skies[seat], seat == state.seat
        budding = tuple(sky.openings(state.rules.play.branches))
        lit = score.pieces(self._lit) if self._lit else None
        scene = Scene(
            seat,
            state.rules,
            sky,
            player.shape,
            score,
            budding,
            self._verdicts() if active else {},
            {},
            self._suggested,
            lit,
        )
        self.graph = pieces.sky(
            self, box, scene, player.title, self._tap_star, partial(self.client.restyle, seat)
        )
        words = columns(rows(inset(box, 16, 10), 36, 0)[0], 0, 290)[0]
        self.text("owner", words, f"{player.name} · {score.total}", 22, bold=True).raise_()

    def _tray(self, box: QRectF) -> None:
        state, coached = self.state, self.shell.settings.coach
        self.card("tray", box)
        spots, words, action = rows(inset(box, 10), min(box.height() - 118, 96), 0, 50, gap=4)
        dice = list(state.rolled) or self._picks
        fitting = {move.die for move in state.placements()}
        for number, spot in enumerate(grid(spots, PICKED, 1, 4)):
            if number >= len(dice):
                self.picture(f"spot:{number}", spot, _paint_empty_spot, look=())
                continue
            die = dice[number]
            value = state.in_hand.get(die) if state.rolled or die == self._held_die else None
            tile = self.tile(
                f"tray:{number}",
                spot,
                partial(pieces.paint_loose_die, die, value, not state.rolled or die in fitting),
                wording.die_name(die) + (f", {value}" if value else ""),
                wording.about_die(state.rules, die),
                partial(self._tap_die, die),
                drag=partial(self._drag_die, die),
                cue=(state.turn, value) if state.rolled else None,
                milliseconds=650,
            )
            tile.setCheckable(True)
            tile.setChecked(die == self._held_die)
        note = "" if dice else tr("Three dice to roll go here.")
        if state.rolled and fitting and self._my_turn:
            note = tr("Drag one to a branch, or tap it and then the branch.")
        if coached and len(self._picks) == PICKED:
            chance, expected, best = odds.odds(state, self._picks)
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
        if not self._my_turn:
            self.button("hurry", main, tr("Skip ahead"), self.hurry)
        elif state.rolled and not fitting:
            self.button("pass", main, tr("Pass"), partial(self.play, Pass()), "primary")
        elif state.rolled and self.can_correct_roll:
            self.button("correct", main, tr("Correct the roll"), self.correct_roll)
        elif not state.rolled:
            ready = len(self._picks) == PICKED
            self.button(
                "roll", main, *self.usual_roll(self._picks), "primary" if ready else "plain", enabled=ready
            )

    def _light(self, category: str, on: bool) -> None:
        self._lit = category if on else None
        self.refresh()


def _paint_empty_spot(easel: Easel, box: QRectF) -> None:
    radius = min(box.width(), box.height()) * 0.38
    easel.style(None, easel.theme.line, 1.5, dashed=True)
    easel.drawEllipse(box.center(), radius, radius)
