"""What each address answers. This runs on the server's thread, and hands all that touches the battle to the host's."""

import asyncio
import html
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from offcourse.files import bundle
from offcourse.phones import requests
from offcourse.phones.phone_host import PhoneHost
from offcourse.phones.publishing import Published
from offcourse.phones.submissions import UNREADABLE
from offcourse.phones.web import door
from offcourse.rules.engine.actors import Forbidden
from offcourse.rules.model.errors import Refusal

OnTheHost = Callable[[Callable[[], Any]], Awaitable[Any]]

MOST_BYTES = 16 * 1024
ENTRIES_A_SECOND = 20
_MOST_STREAMS = 100  # for one secret. The oldest gives way, since a sleeping phone leaves its stream behind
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
_NOTICE = (
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="color-scheme" '
    'content="light dark"><title>Off Course</title><h1>Off Course</h1><p>{}</p></html>'
)


class Routes:
    def __init__(self, phones: PhoneHost, on_the_host: OnTheHost, entrance: door.Door) -> None:
        self._phones, self._on_the_host, self._door = phones, on_the_host, entrance
        self._published = Published({}, "", "")
        self._streams: defaultdict[str, list[asyncio.Event]] = defaultdict(list)
        self._entries, self._taps, self._looks, self._guesses = map(
            door.Pace, (ENTRIES_A_SECOND, 30, 200, 20)
        )

    def application(self) -> web.Application:
        app = web.Application(
            middlewares=[self._hold_the_door, self._check_address], client_max_size=MOST_BYTES
        )
        app.on_response_prepare.append(_add_headers)
        files = {
            path.name: partial(_file, path.read_bytes(), _TYPES[path.suffix])
            for path in bundle.resource("phone").iterdir()
            if path.suffix in _TYPES
        }
        for name, file in (files | {"": files["index.html"]}).items():
            app.router.add_get(f"/{{secret}}/{name}", file, allow_head=False)
        app.router.add_get("/{secret}/{name:state|events}", self._look, allow_head=False)
        for name, kind in requests.ROUTES.items():
            app.router.add_post(f"/{{secret}}/{name}", partial(self._post, kind))
        return app

    def show(self, published: Published) -> None:
        earlier, self._published = self._published, published
        for secret, streams in self._streams.items():
            for changed in streams if published.views.get(secret) is not earlier.views.get(secret) else ():
                changed.set()

    @web.middleware
    async def _hold_the_door(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A connection is not hurried while it is being answered."""
        transport = request.transport
        assert transport
        self._door.wait_on(transport)
        try:
            return await handler(request)
        finally:
            self._door.hurry(transport)

    @web.middleware
    async def _check_address(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A handler is reached only with a secret of this battle."""
        secret, slash, name = request.rel_url.path_safe.removeprefix("/").partition("/")
        if secret not in self._published.views:
            if len(secret) == len(self._published.short) and not self._guesses.allows(request.remote):
                return _dead_end(request, 429, "Too many wrong addresses. Wait a moment.")
            if secret and secret.lower() == self._published.short and not name:
                return _redirect(self._published.join)
            return _dead_end(request, 404, _UNKNOWN)
        if not slash:
            return _redirect(secret)
        if not request.match_info.http_exception:
            return await handler(request)
        if request.method == "GET":
            return _dead_end(request, 404, "There is nothing at this address. Scan the code again.")
        return _refusal(405, "That cannot be done at this address.")

    async def _look(self, request: web.Request) -> web.StreamResponse:
        secret, name = request.match_info["secret"], request.match_info["name"]
        if not self._looks.allows(secret):
            return _refusal(429, "Too many requests. Wait a moment.")
        await self._on_the_host(partial(self._phones.look, secret))
        if not (view := self._published.views.get(secret)):
            return _refusal(404, _UNKNOWN)
        return _json(200, view) if name == "state" else await self._stream(request, secret)

    async def _post(self, kind: type[requests.Request], request: web.Request) -> web.Response:
        secret = request.match_info["secret"]
        if not (self._entries if kind is requests.Entry else self._taps).allows(secret):
            return _refusal(429, "That is too many in one second. Wait a moment.")
        try:
            if (request.content_length or 0) > MOST_BYTES:
                raise web.HTTPRequestEntityTooLarge(MOST_BYTES, 0)
            asked = msgspec.json.decode(await asyncio.wait_for(request.read(), door.PATIENCE), type=kind)
        except web.HTTPRequestEntityTooLarge:
            return _refusal(413, f"That is more than the limit of {MOST_BYTES // 1024} KB.", hang_up=True)
        except TimeoutError:
            return _refusal(408, "That took too long to arrive.", hang_up=True)
        except (ValueError, RecursionError, web.RequestPayloadError) as error:
            is_from_a_script = kind in (requests.Entry, requests.ChoreDone)
            return _refusal(422, f"That cannot be read: {error}." if is_from_a_script else UNREADABLE)
        try:
            answer = await self._on_the_host(partial(self._phones.answer, secret, asked))
        except Refusal as refusal:
            return _refusal(403 if isinstance(refusal, Forbidden) else 422, str(refusal))
        if isinstance(asked, requests.Tap) and (view := self._published.views.get(secret)):
            answer.state = msgspec.Raw(view)
        return _json(200, msgspec.json.encode(answer))

    async def _stream(self, request: web.Request, secret: str) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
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
            self._phones.live = live

        return self._on_the_host(note)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


async def _file(body: bytes, content_type: str, _: web.Request) -> web.Response:
    return web.Response(body=body, content_type=content_type, charset="utf-8")


def _json(status: int, body: bytes) -> web.Response:
    return web.Response(status=status, body=body, content_type="application/json")


def _refusal(status: int, message: str, hang_up: bool = False) -> web.Response:
    response = _json(status, msgspec.json.encode({"message": message}))
    if hang_up:
        response.force_close()
    return response


def _dead_end(request: web.Request, status: int, message: str) -> web.Response:
    """A person who has opened the address is given a page."""
    if "text/html" not in request.headers.get("Accept", ""):
        return _refusal(status, message)
    return web.Response(status=status, text=_NOTICE.format(html.escape(message)), content_type="text/html")


def _redirect(secret: str) -> web.Response:
    return web.Response(status=302, headers={"Location": f"/{secret}/"})
