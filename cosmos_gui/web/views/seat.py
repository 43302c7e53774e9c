"""One phone's seat at any game."""

import dataclasses
import secrets
from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Annotated, Generic

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from cosmos_gui.core.definition import S
from cosmos_gui.core.game import Move, Refusal, Refused, Throw
from cosmos_gui.core.words import label, tr
from cosmos_gui.host.game import requests
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present.tellers import teller_of
from cosmos_gui.web.seat_proxy import SeatProxy
from cosmos_gui.web.views import posters, results
from cosmos_gui.web.views.parts import Board, Finale, Header, KeyLine, Parts
from cosmos_gui.web.views.pictures import Pictures

Word = Annotated[str, Meta(max_length=80)]


class Command(Struct, frozen=True, tag_field="do", kw_only=True):
    """What a page sends. `prompt` is that of the screen on which it was made."""

    prompt: Annotated[str, Meta(max_length=200)] = ""

    def answers(self, prompt: str) -> bool:
        return self.prompt == prompt


class RollCommand(Command, frozen=True, tag="roll"):
    pass


class PassCommand(Command, frozen=True, tag="pass"):
    pass


class TakeBackCommand(Command, frozen=True, tag="take_back"):
    pass


class HurryCommand(Command, frozen=True, tag="hurry"):
    pass


class Title(Command, frozen=True, tag="title"):
    title: Word


class ReviewCommand(Command, frozen=True, tag="review"):
    pass


SeatCommand = TakeBackCommand | HurryCommand | Title | ReviewCommand


class SeatView(ABC, Generic[S]):
    def __init__(self, proxy: SeatProxy) -> None:
        self._proxy, self.seat, self.pictures = proxy, proxy.seat, Pictures()
        self.snapshot: Snapshot[S] = proxy.snapshot()
        self._request_id = ""
        self._review: list[Parts] = []
        self._shown: tuple[Snapshot[S], Parts] | None = None

    @abstractmethod
    def read(self, event: bytes) -> Command: ...

    @abstractmethod
    def obey(self, command: Command) -> object:
        """One of this game's own commands, about the decision that is due. Returns any reply."""

    @abstractmethod
    def table(self) -> Header:
        """The screen, while the game goes on."""

    @abstractmethod
    def standing_parts(self) -> Parts:
        """The parts that change only when the game does."""

    @abstractmethod
    def hand_parts(self) -> Parts:
        """The parts that change with every touch."""

    @abstractmethod
    def board(self, state: S, seat: int) -> Board: ...

    @abstractmethod
    def lit(self, state: S, seat: int, pieces: Collection[object]) -> tuple[str, ...]:
        """Pictures that make some pieces of a board stand out."""

    def revealed(self, seat: int) -> Board:
        """A board as it is now, with whatever there is to say of it."""
        return self.board(self.snapshot.state, seat)

    def total(self, seat: int) -> str:
        return str(self.snapshot.state.score(seat).total)

    def parts(self) -> Parts:
        self.snapshot = self._proxy.snapshot()
        game = dataclasses.replace(self.snapshot, held="")
        if self._shown is None or self._shown[0] != game:
            self._shown, self._review = (game, self._standing()), []
        return self._shown[1] | self.hand_parts()

    def _standing(self) -> Parts:
        snapshot, state, seat = self.snapshot, self.snapshot.state, self.seat
        table = Header("results", tr("Final scores"), "") if state.over else self.table()
        parts: Parts = {
            "table": replace(
                table,
                prompt=snapshot.prompt,
                seat=seat,
                score=self.total(seat) if seat in snapshot.scores else "",
                take_back=snapshot.take_back != "no",
                asking=seat in snapshot.asking,
            )
        }
        for shown in snapshot.boards:
            player, score = snapshot.players[shown], self.total(shown) if shown in snapshot.scores else ""
            named = {"seat": shown, "name": player.name, "title": player.title, "score": score}
            parts[f"board/{shown}"] = replace(self.revealed(shown), **named)
        if seat in snapshot.scores:
            earned = state.score(seat).points.items()
            parts["score"] = [KeyLine(label(name), points=str(points)) for name, points in earned if points]
        if state.over:
            parts["results"] = results.results(self)
            parts["finale"] = Finale(teller_of(state).ending(state), tr("On to the scores"))
        return parts | self.standing_parts()

    def handle(self, event: bytes, event_id: str) -> object:
        command = self.read(event)
        self.snapshot, self._request_id = self._proxy.snapshot(), event_id
        match command:
            case Title():
                self.ask(requests.Restyle(command.prompt, event_id, title=" ".join(command.title.split())))
            case HurryCommand():
                self.ask(requests.Hurry(command.prompt, event_id))
            case ReviewCommand() if self.snapshot.state.over:
                self._review = self._review or results.review(self)
                return self._review
            case _ if not command.answers(self.snapshot.prompt):
                raise Refused("stale", tr("The game has moved on since then."))
            case TakeBackCommand():
                self.ask(requests.TakeBack(command.prompt, event_id))
            case _:
                return self.obey(command)
        return None

    def ask(self, request: requests.Request) -> None:
        if isinstance(answer := self._proxy.ask(request), Refusal):
            raise Refused(answer.reason, answer.message)

    def play(self, choice: Move | Throw) -> None:
        self.ask(requests.PlayRequest(self.snapshot.prompt, self._request_id, choice))

    def look(self) -> None:
        self.ask(requests.Peek(self.snapshot.prompt, self._request_id))

    def hold(self, held: str) -> None:
        if held != self.snapshot.held:
            self.ask(requests.Hold(self.snapshot.prompt, secrets.token_hex(8), held))

    def keep_photo(self, photo: str) -> None:
        self.ask(requests.Restyle(self.snapshot.prompt, secrets.token_hex(8), photo=photo))

    def file(self, name: str) -> tuple[bytes, str] | None:
        return posters.poster(self._proxy.snapshot(), name) or self.pictures.file(name)

    def upload(self, name: str, data: bytes) -> object:
        raise Refused("not_available", tr("This seat takes no photo."))


def not_now() -> Refused:
    return Refused("stale", tr("That cannot be done just now."))


def decoder(commands: object) -> msgspec.json.Decoder[Command]:
    return msgspec.json.Decoder(commands)
