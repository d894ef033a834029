"""How long one player's action takes to reach every phone, through the real window."""

import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from statistics import quantiles

from offcourse.files.battle.history import History
from offcourse.phones.seating import Seating
from offcourse.play.host import BattleHost
from offcourse.play.requests.kinds import QuickEntry
from offcourse.play.rollers import program_dice
from offcourse.play.starting import start_battle
from offcourse.rules.engine.actors import REFEREE
from offcourse.rules.model.editions import Rules
from offcourse.rules.setup.roster import ShowSide
from tests.phones.hosting import Phone
from tests.support import convention_fleets

ACTIONS = 100


def reaching_ms(home, display, phones):
    """The 95th percentile, until the last phone has the whole of its new state."""
    home.mkdir()
    path = home / "Phones.ocbattle"
    host = BattleHost(start_battle(path, convention_fleets(), Rules())[0])
    host.submit(REFEREE, ShowSide("Red", "everything"))
    ships = [ship.number for ship in host.battle.ships]
    for entry in ("move", *(f"{n} 1" for n in ships), "next turn") * 3:  # so that there is news to send
        host.submit(REFEREE, QuickEntry(entry), program_dice(1))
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
        times, player = [], seats["Red 3"]
        for _ in range(ACTIONS):
            offer = player.state["take_back"]
            time.sleep(0.1)
            began = time.perf_counter()
            assert (player.send(offer["command"]) if offer else player.enter("27 launch")) == 200
            _hear_all(streams)
            times.append((time.perf_counter() - began) * 1000)
    return quantiles(times, n=20)[-1]


def _hear_all(streams):
    for stream in streams:
        next(line for line in stream if line.startswith(b"data: "))
