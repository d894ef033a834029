"""Keeping the server at an address that phones can reach, while the laptop's networks come and go."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from offcourse.phones import LOOPBACK, Address, PhoneHost, Server, addresses
from offcourse.rules.model.errors import Refusal
from offcourse.ui.desk.settings import Settings

_USUAL_PORT = 8642
_LOOK_MS = 3000
NO_NETWORK = (
    "No phone can reach this laptop, since it is on no network. Join a phone's hotspot or a travel router. If it has "
    "joined one, that gives only IPv6, so use another."
)
_ONLY_HERE = (
    "No phone can reach this address, which is for this laptop only. Turn phones off, and choose another."
)


class Listener(QObject):
    """The server's thread hands its work to this one."""

    worked = Signal()  # for a phone, or to note that one has come or gone
    moved = Signal()  # to another address
    failed = Signal(str)  # to move, and so has stopped
    _handed_over = Signal(object)  # a function to call

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self.server: Server | None = None
        self._settings, self._found = settings, list[Address]()
        self._looking = QTimer(self, interval=_LOOK_MS)
        self._looking.timeout.connect(self.follow_the_network)
        self._handed_over.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @property
    def port(self) -> int:
        return min(self._settings.number("phones_port", _USUAL_PORT), 65_535)

    @property
    def why_unreachable(self) -> str:
        """Empty if a phone might reach it."""
        is_only_here = bool(self.server and self.server.ip == LOOPBACK.ip)
        return _ONLY_HERE * is_only_here if self._found else NO_NETWORK

    def choices(self) -> tuple[list[Address], str]:
        """The addresses that the laptop has now, and the last that was used if it still has that, or else the best."""
        found, last = addresses(), self._settings.text("phones_ip")
        ips = [each.ip for each in (*found, LOOPBACK)]
        return found, last if last in ips else ips[0]

    def start(self, phones: PhoneHost, ip: str, port: int) -> None:
        self.server, self._found = Server(phones, ip, port, self._handed_over.emit), addresses()
        self._settings.set("phones_ip", ip if self._found else "")  # with no network, loopback was no choice
        self._settings.set("phones_port", self.server.port)
        self._looking.start()

    def stop(self) -> None:
        server, self.server = self.server, None
        self._looking.stop()
        if server:
            server.stop()

    def follow_the_network(self) -> None:
        """A hotspot may give the laptop another address whenever it restarts. One that comes back is bound afresh."""
        had, (self._found, ip) = [each.ip for each in (*self._found, LOOPBACK)], self.choices()
        if (old := self.server) and self._found and (ip != old.ip or ip not in had):
            self.stop()
            try:
                self.start(old.phones, ip, old.port)
            except Refusal as refusal:
                self.failed.emit(str(refusal))
            else:
                self.moved.emit()

    def _call(self, job: Callable[[], None]) -> None:
        job()
        self.worked.emit()
