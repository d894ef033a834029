"""What each address answers. This runs on the server's thread, and hands all that touches the battle to the host's."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from aiohttp import web

from offcourse.files import bundle
from offcourse.phones import requests
from offcourse.phones.phone_host import PhoneHost, Published
from offcourse.phones.web import door
from offcourse.rules.engine.actors import Forbidden
from offcourse.rules.model.errors import Refusal

OnTheHost = Callable[[Callable[[], Any]], Awaitable[Any]]

MOST_BYTES = 16 * 1024
ENTRIES_A_SECOND = 20
_MOST_STREAMS = (
    100  # for one secret. The oldest gives way, since a phone that sleeps leaves its stream behind
)
_HEARTBEAT = 10  # seconds
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Server": "Off Course",
}
_UNKNOWN = "This address is not, or is no longer, part of the battle. Scan the code again."


class Routes:
    def __init__(
        self, table: PhoneHost, on_the_host: OnTheHost, entrance: door.Door, heard: Callable[[], object]
    ) -> None:
        """`heard` is called on the host's thread when a phone comes or goes."""
        self._table, self._on_the_host, self._door, self._heard = table, on_the_host, entrance, heard
        self._published = Published({}, "", "")
        self._streams: defaultdict[str, list[asyncio.Event]] = defaultdict(list)
        self._entries, self._taps, self._looks, self._guesses = map(
            door.Pace, (ENTRIES_A_SECOND, 30, 200, 20)
        )
        files = (path for path in bundle.resource("phone").iterdir() if path.suffix in _TYPES)
        self._files = {path.name: (path.read_bytes(), _TYPES[path.suffix]) for path in files}

    def show(self, published: Published) -> None:
        earlier, self._published = self._published, published
        for secret, streams in self._streams.items():
            for changed in streams if published.views.get(secret) is not earlier.views.get(secret) else ():
                changed.set()

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        transport = request.transport
        assert transport
        self._door.wait_on(transport)
        try:
            return await self._route(request)
        finally:
            self._door.hurry(transport)

    async def _route(self, request: web.BaseRequest) -> web.StreamResponse:
        secret, slash, name = request.path.removeprefix("/").partition("/")
        if secret not in self._published.views:
            if len(secret) == len(self._published.short) and not self._guesses.allows(request.remote):
                return _refusal(429, "Too many wrong addresses. Wait a moment.")
            if secret and secret.lower() == self._published.short and not name:
                return _redirect(self._published.join)
            return _refusal(404, _UNKNOWN)
        if not slash:
            return _redirect(secret)
        if request.method == "POST" and name in requests.ROUTES:
            return await self._post(request, secret, requests.ROUTES[name])
        if request.method != "GET":
            return _refusal(405, "That cannot be done at this address.")
        if file := self._files.get(name or "index.html"):
            return web.Response(body=file[0], content_type=file[1], charset="utf-8", headers=_HEADERS)
        if name not in ("state", "events"):
            return _refusal(404, "There is nothing at this address.")
        if not self._looks.allows(secret):
            return _refusal(429, "Too many requests. Wait a moment.")
        await self._on_the_host(self._table.catch_up)
        if not (view := self._published.views.get(secret)):
            return _refusal(404, _UNKNOWN)
        return _json(200, view) if name == "state" else await self._stream(request, secret)

    async def _post(
        self, request: web.BaseRequest, secret: str, kind: type[requests.Request]
    ) -> web.Response:
        if not (self._entries if kind is requests.Entry else self._taps).allows(secret):
            return _refusal(429, "That is too many in one second. Wait a moment.")
        try:
            if (request.content_length or 0) > MOST_BYTES:
                raise web.HTTPRequestEntityTooLarge(MOST_BYTES, 0)
            body = await asyncio.wait_for(request.clone(client_max_size=MOST_BYTES).read(), door.PATIENCE)
            asked = msgspec.json.decode(body, type=kind)
        except web.HTTPRequestEntityTooLarge:
            return _refusal(413, f"That is more than the limit of {MOST_BYTES // 1024} KB.", hang_up=True)
        except TimeoutError:
            return _refusal(408, "That took too long to arrive.", hang_up=True)
        except (ValueError, RecursionError, web.RequestPayloadError) as error:
            return _refusal(422, f"That cannot be read: {error}.")
        try:
            return _json(
                200, msgspec.json.encode(await self._on_the_host(partial(self._table.answer, secret, asked)))
            )
        except Refusal as refusal:
            return _refusal(403 if isinstance(refusal, Forbidden) else 422, str(refusal))

    async def _stream(self, request: web.BaseRequest, secret: str) -> web.StreamResponse:
        response = web.StreamResponse(headers=_HEADERS | {"Content-Type": "text/event-stream"})
        changed, streams, sent = asyncio.Event(), self._streams[secret], None
        streams.append(changed)
        if len(streams) > _MOST_STREAMS:
            streams.pop(0).set()
        try:
            await self._tell_who_is_live()
            await response.prepare(request)
            while changed in streams and (view := self._published.views.get(secret)):
                changed.clear()
                message, sent = b": still here\n\n" if view is sent else b"data: " + view + b"\n\n", view
                await asyncio.wait_for(response.write(message), _HEARTBEAT)
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _HEARTBEAT)
        except (ConnectionError, TimeoutError):
            response.force_close()
        finally:
            if changed in streams:
                streams.remove(changed)
            self._tell_who_is_live()
        return response

    def _tell_who_is_live(self) -> Awaitable[None]:
        live = frozenset(secret for secret, streams in self._streams.items() if streams)

        def note() -> None:
            if live != self._table.live:
                self._table.live = live
                self._heard()

        return self._on_the_host(note)


def _json(status: int, body: bytes) -> web.Response:
    return web.Response(status=status, body=body, content_type="application/json", headers=_HEADERS)


def _refusal(status: int, message: str, hang_up: bool = False) -> web.Response:
    response = _json(status, msgspec.json.encode({"message": message}))
    if hang_up:
        response.force_close()
    return response


def _redirect(secret: str) -> web.Response:
    return web.Response(status=302, headers=_HEADERS | {"Location": f"/{secret}/"})
