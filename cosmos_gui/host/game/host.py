"""The host: it decides who may do what, and tells each viewer what it may know."""

import hashlib

import msgspec
from msgspec.structs import replace

from cosmos_gui.core import dice
from cosmos_gui.core.definition import Onlooker, S
from cosmos_gui.core.game import Move, Refused, Throw
from cosmos_gui.core.words import tr
from cosmos_gui.host.game import requests as asks
from cosmos_gui.host.game.automatic import Automatic
from cosmos_gui.host.game.base import BaseHost, not_yours, seat_of, stale
from cosmos_gui.host.game.pace import ClockReading, Nudges, RevealPause, RoundClock
from cosmos_gui.host.game.paint import FinishTouches, PaintSecrecy, Repaint, StartTouches
from cosmos_gui.host.game.requests import LAPTOP, Request, Seat, Viewer
from cosmos_gui.host.game.snapshot import Skipped, Snapshot, Step
from cosmos_gui.host.game.takebacks import Takebacks
from cosmos_gui.host.game.touches import FinishingTouches
from cosmos_gui.host.scheduler import Scheduler
from cosmos_gui.table.autosave import Autosave
from cosmos_gui.table.table import Table

_REVISIONS = "revisions"


class Host(BaseHost[Snapshot[S]]):
    """Runs one game. A client reads a snapshot, and answers its prompt with a request.

    >>> from cosmos_gui.core.game import Player
    >>> from cosmos_gui.host.scheduler import Loop
    >>> from cosmos_gui.table import games, record, rulebook
    >>> from cosmos_gui.universe.engine.moves import Pass
    >>> players = [Player("Red"), Player("Blue")]
    >>> table = Table.new(games.UNIVERSE, rulebook.standard("universe"), players, record.Setup())
    >>> host = Host(table, Loop())
    >>> snapshot = host.view(Seat(0))
    >>> snapshot.state.waiting, snapshot.boards  # Blue's sheet is a secret.
    ((0, 1), (0,))
    >>> host.handle(Seat(0), asks.PlayRequest(snapshot.prompt, "first", Pass(1))).reason
    'not_yours'
    >>> passing = asks.PlayRequest(snapshot.prompt, "second", Pass(0))
    >>> host.handle(Seat(0), passing), host.handle(Seat(0), passing)  # A repeat is answered as before.
    (Accepted(), Accepted())
    >>> host.view(LAPTOP).state.waiting
    (1,)
    """

    _table: Table[S]

    def __init__(self, table: Table[S], scheduler: Scheduler, saver: Autosave | None = None) -> None:
        self.game, self._table = table.game, table
        if not table.moves:
            table.deal()
        super().__init__(scheduler, saver)
        self._backs, self._paint = Takebacks(table), PaintSecrecy()
        self._automatic = Automatic(table, scheduler, self._play_unasked)
        self._clock = RoundClock(table.setup.clock, scheduler, self._waits_for_a_lost_phone, self._ticked)
        self._nudges = Nudges(scheduler, self._tell)
        self._reveal = RevealPause(scheduler, self._looked)
        self._touches = FinishingTouches(scheduler, self._touches_ticked)
        self._skipped: dict[int, Skipped] = {}
        # Prompts are made of what is public and saved, so that they outlive a restart.
        self._name = hashlib.sha256(msgspec.json.encode(table.moves[0])).hexdigest()[:6]
        self._thrown: tuple[str, ...] = ()
        self._typed_roll, self._thrown_at = table.setup.real_dice, 0
        self._steps: tuple[Step[S], ...] | None = None
        if saver and not saver.path:
            self._save()
        self._follow()

    def close(self) -> None:
        self._automatic.stop()
        self._clock.follow("", wanted=False)
        self._reveal.end()
        self._touches.finish()
        super().close()

    @property
    def clock(self) -> ClockReading | None:
        return self._touches.reading or self._clock.reading

    def view(self, viewer: Viewer) -> Snapshot[S]:
        table, backs, state = self._table, self._backs, self._table.state
        seat, laptop = seat_of(viewer), viewer == LAPTOP
        view = self.game.view(state, Onlooker(seat, seat in backs.peeked, table.setup.open_table))
        last = next(table.choices(), None) if laptop else None
        awaited, nudged = self._last_to_move(viewer), self._nudges.shown
        return Snapshot(
            game=self.game,
            seat=seat,
            prompt=self._prompt(viewer),
            state=view.state,
            boards=view.boards,
            scores=view.scores,
            players=self._paint.as_seen(table.players, view, seat),
            setup=replace(table.setup, seen_faces={}, deal_number=table.deal_number if state.over else None),
            steps=self._history(),
            held=self._hands.of(self._stage, seat),
            taken_back=None if seat is None else backs.in_hand.get(seat),
            take_back="no" if seat is None else backs.leave(seat),
            can_redo=backs.can_redo(viewer),
            can_roll=self._may_throw(viewer),
            can_peek=seat is not None and self._may_peek(seat) and seat not in backs.peeked,
            bots_to_move=self._automatic.bot_to_move is not None,
            asking=tuple(sorted(backs.asking)),
            dice_to_enter=self._thrown,
            refused_back=seat in backs.refused - backs.asking,
            overtaken_back=seat in backs.overtaken - backs.asking - backs.refused,
            skipped=None if seat is None else self._skipped.get(seat),
            last_to_move=awaited,
            can_nudge=awaited is not None and awaited not in self._nudges.resting,
            nudged=nudged if nudged and seat in (None, nudged.seat) else None,
            rolling=self._reveal.rolling,
            thrown_at=self._thrown_at,
            can_touch_up=bool(self._may_touch_up),
            touching_up=self._touches.painters,
            can_undo=last is not None,
            last_chooser=None if last is None else table.mover(last),
            correctable=table.moves[-1].faces if laptop and self._correctable else {},
            known_faces=table.seen_faces() if laptop else {},
        )

    def rename(self, seat: int, name: str) -> None:
        self._table.rename(seat, name)
        self._steps = None
        self._save()
        self._automatic.stop()
        self._tell()

    @property
    def _stage(self) -> str:
        return self.game.stage(self._table.state)

    def _prompt(self, viewer: Viewer) -> str:
        return f"{self._name}/{self._stage}/{self._revision(LAPTOP)}.{self._revision(viewer)}"

    def _revision(self, viewer: Viewer) -> int:
        """How often the log has been rewritten for a viewer. It is kept with the hands, to outlive a kill."""
        count = self._hands.of(_REVISIONS, seat_of(viewer))
        return int(count) if count.isdecimal() else 0

    def _history(self) -> tuple[Step[S], ...]:
        if self._steps is None:
            table, game, public = self._table, self.game, len(self._table.moves)
            if game.simultaneous and table.state.waiting:
                while public > 1 and game.stage(table.states[public - 1]) == self._stage:
                    public -= 1
            self._steps = tuple(
                Step(
                    move, table.mover(index), game.view(table.states[index + 1], Onlooker(peeked=True)).state
                )
                for index, move in enumerate(table.moves[:public])
                if not isinstance(move, game.secret)
            )
            if table.state.over:  # Secret moves have no step, but what came of them is part of the end.
                last, end = self._steps[-1], game.view(table.state, Onlooker()).state
                self._steps = (*self._steps[:-1], Step(last.move, last.mover, end))
        return self._steps

    @property
    def _correctable(self) -> bool:
        """Only a roll that was typed in, since the app's own dice do not slip."""
        return self._typed_roll and self._table.can_correct_roll

    def _may_peek(self, seat: int) -> bool:
        waiting = self._table.state.waiting
        return self.game.simultaneous and bool(waiting) and seat not in waiting

    @property
    def _may_touch_up(self) -> list[int]:
        """Those who could paint, until the first vote is cast."""
        state, players = self._table.state, self._table.players
        if self._touches.used or not self.game.judges_looks(state):
            return []
        people = [seat for seat, player in enumerate(players) if not player.bot]
        return [s for s in people if not players[s].paper] if set(people) <= set(state.waiting) else []

    def _may_throw(self, sender: Viewer) -> bool:
        """The common dice of a bot or a paper seat are anybody's to throw."""
        roller = self.game.roller(self._table.state)
        if roller is None:
            return False
        player = self._table.players[roller]
        if self.game.common_dice:
            return sender in (LAPTOP, Seat(roller)) or bool(player.bot) or player.paper
        return sender in (LAPTOP, Seat(roller)) and not player.bot

    def _last_to_move(self, viewer: Viewer) -> int | None:
        """The dice may be all that the table waits for."""
        state, players = self._table.state, self._table.players
        if self._reveal.looking or self._thrown or state.over or self._touches.painters:
            return None
        due = state.waiting or (self.game.roller(state),)
        people = [
            s for s in due if s is not None and not players[s].bot and s not in self._automatic.stand_ins
        ]
        return people[0] if len(people) == 1 and Seat(people[0]) != viewer else None

    def _waits_for_a_lost_phone(self) -> bool:
        return any(map(self.phones.cut_off, self._table.state.waiting))

    def _suits_any_prompt(self, request: Request) -> bool:
        if isinstance(request, asks.PlayRequest):
            return isinstance(request.choice, self.game.corrections)
        return isinstance(request, asks.Restyle | Repaint | FinishTouches | asks.Hurry | asks.PauseClock)

    def _obey(self, sender: Viewer, request: Request) -> None:
        if request.prompt != self._prompt(sender) and not self._suits_any_prompt(request):
            raise stale()
        if isinstance(sender, Seat) and isinstance(request, asks.PlayRequest | asks.TakeBack):
            self._skipped.pop(sender.number, None)
        match request:
            case asks.PlayRequest(choice=Throw(dice=names)):
                self._throw(sender, names)
            case asks.Hold(held=held):
                self._hold(sender, held)
                if isinstance(sender, Seat):
                    self._backs.in_hand.pop(sender.number, None)
            case asks.Hurry():
                self._automatic.hurry()
            case asks.Nudge():
                self._nudge(sender)
            case StartTouches():
                if painters := self._may_touch_up:
                    self._touches.start(painters)
                elif not self._touches.painters:
                    raise Refused("out_of_turn", tr("Finishing touches come before the first vote."))
            case FinishTouches():
                self._touches.finish(seat_of(sender))
            case asks.Redo():
                self._backs.redo(sender)
                self._revised(LAPTOP if not self.game.simultaneous else sender)
            case _ if isinstance(sender, Seat):
                self._obey_seat(sender, request)
            case _:
                self._obey_laptop(request)

    def _obey_seat(self, sender: Seat, request: Request) -> None:
        seat, state = sender.number, self._table.state
        match request:
            case asks.PlayRequest(choice=Move() as move):
                if move.faces or not isinstance(move, self.game.moves):
                    raise not_yours(tr("Nobody chooses what the dice show."))
                if self.game.mover(state, move) != seat and not (state.over and move.seat is None):
                    raise not_yours(tr("That move is not yours to make."))
                if self._touches.painters and not isinstance(move, self.game.corrections):
                    raise Refused("out_of_turn", tr("The vote waits for the finishing touches."))
                self._play(move)
            case asks.TakeBack():
                if self._backs.leave(seat) == "consent":
                    self._backs.asking.add(seat)
                    self._tell()
                    raise Refused(
                        "needs_consent", tr("Something new has been seen, so the table must agree.")
                    )
                self._take_back(seat, sender)
            case asks.Peek():
                if not self._may_peek(seat):
                    raise Refused("out_of_turn", tr("Make your own move before you look at the others'."))
                self._backs.peeked.add(seat)
            case Repaint(change=change):
                self._paint.before_change(self.players, state.round)
                self._table.paint(seat, change)
                if request.shape not in (None, self.players[seat].shape):
                    self._table.restyle(seat, shape=request.shape)
                self._save()
            case asks.Restyle():
                if request.photo and not state.players[seat].paper:
                    raise Refused("not_available", tr("Only a sheet of paper has a photo."))
                given = {"title": request.title, "shape": request.shape, "photo": request.photo}
                self._table.restyle(seat, **{key: new for key, new in given.items() if new is not None})
                self._save()
            case _:
                raise not_yours(tr("Only the laptop can do that."))

    def _obey_laptop(self, request: Request) -> None:
        table = self._table
        match request:
            case asks.PlayRequest(choice=Move() as move) if isinstance(move, self.game.agreed):
                self._play(move)
            case asks.EnterDice(faces=faces):
                if not self._may_throw(LAPTOP):
                    raise Refused("out_of_turn", tr("No dice are due."))
                self._play(self.game.roll(table.faces(list(faces), faces)), typed=True)
            case asks.CorrectRoll(faces=faces):
                if not self._correctable:
                    raise Refused("out_of_turn", tr("Only real dice can be corrected, before anyone moves."))
                table.correct_roll(faces)
                self._backs.played()
                self._revised(LAPTOP)
            case asks.Skip(seat=seat):
                if seat not in table.state.waiting:
                    raise Refused("out_of_turn", tr("Nobody is waiting for that player."))
                self._skip(seat)
            case asks.PauseClock(paused=paused) if self._touches.painters:
                self._touches.pause(paused)
            case asks.PauseClock(paused=paused):
                if not table.setup.clock:
                    raise Refused("not_available", tr("This game has no clock."))
                self._clock.pause(paused)
            case asks.Undo():
                self._skipped.clear()
                self._backs.undo(LAPTOP)
                self._revised(LAPTOP)
            case asks.Consent(seat=seat, agreed=agreed):
                if seat not in self._backs.asking:
                    raise Refused("out_of_turn", tr("That player has not asked to go back."))
                self._consent(seat, agreed)
            case _:
                raise not_yours(tr("Only a player can do that."))

    def _consent(self, seat: int, agreed: bool) -> None:
        self._backs.asking.discard(seat)
        self._backs.refused.add(seat)
        if agreed:
            try:
                self._take_back(seat, Seat(seat))
            except Refused:
                self._tell()
                raise

    def _nudge(self, sender: Viewer) -> None:
        if (seat := self._last_to_move(sender)) is None:
            raise Refused("out_of_turn", tr("The table is not waiting for one last player."))
        if seat in self._nudges.resting:
            raise Refused("too_fast", tr("{name} has only just been nudged.", name=self.players[seat].name))
        self._nudges.give(seat, seat_of(sender))

    def _skip(self, seat: int, by_clock: bool = False) -> None:
        """What is in hand is played if it can be. Otherwise it stays, for a take-back to find."""
        stage, seen = self._stage, self.view(Seat(seat))
        ready = self.game.ready_move(seen.turn) if seen.held or seen.taken_back else None
        if ready is not None and self._table.state.check(ready) is None:
            self._play(ready)
            self._skipped[seat] = Skipped("played", by_clock)
        elif (skipping := self.game.skipping(self._table.state, seat)) is not None:
            self._play(skipping)
            if not self.over:
                self._hands.keep(stage, seat, seen.held)
            self._skipped[seat] = Skipped("kept" if seen.held else "empty", by_clock)
        else:
            self._automatic.stand_ins.add(seat)
            self._automatic.stop()
            self._skipped[seat] = Skipped("empty", by_clock)

    def _looked(self, rolling: bool) -> None:
        if rolling:
            self._play(Throw(self.game.common_dice))
        self._tell()

    def _ticked(self) -> None:
        if (reading := self.clock) and not reading.seconds:
            for seat in self.game.timed(self._table.state):
                self._skip(seat, by_clock=True)
            self._tell()
        else:
            for listener in list(self.clock_listeners):
                listener()

    def _touches_ticked(self, time_is_up: bool) -> None:
        for listener in [self._tell] if time_is_up else list(self.clock_listeners):
            listener()

    def _throw(self, sender: Viewer, names: tuple[str, ...]) -> None:
        table = self._table
        if not self._may_throw(sender):
            raise Refused("out_of_turn", tr("The dice are not yours to roll just now."))
        dice.check_names(names)
        if (
            set(names) == set(self.game.common_dice)
            and not table.setup.real_dice
            and self._reveal.holds_back()
        ):
            return
        if sender == LAPTOP or not table.setup.real_dice or set(names) <= set(table.seen_faces()):
            self._play(Throw(names))
        else:
            table.state.play(self.game.roll(dict.fromkeys(names, 1)))
            self._thrown = names

    def _play(self, choice: Move | Throw, typed: bool = False) -> None:
        table, stage = self._table, self._stage
        table.play(choice)
        self._backs.played()
        self._typed_roll = typed
        if table.moves[-1].faces:
            self._thrown_at = 0 if typed else len(table.moves)
        if (seat := table.mover(len(table.moves) - 1)) is not None:
            self._hands.keep(stage, seat, "")
        if table.moves[-1].faces and self.game.simultaneous:  # Whoever is there has read it by now.
            self._skipped = {seat: news for seat, news in self._skipped.items() if self.phones.cut_off(seat)}
        if self._stage != stage:
            self._reveal.end()
            if self._is_a_reveal_on_several_screens:
                self._reveal.begin()
        self._changed()

    @property
    def _is_a_reveal_on_several_screens(self) -> bool:
        state, people = (
            self._table.state,
            [seat for seat, player in enumerate(self.players) if not player.bot],
        )
        dice_are_due = not (state.waiting or state.over) and self.game.forced(state) is None
        return dice_are_due and len(people) > 1 and any(map(self.phones.on_phone, people))

    def _play_unasked(self, choice: Move | Throw) -> None:
        real = self._table.setup.real_dice and not all(player.bot for player in self._table.players)
        if isinstance(choice, Throw) and real and not self._table.state.waiting:
            self._thrown = choice.dice
        else:
            self._play(choice)
        self._tell()

    def _take_back(self, seat: int, sender: Viewer) -> None:
        stage = self._stage
        self._backs.take_back(seat, sender)
        self._revised(Seat(seat) if self._stage == stage else LAPTOP)

    def _revised(self, viewer: Viewer) -> None:
        """Whatever was asked of the log as it stood is stale: for one seat, or with the laptop for all."""
        self._hands.keep(_REVISIONS, seat_of(viewer), str(self._revision(viewer) + 1))
        self._automatic.stand_ins.clear()
        if viewer == LAPTOP:  # One seat's take-back is no business of the others.
            self._thrown_at = 0
        self._reveal.end()
        self._changed()

    def _changed(self) -> None:
        self._steps, self._thrown = None, ()
        self._save()
        if self._table.state.over:
            self._hands.clear(self.saver.file if self.saver else None)

    def _follow(self) -> None:
        if not self._closed:
            self._automatic.follow(may_force=not self._correctable)
            self._clock.follow(self._stage, wanted=bool(self.game.timed(self._table.state)))
            if not self.game.judges_looks(self._table.state):
                self._touches.forget()
            if self._nudges.shown and self._nudges.shown.seat != self._last_to_move(LAPTOP):
                self._nudges.shown = None

    def _tell(self) -> None:
        self._follow()
        super()._tell()
