"""How long one player's action takes to reach every phone, through the real window."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from statistics import quantiles

from offcourse.files.battle.history import History
from offcourse.files.fleets import library
from offcourse.phones.seating import Seating
from offcourse.play.host import BattleHost
from offcourse.play.starting import start_battle
from offcourse.rules.engine.actors import REFEREE
from offcourse.rules.model.editions import Rules
from offcourse.rules.setup.roster import ShowSide
from tests.phones.hosting import Phone

ACTIONS = 100


def reaching_ms(home, display, phones):
    """The 95th percentile, until the last phone has the whole of its new state."""
    home.mkdir()
    path = home / "Phones.ocbattle"
    host = BattleHost(start_battle(path, library.ready_battle("convention"), Rules())[0])
    host.submit(REFEREE, ShowSide("Red", "everything"))
    host.close()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (home / "settings.ini").write_text(
        f"[General]\nphones_ip=127.0.0.1\nphones_port={port}\nphones_on={path}\n"
    )
    environment = display.environment | {"OFFCOURSE_HOME": str(home)}
    with (
        subprocess.Popen([sys.executable, "-m", "offcourse", path], env=environment) as window,
        ExitStack() as stack,
    ):
        stack.callback(window.kill)
        while not (seating := Seating.of(History.open(path))):
            time.sleep(0.5)
        seats = {
            name: Phone(f"http://127.0.0.1:{port}/{seat.secret}/") for name, seat in seating.seats.items()
        }
        streams = [
            stack.enter_context(phone.open("GET", "events"))
            for phone in [*seats.values()] * (phones // len(seats))
        ]
        _hear_all(streams)
        times = []
        for n in range(ACTIONS):
            time.sleep(0.1)
            began = time.perf_counter()
            with seats["Red 3"].open(
                "POST", "entry", json.dumps({"id": str(n), "entry": ("27 launch", "27 recover")[n % 2]})
            ) as done:
                assert done.status == 200
            _hear_all(streams)
            times.append((time.perf_counter() - began) * 1000)
    return quantiles(times, n=20)[-1]


def _hear_all(streams):
    for stream in streams:
        next(line for line in stream if line.startswith(b"data: "))
