"""Players' phones: a page served on the local network. These names are all that the window uses."""

from offcourse.phones.network import LOOPBACK, Address, addresses, qr_png
from offcourse.phones.server import Server
from offcourse.phones.table import Question, Table

__all__ = ["LOOPBACK", "Address", "Question", "Server", "Table", "addresses", "qr_png"]
