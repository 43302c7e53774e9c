"""Dice with the Universe on a phone."""

from collections.abc import Collection

from msgspec.structs import replace

from cosmos_gui.core.game import Throw
from cosmos_gui.core.words import label, listed, tr
from cosmos_gui.universe import race
from cosmos_gui.universe.drawing.turn import Turn
from cosmos_gui.universe.engine import moves, wording
from cosmos_gui.universe.engine.game import Universe
from cosmos_gui.universe.engine.sheet import Offer, bounds_of
from cosmos_gui.universe.paper.end_form import EndForm
from cosmos_gui.web.seat_proxy import SeatProxy
from cosmos_gui.web.views import paper, photos, sheets
from cosmos_gui.web.views.desk import DrawingCommand, PhoneDesk, Settle, Touch
from cosmos_gui.web.views.look import shades
from cosmos_gui.web.views.parts import Board, Finale, Goal, Goals, Header, KeyLine, Parts
from cosmos_gui.web.views.seat import (
    Command,
    PassCommand,
    RollCommand,
    SeatCommand,
    SeatView,
    decoder,
    not_now,
)


class Done(Command, frozen=True, tag="done"):
    pass


class PeekCommand(Command, frozen=True, tag="look"):
    pass


class VoteCommand(Command, frozen=True, tag="vote"):
    choice: int | None


_PAD_HINTS = {
    "planet": "Draw the {name} big. It is given a ring.",
    "comet": "Draw the {name}'s head big. It is given a trail.",
}
_COMMANDS = decoder(
    SeatCommand
    | DrawingCommand
    | paper.PaperCommand
    | Done
    | PassCommand
    | RollCommand
    | PeekCommand
    | VoteCommand
)


