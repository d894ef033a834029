"""Bad requests, sent only to our own server on loopback."""

import json
import socket
from contextlib import ExitStack

import pytest

from offcourse.phones import LOOPBACK, Server
from offcourse.phones.web import door
from offcourse.rules.model.errors import Refusal
from tests.phones.hosting import Phone


def connect(table):
    return socket.create_connection((LOOPBACK.ip, table.server.port), timeout=20)


def until_closed(connection):
    try:
        return connection.makefile("rb").read()
    except ConnectionError:
        return b""


@pytest.mark.parametrize(
    "name",
    [
        "../state",
        "..%2f..%2ftemplate.csv",
        "../../../../pyproject.toml",
        "/etc/passwd",
        "types.d.ts",
        "%00",
        "a/main.js",
    ],
)
def test_no_path_reaches_a_file(table, name):
    assert table.phone("Ann").get(name)[0] == 404


def test_an_unknown_secret_and_the_short_address(table):
    stranger = Phone(table.server.url("0" * 32))
    assert (stranger.get("")[0], stranger.get("state")[0], stranger.enter("1 order P1")) == (404, 404, 404)
    with Phone(f"http://{table.server.short_address}").open("GET", "") as response:
        assert response.getheader("Location") == table.phone("join").address.path


def test_the_page_may_load_only_its_own_files(table):
    with table.phone("Ann").open("GET", "") as response:
        policy = response.getheader("Content-Security-Policy")
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 422),
        (b"\xff\xfe", 422),
        (b"[" * 9000, 422),
        (b'{"id": 1, "entry": "1 order P1"}', 422),
        (b'{"id": "\\ud800", "entry": "1 order P1"}', 422),
        (b'{"entry": "1 order P1"}', 422),
        (json.dumps({"id": "x" * 17_000, "entry": "1 order P1"}), 413),
        ((b" " * 9000,) * 2, 413),
    ],
    ids=range(8),
)
def test_a_malformed_or_oversized_request(table, body, status):
    with table.phone("Ann").open("POST", "entry", body) as response:
        assert (response.status, "message" in json.loads(response.read())) == (status, True)


def test_only_twenty_entries_in_a_second_and_only_for_that_seat(table, monkeypatch):
    monkeypatch.setattr(door, "monotonic", lambda: 5.0)
    ann = table.phone("Ann")
    assert [ann.enter("1 order P1") for _ in range(21)] == [200] * 20 + [429]
    assert table.phone("Bo").enter("3 order P1") == 200
    monkeypatch.setattr(door, "monotonic", lambda: 6.0)
    assert ann.enter("1 order P1") == 200


@pytest.mark.parametrize(
    ("sent", "answer"),
    [
        ("", b""),
        ("GET /", b""),
        ("POST {}entry HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{{", b" 408"),
        ("\0 junk\r\n\r\n", b" 400"),
    ],
)
def test_a_slow_or_garbled_request_is_cut_off(table, monkeypatch, sent, answer):
    monkeypatch.setattr(door, "PATIENCE", 0.2)
    with connect(table) as connection:
        connection.sendall(sent.format(table.phone("Ann").address.path).encode())
        assert until_closed(connection)[8:12] == answer


def test_connections_are_capped(table, monkeypatch):
    monkeypatch.setattr(door, "MOST_CONNECTIONS", 3)
    monkeypatch.setattr(door, "PATIENCE", 60)
    with ExitStack() as stack:
        *admitted, extra = (stack.enter_context(connect(table)) for _ in range(4))
        assert until_closed(extra) == b""
        admitted[0].sendall(b"GET / HTTP/1.0\r\n\r\n")
        assert b" 404 " in until_closed(admitted[0])


def test_a_port_in_use(table):
    with pytest.raises(Refusal, match=f"Port {table.server.port} is in use"):
        Server(table.phones, LOOPBACK.ip, table.server.port, print)
