"""Limits on connections, and on how fast requests may come."""

import asyncio
import ipaddress
from collections import Counter, deque
from collections.abc import Callable, Hashable
from time import monotonic

MOST_CONNECTIONS = 400
MOST_FROM_ONE_PHONE = 40
PATIENCE = 5.0  # seconds for a request to arrive whole, and for an idle connection to stay open


class Door:
    def __init__(self) -> None:
        self.reached_by: set[str] = set()
        self._open: dict[asyncio.BaseTransport, str] = {}
        self._timers: dict[asyncio.BaseTransport, asyncio.TimerHandle] = {}

    def admits(self, transport: asyncio.Transport) -> bool:
        address = (transport.get_extra_info("peername") or ("0.0.0.0",))[0]
        too_many = Counter(self._open.values())[address] >= MOST_FROM_ONE_PHONE
        if len(self._open) >= MOST_CONNECTIONS or (
            too_many and not ipaddress.ip_address(address).is_loopback
        ):
            return False
        self._open[transport] = address
        self.reached_by.add(address)
        self.hurry(transport)
        return True

    def hurry(self, transport: asyncio.Transport) -> None:
        """It is cut off unless another request has come in time."""
        self.wait_on(transport)
        if transport in self._open:
            self._timers[transport] = asyncio.get_running_loop().call_later(PATIENCE, transport.abort)

    def wait_on(self, transport: asyncio.BaseTransport) -> None:
        if timer := self._timers.pop(transport, None):
            timer.cancel()

    def forget(self, transport: asyncio.BaseTransport) -> None:
        self.wait_on(transport)
        self._open.pop(transport, None)

    def shut(self) -> None:
        for transport in list(self._open):
            transport.close()


class Guarded(asyncio.Protocol):
    """Hands a connection to the web server only if the door admits it."""

    def __init__(self, door: Door, serve: Callable[[], asyncio.Protocol]) -> None:
        self._door, self._serve = door, serve
        self._inner = asyncio.Protocol()
        self._transport: asyncio.BaseTransport | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        if self._door.admits(transport):
            self._transport, self._inner = transport, self._serve()
            self._inner.connection_made(transport)
        else:
            transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        if self._transport:
            self._door.forget(self._transport)
        self._inner.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        self._inner.data_received(data)

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()


class Pace:
    """So many in any one second, for each key."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._times: dict[Hashable, deque[float]] = {}

    def allows(self, key: Hashable) -> bool:
        times, now = self._times.setdefault(key, deque(maxlen=self._most)), monotonic()
        if len(times) == self._most and now - times[0] < 1:
            return False
        times.append(now)
        return True
