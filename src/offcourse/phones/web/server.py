"""The web server, on a thread of its own. It listens from when it is made until it is stopped, and never calls out."""

import asyncio
import errno
import logging
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any

from aiohttp import web

from offcourse.phones.phone_host import PhoneHost
from offcourse.phones.publishing import Published
from offcourse.phones.web.door import Door, Guarded
from offcourse.phones.web.routes import Routes
from offcourse.rules.model.errors import Refusal

# Has a function called soon on the host's thread.
HandOver = Callable[[Callable[[], None]], object]

_QUIET = logging.Logger("phones", logging.CRITICAL)  # a malformed request is refused, and is no news


class Server:
    def __init__(self, phones: PhoneHost, ip: str, port: int, hand_over: HandOver) -> None:
        """Port 0 is any that is free."""
        self._socket = _listening_on(ip, port)
        self.phones, self.ip, self.port = phones, ip, self._socket.getsockname()[1]
        self._hand_over, self._door = hand_over, Door()
        self._routes = Routes(phones, self._on_the_host, self._door)
        self._application = self._routes.application()
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        phones.seats.now_at(self._place)
        phones.listeners.append(self._show)
        phones.touch()
        phones.publish()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def reached_by(self) -> set[str]:
        return set(self._door.reached_by)

    @property
    def short_address(self) -> str:
        return f"{self._place}/{self.phones.seating.short}"

    def url(self, secret: str) -> str:
        return f"http://{self._place}/{secret}/"

    def stop(self) -> None:
        self.phones.listeners.remove(self._show)
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()
        self.phones.live = frozenset()

    @property
    def _place(self) -> str:
        return f"[{self.ip}]:{self.port}" if ":" in self.ip else f"{self.ip}:{self.port}"

    def _show(self, published: Published) -> None:
        self._loop.call_soon_threadsafe(self._routes.show, published)

    def _on_the_host(self, job: Callable[[], Any]) -> asyncio.Future[Any]:
        outcome: Future[Any] = Future()

        def run() -> None:
            if self._thread.is_alive() and outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(job())
                except Refusal as refusal:
                    outcome.set_exception(refusal)
                except Exception:
                    outcome.set_exception(Refusal("Something has gone wrong on the laptop. Ask the referee."))
                    raise

        self._hand_over(run)
        return asyncio.wrap_future(outcome)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        runner = web.AppRunner(
            self._application,
            shutdown_timeout=0.1,
            handler_cancellation=True,
            access_log=None,
            logger=_QUIET,
            auto_decompress=False,
        )
        await runner.setup()
        assert runner.server
        server = await self._loop.create_server(
            partial(Guarded, self._door, runner.server), sock=self._socket
        )
        await self._stopping.wait()
        server.close()
        self._door.shut()
        await runner.cleanup()


def _listening_on(ip: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (ip, port), family=socket.AF_INET6 if ":" in ip else socket.AF_INET, backlog=256
        )
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            raise Refusal(
                f"Port {port} is in use by another program, or is not allowed. Choose another."
            ) from None
        raise Refusal(f"This laptop has no network with the address {ip}. Is its Wi-Fi on?") from None
