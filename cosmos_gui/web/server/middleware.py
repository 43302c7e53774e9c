"""What every request passes first, and how one is refused."""

import asyncio
import contextlib
import gzip
from collections.abc import Callable, Collection
from typing import TypeVar

import msgspec
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cosmos_gui.core.catalogue import best_language
from cosmos_gui.core.words import language, speaking, tr
from cosmos_gui.web.server import limits
from cosmos_gui.web.server.connections import Connections, Peer

T = TypeVar("T")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "img-src 'self' blob: data:; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_ALWAYS = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    # With "no-referrer", some browsers send an Origin of "null".
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}
_WORTH_PACKING = 400


class TurnedAway(Exception):
    def __init__(self, code: int, reason: str, message: str) -> None:
        super().__init__(message)
        self.code, self.reason = code, reason

    def response(self) -> Response:
        body = msgspec.json.encode({"refusal": {"reason": self.reason, "message": str(self)}})
        return Response(body, self.code, {"cache-control": "no-store"}, "application/json")


def too_fast() -> TurnedAway:
    return TurnedAway(429, "too_fast", tr("Too many requests at once. Wait a moment."))


def closed() -> TurnedAway:
    return TurnedAway(503, "closed", tr("The table has closed."))


def takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def answer(request: Request, data: bytes, media_type: str = "application/json") -> Response:
    headers = {"cache-control": "no-store"}
    is_text = media_type.startswith(("application/json", "image/svg", "text/"))
    if is_text and len(data) > _WORTH_PACKING and takes_gzip(request):
        data, headers["content-encoding"] = gzip.compress(data, 5), "gzip"
    return Response(data, 200, headers, media_type)


async def body_of(request: Request, most: int) -> bytes:
    too_large = TurnedAway(413, "too_large", tr("That is past the limit of {size} KB.", size=most // 1024))
    if int(request.headers.get("content-length", "0")) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(limits.STUCK_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect) as error:
        raise TurnedAway(408, "cut_off", tr("The request did not arrive whole.")) from error
    return bytes(body)


async def letter_of(request: Request, shape: type[T], most: int = limits.SMALL_BODY) -> T:
    try:
        return msgspec.json.decode(await body_of(request, most), type=shape)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        problem = str(error)[:200].encode("utf-8", "replace").decode()
        raise TurnedAway(400, "malformed", tr("That cannot be read: {problem}", problem=problem)) from error


def token_of(headers: Headers) -> str:
    return headers.get("authorization", "").removeprefix("Bearer ")


def language_of(headers: Headers) -> str:
    """The one chosen in the page's menu, or the browser's first that ships, or else the laptop's."""
    liked = (entry.partition(";")[0] for entry in headers.get("accept-language", "").split(","))
    return best_language((headers.get("cosmos-language", ""), *liked, language()))


def peer_of(scope: Scope) -> Peer:
    address, port = scope.get("client") or ("", 0)
    return address, port


class RequestChecks:
    """Checks Host, Origin and the rate of requests, and puts the security headers on every response."""

    def __init__(
        self, app: ASGIApp, names: Collection[str], connections: Connections, knows: Callable[[str], bool]
    ) -> None:
        self._app, self._names, self._connections, self._knows = app, names, connections, knows
        self._phones = limits.Allowance(*limits.PHONE_REQUESTS)
        self._strangers = limits.Allowance(*limits.STRANGER_REQUESTS)
        self._under_way: list[str] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_ALWAYS)
            await send(message)

        headers, peer = Headers(scope=scope), peer_of(scope)
        known = self._knows(token := token_of(headers))
        with contextlib.ExitStack() as stack:
            stack.enter_context(speaking(language_of(headers)))
            stack.enter_context(self._connections.serving(peer, known))
            try:
                if not (self._phones.spend(token) if known else self._strangers.spend(peer[0])):
                    raise too_fast()
                self._check_sender(scope, headers)
                if known:
                    if self._under_way.count(token) >= limits.MOST_AT_ONCE:
                        raise too_fast()
                    self._under_way.append(token)
                    stack.callback(self._under_way.remove, token)
            except TurnedAway as refusal:
                await refusal.response()(scope, receive, send_guarded)
                return
            try:
                await self._app(scope, receive, send_guarded)
            except asyncio.CancelledError:  # Only the server's own end cancels a request.
                await closed().response()(scope, receive, send_guarded)

    def _check_sender(self, scope: Scope, headers: Headers) -> None:
        """Another site's page can reach this address, by its own name or by ours. Both show here."""
        host = headers.get("host", "").lower()
        name, colon, port = host.rpartition(":")
        name = (name if colon and port.isdecimal() else host).strip("[]")
        if name not in (*self._names, (scope.get("server") or ("localhost",))[0]):
            raise TurnedAway(403, "wrong_host", tr("Use the address on the laptop's screen."))
        origin = headers.get("origin")
        if origin != f"http://{host}" and (origin is not None or scope["method"] not in ("GET", "HEAD")):
            raise TurnedAway(403, "wrong_origin", tr("Only the table's own page may ask that."))