class UniverseView(SeatView[Universe]):
    def __init__(self, proxy: SeatProxy) -> None:
        super().__init__(proxy)
        self._desk: PhoneDesk | None = None
        self._held = "", ""  # For which prompt, and what.

    @property
    def _drawing(self) -> bool:
        state = self.snapshot.state
        return state.phase == "draw" and self.seat in state.waiting and not state.players[self.seat].paper

    @property
    def _form(self) -> EndForm | None:
        turn = self.snapshot.turn if self.snapshot.state.phase == "tally" else None
        return turn if isinstance(turn, EndForm) else None

    def _sit(self) -> PhoneDesk | None:
        """The same desk, with its undo, for as long as nobody else has changed what is in hand."""
        snapshot, desk = self.snapshot, self._desk
        if not self._drawing:
            self._desk = None
        elif desk is None or self._held != (snapshot.prompt, snapshot.held):
            turn = Turn.begin(snapshot.state, self.seat, snapshot.held, snapshot.taken_back)
            self._desk, self._held = PhoneDesk(turn), (snapshot.prompt, snapshot.held)
        return self._desk

    def read(self, event: bytes) -> Command:
        return _COMMANDS.decode(event)

    def obey(self, command: Command) -> object:
        desk, form, state = self._sit(), self._form, self.snapshot.state
        match command:
            case RollCommand():
                self.play(Throw(moves.DICE))
            case PeekCommand():
                self.look()
            case VoteCommand():
                self.play(moves.Vote(self.seat, command.choice))
            case Settle() if desk:
                desk.settle()
            case Touch() if desk:
                desk.touch(command)
                self.hold(desk.turn.held)
                self._held = self.snapshot.prompt, desk.turn.held
            case PassCommand() if desk:
                self.play(desk.turn.passing)
            case Done() if desk:
                desk.keep(desk.turn.finish())
                if move := desk.turn.move:
                    self.play(move)
            case paper.TapCard() | paper.Claim():
                self.play(paper.move(self.seat, command))
            case paper.Recall() if self.seat in state.tapping and command.round < state.rounds_told(
                self.seat
            ):
                return paper.cards(state, self.seat, command.round)
            case paper.Count() if form:
                self.hold(form.with_number(command.counted, command.key, command.place, command.number).held)
            case paper.HandIn() if form:
                self.play(form.move)
            case _:
                raise not_now()
        return None

    def upload(self, name: str, data: bytes) -> object:
        if not self.snapshot.players[self.seat].paper:
            return super().upload(name, data)
        state, (photo, keep) = self.snapshot.state, photos.cleaned(name, data)
        if keep:
            self.keep_photo(photo)
        return sheets.on_paper(self.pictures, state.rules, state.sheets[self.seat], photo)

    def table(self) -> Header:
        snapshot, state = self.snapshot, self.snapshot.state
        status = race.status(state)
        due = self.seat in state.waiting
        people = [seat for seat in state.waiting if not snapshot.players[seat].bot]
        names = listed(snapshot.players[seat].name for seat in people or state.waiting)
        if state.phase == "roll":
            line = tr("{name} rolls next.", name=snapshot.players[state.roller].name)
            if snapshot.dice_to_enter:
                line = tr("Roll the real dice, and enter them on the laptop.")
            elif state.roller == self.seat:
                line = tr("Your roll.")
            return Header("reveal", status, line, state.roller == self.seat)
        if state.phase == "vote":
            if due:
                return Header(
                    "vote", tr("The vote"), tr("Whose universe looks best? Your vote is secret."), True
                )
            return Header("waiting", tr("The vote"), tr("Still voting: {names}…", names=names))
        if state.phase == "tally":
            if due:
                return Header("form", tr("Adding up"), tr("What is on your paper sheet?"), True)
            return Header("waiting", status, tr("Still adding up: {names}…", names=names))
        if self._drawing:
            return Header("desk", status, "", True)
        if due:
            return Header("paper", status, paper.line(state, self.seat), True)
        return Header("waiting", status, tr("Still drawing: {names}…", names=names))

    def hand_parts(self) -> Parts:
        if desk := self._sit():
            return desk.parts(self.pictures)
        return {"form": paper.form(form)} if (form := self._form) else {}

    def standing_parts(self) -> Parts:
        snapshot, state, rules = self.snapshot, self.snapshot.state, self.snapshot.state.rules
        faces = state.roll.dice if state.roll else {}
        key = [
            KeyLine(tr(kind.name), wording.scoring(rules, kind), sheets.icon(self.pictures, rules, name))
            for name, kind in rules.objects.items()
        ]
        key.append(KeyLine(tr("Variety"), wording.variety(rules)))
        key += (KeyLine(label(name), rule) for name, rule in wording.drawing_rules(rules).items())
        onward = {"vote": tr("On to the vote"), "tally": tr("On to the scores")}.get(state.phase)
        return {
            **({"finale": Finale(race.ending(state), onward)} if onward else {}),
            "news": race.news(state) if self._between_rounds else [],
            "key": key,
            "paper": paper.part(snapshot, self.seat) if snapshot.players[self.seat].paper else None,
            "goals": self._goals(),
            "round": {
                "pen": rules.sheet.pen,
                "dice": [
                    KeyLine(f"{die}: {face}", picture=self.pictures.die(die, face))
                    for die, face in faces.items()
                ],
                "cards": [self._card(offer) for offer in state.offers.values()],
                "canRoll": snapshot.can_roll and not snapshot.dice_to_enter,
                "canPeek": snapshot.can_peek and state.phase == "draw" and len(state.seats) > 1,
                "ballot": [seat for seat in state.ballot if seat != self.seat]
                if state.phase == "vote"
                else [],
            },
        }

    def _card(self, offer: Offer) -> Parts:
        rules = self.snapshot.state.rules
        kind, (left, top, right, bottom) = rules.objects[offer.kind], bounds_of(rules, offer.quadrant)
        return {
            "option": offer.option,
            "name": tr(kind.name),
            "where": race.where(rules, offer),
            "quadrant": offer.quadrant,
            "box": (left, top, right - left, bottom - top),
            "scoring": race.card_line(self.snapshot.state, self.seat, kind),
            "picture": sheets.icon(self.pictures, rules, offer.kind),
            "model": sheets.model(self.pictures, rules, offer.kind),
            "hint": tr(
                _PAD_HINTS.get(kind.form, "Draw the {name} big. It shrinks to fit."),
                name=tr(kind.name).lower(),
            ),
            "colour": shades(kind.colour),
            "span": kind.span,
            "inPlace": kind.form == "belt",
        }

    @property
    def _between_rounds(self) -> bool:
        """Whether every sheet is on show, so that they can be compared."""
        state = self.snapshot.state
        return state.phase != "draw" and len(self.snapshot.boards) == len(state.seats)

    def _goals(self) -> Goals:
        state, goals = self.snapshot.state, []
        compared = self._between_rounds and len(state.seats) > 1
        for standing in race.objectives(state):
            won, have = standing.key in state.achieved, standing.have[self.seat]
            goal = Goal(standing.name, standing.goal, standing.points, won=won)
            if not won and have is not None and standing.need:
                goal = replace(goal, mine=f"{have}/{standing.need}", share=min(have / standing.need, 1))
            goals.append(replace(goal, standing=standing.words) if won or compared else goal)
        for standing in race.majorities(state) if compared else ():
            mine, leading = (
                tr("You: {measure}", measure=standing.have[self.seat] or 0),
                self.seat in standing.leaders,
            )
            goals.append(
                Goal(standing.name, "", standing.points, mine, float(leading), standing=standing.words)
            )
        return Goals(tr("Objectives"), goals, race.warning(state))

    def revealed(self, seat: int) -> Board:
        state, board = self.snapshot.state, super().revealed(seat)
        if state.phase == "draw" and (seat in state.waiting or not self._has_seen(seat)):
            return board
        latest = race.latest(state, seat)
        halo = sheets.halo(self.pictures, latest.new) if latest.new and latest.new.strokes else ""
        return replace(board, words=(latest.words,), halo=halo)

    def _has_seen(self, seat: int) -> bool:
        """In mid-round a rival's sheet may still be shown as it stood at the roll."""
        state = self.snapshot.state
        return seat == self.seat or state.sheets[seat] is not state.at_roll[seat]

    def board(self, state: Universe, seat: int) -> Board:
        if (player := self.snapshot.players[seat]).paper:
            return sheets.on_paper(self.pictures, state.rules, state.sheets[seat], player.photo)
        return sheets.board(self.pictures, state.rules, state.sheets[seat])

    def lit(self, state: Universe, seat: int, pieces: Collection[object]) -> tuple[str, ...]:
        if (player := self.snapshot.players[seat]).paper:
            lit = tuple(placed for placed in state.sheets[seat].objects if placed in pieces)
            return sheets.on_paper(self.pictures, state.rules, state.sheets[seat], player.photo, lit).layers
        drawn = (placed for placed in state.sheets[seat].objects if placed.strokes and placed in pieces)
        return sheets.each(self.pictures, state.rules, drawn)
