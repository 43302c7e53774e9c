"""The addresses that a phone uses."""

import asyncio
import re
from concurrent.futures import Future
from typing import Annotated, TypeVar

from msgspec import Meta, Raw, Struct
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cosmos_gui.core.game import Refused
from cosmos_gui.core.words import tr
from cosmos_gui.web.server import limits, middleware
from cosmos_gui.web.server.feed import Mark, encode
from cosmos_gui.web.server.files import PageFiles
from cosmos_gui.web.server.middleware import TurnedAway
from cosmos_gui.web.server.phone_session import PhoneSession
from cosmos_gui.web.server.sessions import Phone, Sessions

T = TypeVar("T")
_Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]


class Join(Struct, frozen=True):
    name: str
    invitation: str
    nonce: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{16,64}\Z")]


class Poll(Struct, frozen=True):
    mark: Mark = Mark()
    # A tab that has just opened takes the seat from any other.
    claim: bool = False
    wait: bool = True


class Event(Struct, frozen=True):
    id: _Id
    sitting: str
    event: Raw
    mark: Mark = Mark()


class Wanted(Struct, frozen=True):
    name: str


def application(sessions: Sessions, files: PageFiles) -> Starlette:
    desk = _Routes(sessions, files)
    posts = {
        "join": desk.join,
        "leave": desk.leave,
        "poll": desk.poll,
        "event": desk.event,
        "file": desk.file,
        "upload/{name}": desk.upload,
    }
    routes = [Route(f"/api/{path}", endpoint, methods=["POST"]) for path, endpoint in posts.items()]
    refusals = dict.fromkeys((TurnedAway, Refused, HTTPException), _refuse)
    app = Starlette(routes=[*routes, Route("/{name:path}", desk.page)], exception_handlers=refusals)
    app.router.redirect_slashes = False
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, Refused):
        error = TurnedAway(422, error.refusal.reason, error.refusal.message)
    return (error if isinstance(error, TurnedAway) else _not_found()).response()


def _not_found() -> TurnedAway:
    return TurnedAway(404, "not_found", tr("There is no such page."))


def _json(request: Request, **fields: object) -> Response:
    return middleware.answer(request, encode(fields))


async def _result(work: Future[T]) -> T:
    """Work goes on if its request is dropped, and a repeat of the request then finds it done."""
    return await asyncio.shield(asyncio.wrap_future(work))


class _Routes:
    def __init__(self, sessions: Sessions, files: PageFiles) -> None:
        self._sessions, self._files = sessions, files
        self._guesses = limits.Allowance(*limits.WRONG_CODES_EACH)
        self._all_guesses = limits.Allowance(*limits.WRONG_CODES_IN_ALL)

    async def page(self, request: Request) -> Response:
        name = request.path_params["name"]
        file = self._files.get("index.html" if re.fullmatch(r"[0-9 -]{0,12}/?", name) else name)
        if file is None:
            raise _not_found()
        headers = {"etag": file.tag, "cache-control": "no-cache", "vary": "accept-encoding"}
        if request.headers.get("if-none-match") == file.tag:
            return Response(None, 304, headers)
        if middleware.takes_gzip(request):
            return Response(file.packed, 200, headers | {"content-encoding": "gzip"}, file.media_type)
        return Response(file.data, 200, headers, file.media_type)

    async def join(self, request: Request) -> Response:
        letter, address = await middleware.letter_of(request, Join), middleware.peer_of(request.scope)[0]
        # The long secret is never held back, so guessing at the code locks out nobody who scans.
        if not self._sessions.is_secret(letter.invitation):
            if self._guesses.left(address) < 1 or self._all_guesses.left() < 1:
                raise TurnedAway(
                    429, "too_fast", tr("Too many wrong codes. Scan the QR code, or wait a minute.")
                )
            if not self._sessions.is_code(letter.invitation):
                self._guesses.spend(address)
                self._all_guesses.spend()
                message = tr("That is not this table's code. Scan again, or type the code from the laptop.")
                raise TurnedAway(403, "not_invited", message)
        return _json(request, token=await _result(self._sessions.join(letter.name, letter.nonce)))

    async def leave(self, request: Request) -> Response:
        await _result(self._sessions.leave(self._phone(request)))
        return _json(request)

    async def poll(self, request: Request) -> Response:
        self._phone(request)
        letter = await middleware.letter_of(request, Poll)
        feed = self._playing_tab(request, letter.claim).feed
        update = await feed.news(letter.mark, feed.tab, limits.HEARTBEAT_SECONDS if letter.wait else 0)
        self._playing_tab(request, heard=False)  # It may have lost the seat meanwhile.
        return _json(request, update=update)

    async def event(self, request: Request) -> Response:
        self._phone(request)
        letter = await middleware.letter_of(request, Event, limits.EVENT_BODY)
        phone = self._playing_tab(request)
        session = self._session(phone, letter.sitting)
        with phone.feed.answering():
            reply = await _result(session.handle(bytes(letter.event), letter.id))
            self._phone(request)
            return _json(request, reply=reply, update=phone.feed.since(letter.mark))

    async def file(self, request: Request) -> Response:
        phone = self._phone(request)
        letter = await middleware.letter_of(request, Wanted, limits.FILE_NAME_BODY)
        if not phone.session and (lobby := self._sessions.lobbies.get(phone.feed.language)):
            found = await asyncio.to_thread(lobby.file, letter.name)
        else:
            found = await _result(self._session(phone).file(letter.name))
        if found:
            return middleware.answer(request, *found)
        raise _not_found()

    async def upload(self, request: Request) -> Response:
        session = self._session(self._playing_tab(request))
        data = await middleware.body_of(request, limits.UPLOAD_BODY)
        return _json(request, reply=await _result(session.upload(request.path_params["name"], data)))

    def _phone(self, request: Request) -> Phone:
        token = middleware.token_of(request.headers)
        if phone := self._sessions.phone(token):
            return phone
        raise TurnedAway(401, "no_seat", self._sessions.farewell(token))

    def _playing_tab(self, request: Request, claim: bool = False, heard: bool = True) -> Phone:
        phone, tab = self._phone(request), request.headers.get("cosmos-tab", "")
        if claim or not phone.feed.tab:
            phone.feed.tab = tab
            phone.feed.wake()
        if phone.feed.tab != tab:
            raise TurnedAway(409, "elsewhere", tr("This seat is open in another tab."))
        if heard:
            self._sessions.heard(phone)
        return phone

    @staticmethod
    def _session(phone: Phone, name: str | None = None) -> PhoneSession:
        session = phone.session
        if session is None or name not in (None, session.name):
            raise TurnedAway(422, "stale", tr("That was meant for another game or seat."))
        return session
