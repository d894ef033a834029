"""For the self-test alone: fetching from our own server, over loopback."""

import socket

from offcourse.phones.web.network import LOOPBACK


def fetch(port: int, path: str) -> bytes:
    """The whole answer, with its headers."""
    with socket.socket() as connection:
        connection.settimeout(20)
        connection.connect((LOOPBACK.ip, port))
        connection.sendall(f"GET {path} HTTP/1.0\r\n\r\n".encode())
        return connection.makefile("rb").read()
