"""One phone's seat at any game: the presenter's screen with its pictures, and the commands back."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any, Generic

import msgspec
from msgspec.structs import replace

from cosmos_gui.core.definition import S
from cosmos_gui.core.game import Refusal, Refused
from cosmos_gui.core.words import tr
from cosmos_gui.host.game import requests
from cosmos_gui.host.game.snapshot import Snapshot
from cosmos_gui.present import games
from cosmos_gui.present.commands import (
    Command,
    HintsCommand,
    ReviewCommand,
)
from cosmos_gui.present.screen import BoardCaption, Prefs, Screen, ScreenPart
from cosmos_gui.present.studio import state as painting
from cosmos_gui.present.studio.commands import StudioCommand
from cosmos_gui.present.studio.screen import studio_screen
from cosmos_gui.web.seat_proxy import SeatProxy
from cosmos_gui.web.views import posters, results
from cosmos_gui.web.views.parts import Board, Header, Parts, ScreenParts, fields
from cosmos_gui.web.views.pictures import Pictures
from cosmos_gui.web.views.small_pictures import for_the_page
from cosmos_gui.web.views.studio import StudioBoard, StudioBoardParts, StudioParts


class SeatView(ABC, Generic[S]):
    """`snapshot`, `prefs`, `turn` and `screen` are up to date whenever a game's own view is called."""

    snapshot: Snapshot[S]
    prefs: Prefs
    turn: Any
    screen: Screen

    def __init__(self, proxy: SeatProxy) -> None:
        self._proxy, self.seat, self.pictures = proxy, proxy.seat, Pictures()
        self._posters = posters.PhonePosters(self.seat)
        self._screens = games.Screens()
        self._hints: bool | None = None  # This phone's own choice.
        self._turn_for: object = None
        self._standing: tuple[Screen, Parts] | None = None
        self._review: results.PicturedReview | None = None
        self._studio = painting.Studio()
        self._studio_board: Parts = {}  # Like the standing parts, it is kept until the game changes.
        self._follow()
        self._decoder = msgspec.json.Decoder(games.presenter_of(self.snapshot).commands | StudioCommand)

    @abstractmethod
    def board(self, state: S, seat: int) -> Board: ...

    @abstractmethod
    def lit(self, state: S, seat: int, pieces: Collection[object]) -> tuple[str, ...]:
        """Pictures that make some pieces of a board stand out."""

    def studio_board(self) -> StudioBoard:
        return StudioBoard(self.board(self.snapshot.state, self.seat))

    def captioned(self, caption: BoardCaption) -> Board:
        return self.board(self.snapshot.state, caption.seat).captioned(caption)

    def standing_parts(self) -> Sequence[ScreenPart]:
        """Pictures that change only when the game does."""
        return ()

    def hand_parts(self) -> ScreenPart | None:
        """Pictures that change with every touch."""
        return None

    def _subject(self, held: str) -> object:
        snapshot = self.snapshot
        return snapshot.prompt, held, self.seat in snapshot.state.waiting, self.prefs

    def _follow(self) -> None:
        """The same turn, with its undo, for as long as nobody else has changed what is in hand."""
        self.snapshot, aids = self._proxy.snapshot(), self._proxy.aids
        self.prefs = Prefs(
            hints=aids.hints if self._hints is None else self._hints,
            coach=aids.coach,
            window_open=aids.window_open,
        )
        if isinstance(self.snapshot, Snapshot):
            self._studio = painting.following(self._studio, self.snapshot)
        if self._turn_for != (subject := self._subject(self.snapshot.held)):
            self.turn, self._turn_for = games.begin(self.snapshot, self.prefs), subject

    def parts(self) -> Parts:
        self._follow()
        standing = self._screens.standing(self.snapshot, self.prefs)
        screen = self.screen = self._screens.present(self.snapshot, self.turn, self.prefs)
        if self._standing is None or self._standing[0] is not standing:
            self._standing, self._review = (standing, self._for_the_page(self._standing_pictures())), None
            self._studio_board = {}
        changing = fields(self._screen_parts()) | fields(screen.body, "body/") | fields(self.hand_parts())
        studio = studio_screen(self.snapshot, self._studio, screen)
        if studio and not self._studio_board:
            self._studio_board = self._for_the_page(fields(StudioBoardParts(self.studio_board())))
        changing |= fields(StudioParts(screen.studio, studio))
        parts = self._standing[1] | self._for_the_page(changing) | (self._studio_board if studio else {})
        return {name: part for name, part in parts.items() if part is not None}

    def _for_the_page(self, value: object) -> Any:
        return for_the_page(self.pictures, self.snapshot.state.rules, value)

    def _standing_pictures(self) -> Parts:
        parts: Parts = {f"board/{caption.seat}": self.captioned(caption) for caption in self.screen.captions}
        for struct in (results.parts(self) if self.screen.results else None, *self.standing_parts()):
            parts |= fields(struct)
        return parts

    def _screen_parts(self) -> ScreenParts:
        screen, prompt = self.screen, self.snapshot.prompt
        return ScreenParts(
            table=Header(
                screen.kind,
                screen.status,
                screen.line,
                screen.mine,
                prompt,
                self.seat,
                screen.score,
                screen.tone,
            ),
            actions=screen.actions,
            menu=screen.menu,
            notices=screen.notices,
            news=screen.news,
            goals=screen.goals,
            key=screen.key,
            rules=screen.rules,
            earned=screen.earned,
            earned_title=screen.earned_title,
            finale=screen.finale,
            results=screen.results,
            cues=screen.cues,
            tumble=screen.tumble,
        )

    def handle(self, event: bytes, event_id: str) -> object:
        command = self._decoder.decode(event)
        self._follow()
        if not command.answers(self.snapshot.prompt):
            raise Refused("stale", tr("The game has moved on since then."))
        match command:
            case HintsCommand():
                self._hints = command.on
            case ReviewCommand() if self.snapshot.state.over:
                self._review = self._review or results.pictured_review(self)
                return self._for_the_page(self._review)
            case _ if isinstance(command, StudioCommand) and isinstance(self.snapshot, Snapshot):
                studio, request = painting.act(self.snapshot, self._studio, command)
                if request:
                    self.ask(request)
                self._studio = studio
            case _:
                self.obey(command)
        return None

    def obey(self, command: Command) -> None:
        turn, request = games.act(self.snapshot, self.turn, command, self.prefs)
        if request:
            self.ask(request)
        self.turn = turn
        if isinstance(request, requests.Hold):
            self._turn_for = self._subject(request.held)
        elif isinstance(request, requests.PlayRequest):
            self._turn_for = None

    def ask(self, request: requests.Request) -> None:
        if isinstance(answer := self._proxy.ask(replace(request, id=secrets.token_hex(8))), Refusal):
            raise Refused(answer.reason, answer.message)

    def keep_photo(self, photo: str) -> None:
        self.ask(requests.Restyle(self.snapshot.prompt, "", photo=photo))

    def file(self, name: str) -> tuple[bytes, str] | None:
        return self._posters.file(self._proxy.snapshot(), name) or self.pictures.file(name)

    def upload(self, name: str, data: bytes) -> object:
        raise Refused("not_available", tr("This seat takes no photo."))
