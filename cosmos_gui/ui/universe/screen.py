"""Dice with the Universe at one screen: the curtain, a turn, and the reveal."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent

from cosmos_gui.art.easel import grid
from cosmos_gui.core.words import listed, tr
from cosmos_gui.ui.kit.layout import centred, columns, rows
from cosmos_gui.ui.kit.tile import Action
from cosmos_gui.ui.play.frame import Frame
from cosmos_gui.ui.play.game_screen import PlayScreen
from cosmos_gui.ui.play.sitting import Client
from cosmos_gui.ui.universe import cards, gallery, guide, keys
from cosmos_gui.ui.universe.desk import Desk
from cosmos_gui.ui.universe.forms import Forms
from cosmos_gui.universe.game import Universe
from cosmos_gui.universe.moves import DICE, LastRound


class UniverseScreen(PlayScreen[Universe]):
    def __init__(self, shell: Frame, client: Client[Universe]) -> None:
        super().__init__(shell, client)
        self.desk: Desk | None = None
        self._forms = Forms(self, self.play)
        self._usual_tool = "drag" if shell.settings.tool == "drag" else "sketch"
        self._tools: dict[int, str] = {}
        self.follow()

    @property
    def state(self) -> Universe:
        """As the whole room may know it."""
        return self.client.room.state

    @property
    def _due(self) -> list[int]:
        """Those who have yet to draw on this screen. Whoever drew last has the pen, and so comes first."""
        client, state, players = self.client, self.state, self.players
        seats = [
            s for s in state.waiting if state.phase == "draw" and s in client.seats and not players[s].paper
        ]
        first = next((s for s in seats if client.of(s).taken_back), client.last_mover or 0)
        return sorted(seats, key=lambda seat: (seat - first) % len(players))

    @property
    def pen_at_work(self) -> bool:
        return bool(self.desk and self.desk.canvas.pointer.pen_at_work)

    def follow(self) -> None:
        client, due = self.client, self._due
        if self.desk and (self.desk.seat not in due or self.desk.prompt != client.of(self.desk.seat).prompt):
            self._clear_desk()
        alone = sum(not self.players[seat].paper for seat in client.seats) == 1
        if self.desk is None and due and (client.room.setup.open_table or alone):
            self._sit(due[0])

    def _clear_desk(self) -> None:
        if self.desk:
            self._tools[self.desk.seat] = self.desk.favourite_tool
            self.desk.close()
        self.desk = self.client.viewer = None

    def _sit(self, seat: int) -> None:
        self.client.viewer = seat
        self.desk = Desk(self, seat, self._tools.get(seat, self._usual_tool))

    def _lift_curtain(self, seat: int) -> None:
        self._sit(seat)
        self.refresh()

    def closing(self) -> None:
        self._clear_desk()
        super().closing()

    @property
    def can_undo(self) -> bool:
        return bool(self.desk and self.desk.hand.can_undo) or super().can_undo

    @property
    def can_redo(self) -> bool:
        return bool(self.desk and self.desk.hand.can_redo) or super().can_redo

    def undo(self) -> None:
        if self.desk and self.desk.hand.can_undo:
            self.desk.hand.undo()
        else:
            super().undo()

    def redo(self) -> None:
        if self.desk and self.desk.hand.can_redo:
            self.desk.hand.redo()
        else:
            super().redo()

    def take_back(self) -> None:
        """Whoever sits at the sheet gives way to the owner of the drawing that comes back."""
        super().take_back()
        if self.desk and self.desk.seat != self._due[0]:
            self._clear_desk()
            self.follow()
            self.refresh()

    def key(self, event: QKeyEvent) -> bool:
        if not self.desk:
            return False
        if self.desk.canvas.pointer.busy:
            return True
        hand, options = self.desk.hand, list(self.desk.hand.view.offers)
        if event.text() in [str(number + 1) for number in range(len(options))]:
            hand.pick(options[int(event.text()) - 1])
            self.desk.canvas.setFocus(Qt.FocusReason.ShortcutFocusReason)
            return True
        return self.window().focusWidget() in (self, self.desk.canvas) and keys.steer(hand, event)

    def _more(self) -> list[tuple[str, Action]]:
        state, entries = self.state, list[tuple[str, Action]]()
        if self.can_correct_roll:
            entries.append((tr("Correct the roll"), self.correct_roll))
        if state.phase == "roll":
            entries.append(self.other_roll(DICE))
        entries += [
            (tr("Skip {name} this round", name=self.name(seat)), partial(self.skip, seat))
            for seat in state.waiting
            if not self.players[seat].bot
        ]
        last = max(state.round + (state.phase == "roll"), 1)
        if state.phase in ("draw", "roll") and last < state.last_round:
            text = (
                tr("Make this the last round") if last == state.round else tr("Make the next round the last")
            )
            entries.append((text, partial(self.play, LastRound(last))))
        if state.phase == "roll" and state.round:
            end = (tr("End it"), partial(self.play, LastRound(state.round)))
            entries.append(
                (
                    tr("End the game now"),
                    partial(self.ask, tr("End the game, and score the sheets as they stand?"), end),
                )
            )
        return entries

    def compose(self, head: QRectF, body: QRectF) -> None:
        state, hand = self.state, self.desk.hand if self.desk else None
        form = hand.draft.kind.form if hand and hand.picked else None
        body = self.lesson(body, guide.lesson(state, form, bool(hand and hand.ready)))
        if self.desk:
            prompt = self.desk.build(body)
        elif state.phase == "vote":
            self._forms.vote(body, state, [seat for seat in state.waiting if seat in self.client.seats])
            prompt = tr("A show of hands: whose universe looks best?")
        elif state.phase == "tally":
            self._forms.tally(body, state, state.waiting[0])
            prompt = tr("{name}: what is on your paper sheet?", name=self.name(state.waiting[0]))
        else:
            main, side = self.sides(body, 0, 264)
            action = cards.objectives_column(self, side, state, None)
            prompt = self._reveal(main, action) if state.phase == "roll" else self._curtain(main, action)
        status = (
            tr("Round {round} of {last}", round=state.round, last=state.last_round)
            if state.round
            else tr("Opening stars")
        )
        self.bar(
            head, status, prompt, self._more(), "bad" if hand and hand.fault and not hand.note else "text"
        )

    def _reveal(self, box: QRectF, action: QRectF) -> str:
        gallery.reveal(self, box, self.client.room)
        self.button("roll", action, *self.usual_roll(DICE), "primary")
        return tr("{name} rolls next.", name=self.name(self.state.roller))

    def _curtain(self, box: QRectF, action: QRectF) -> str:
        """Only what everybody may see: the roll and its four options."""
        state, due = self.state, self._due
        on_paper = [seat for seat in state.waiting if state.players[seat].paper]
        below = 150 if due or not state.round else max(len(on_paper) * 42, 100)
        aid, options, rest = rows(centred(box, 1100, 700), 104 if below > 200 else 124, 0, below, gap=12)
        _, dice, fix = columns(aid, 0, 540, 0)
        cards.dice_aid(self, dice, state)
        if self.can_correct_roll:
            self.button("correct", centred(fix, 170, 44), tr("Correct the roll"), self.correct_roll)
        cards.large_options(self, options, state)
        if due:
            first, others = rows(rest, 76, 0, gap=14)
            self.button(
                "lift",
                centred(first, 520, 68),
                tr("I am {name}. Show my sheet", name=self.name(due[0])),
                partial(self._lift_curtain, due[0]),
                "primary",
            )
            for seat, cell in zip(
                due[1:], grid(centred(others, 190 * (len(due) - 1), 46), max(len(due) - 1, 1), 1)
            ):
                self.button(
                    f"lift:{seat}",
                    cell,
                    self.name(seat),
                    partial(self._lift_curtain, seat),
                    about=tr("Go first instead."),
                )
            return tr("{name} draws next. Everyone else, look away!", name=self.name(due[0]))
        if on_paper:
            self._forms.claims(rest, action, state, on_paper)
            return (
                tr("Draw on paper, and tick any objective that you now meet.")
                if state.round
                else tr("Draw a first star on paper, in any quadrant.")
            )
        return tr("Still drawing: {names}…", names=listed(self.name(seat) for seat in state.waiting))
