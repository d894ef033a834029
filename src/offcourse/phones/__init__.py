"""Players' phones: a page served on the local network. These names are all that the window uses."""

from offcourse.phones.approvals import Question
from offcourse.phones.phone_host import PhoneHost
from offcourse.phones.web.network import LOOPBACK, Address, addresses, qr_png
from offcourse.phones.web.server import Server

__all__ = ["LOOPBACK", "Address", "PhoneHost", "Question", "Server", "addresses", "qr_png"]
