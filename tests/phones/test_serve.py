"""`offcourse serve`, as a process of its own."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager

from offcourse.files.battle.history import History
from offcourse.play import scripting
from tests.phones.conftest import fleets
from tests.phones.hosting import Phone
from tests.support import battle

# It ends the program at any attempt to call out. Windows makes its own socket pairs by connecting.
WATCHED = """
import os, sys
calling = ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname")
if sys.platform != "win32":
    sys.addaudithook(lambda event, _: event in calling and os._exit(9))
from offcourse.cli import main
sys.exit(main())
"""


@contextmanager
def serving(path):
    command = [sys.executable, "-c", WATCHED, "serve", path]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        try:
            yield json.loads(process.stdout.readline()), process
        finally:
            process.kill()


def test_seats_orders_and_answers_survive_a_kill_and_do_is_picked_up(battle_path):
    History.create(battle_path, battle(*fleets()))
    with serving(battle_path) as (urls, _):
        assert list(urls["seats"]) == ["Ann", "Bo", "Cy"]
        assert all(
            re.fullmatch(r"http://127.0.0.1:\d+/[0-9a-f]{32}/", url) for url in (urls["join"], urls["watch"])
        )
        ann = Phone(urls["seats"]["Ann"])
        first = ann.post("entry", id="a", entry="1 order P1")
        ann.enter("1 order S2")
    with serving(battle_path) as (urls, _):
        again = Phone(urls["seats"]["Ann"])
        assert (again.address.path, again.post("entry", id="a", entry="1 order P1")) == (
            ann.address.path,
            first,
        )
        events = again.events()
        assert next(events)["ships"][0]["order"] == "S2"
        scripting.do(battle_path, ["move"], None)
        assert next(events)["ships"][0]["facing"] == 2


def test_a_phone_is_let_in_from_the_keyboard(battle_path):
    History.create(battle_path, battle(*fleets()))
    with serving(battle_path) as (urls, process):
        door = Phone(urls["join"])
        asked = door.post("join", player="Bo")[1]
        assert f"showing {asked['code']} asks to join as Bo" in process.stderr.readline().decode()
        process.stdin.write(b"\n")
        process.stdin.flush()
        answers = (
            time.sleep(0.05) or door.post("wait", ticket=asked["ticket"])[1]["seat"] for _ in range(400)
        )
        assert next(filter(None, answers)) in urls["seats"]["Bo"]
