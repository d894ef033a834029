"""A battle served on loopback, and phones that speak its protocol."""

import http.client
import itertools
import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from offcourse.files.battle.history import History
from offcourse.phones import LOOPBACK, PhoneHost, Server
from offcourse.play.host import BattleHost
from offcourse.play.requests.kinds import QuickEntry
from offcourse.play.rollers import ListedDice
from offcourse.rules.engine.actors import REFEREE


class Phone:
    _ids = itertools.count()

    def __init__(self, url):
        self.url, self.address = url, urlsplit(url)

    def open(self, method, name, body=None):
        connection = http.client.HTTPConnection(self.address.hostname, self.address.port, timeout=20)
        connection.request(method, self.address.path + name, body, {"Connection": "close"})
        return connection.getresponse()

    def get(self, name):
        with self.open("GET", name) as response:
            return response.status, response.read()

    def post(self, name, **fields):
        with self.open("POST", name, json.dumps({"id": str(next(self._ids))} | fields)) as response:
            return response.status, json.loads(response.read())

    def enter(self, entry, **fields):
        return self.post("entry", entry=entry, **fields)[0]

    def send(self, command, own_dice=False, **changes):
        """A command that a form has offered, with any of its fields changed."""
        return self.post("command", command=command | changes, own_dice=own_dice)[0]

    def form(self, name, **choices):
        return self.post(f"{name}-form", **choices)[1]

    def give(self, **dice):
        return self.send(self.state["roll"]["give"], **dice)

    @property
    def state(self):
        status, body = self.get("state")
        assert status == 200
        return json.loads(body)

    def events(self):
        with self.open("GET", "events") as stream:
            yield from (json.loads(line[6:]) for line in stream if line.startswith(b"data: "))


class Hosting:
    """The host lives on a thread of its own, as it does in the window."""

    def __init__(self, path):
        self.path, self.roller = path, ListedDice("")
        self._thread = ThreadPoolExecutor(1)
        self.on_the_host(self._open)

    def _open(self, port=0):
        self.host = BattleHost(History.open(self.path))
        self.phones = PhoneHost(self.host, lambda: self.roller)
        self.server = Server(self.phones, LOOPBACK.ip, port, self._thread.submit)

    def on_the_host(self, job, *arguments):
        return self._thread.submit(job, *arguments).result()

    def phone(self, player):
        seating = self.phones.seating
        return Phone(
            self.server.url(
                seating.seats[player].secret if player in seating.seats else getattr(seating, player)
            )
        )

    def will_roll(self, faces):
        self.roller = ListedDice(faces)

    def referee(self, *requests, dice=""):
        """With None for dice, the referee rolls real ones."""

        def play(roller):
            for each in requests:
                self.host.submit(REFEREE, QuickEntry(each) if isinstance(each, str) else each, roller)
            self.host.wait_for_the_disk()
            self.phones.touch()
            self.phones.publish()

        self.on_the_host(play, None if dice is None else ListedDice(dice))

    def say(self, yes):
        self.on_the_host(lambda: self.phones.questions[0].answer(yes))
        self.referee()

    def ship(self, number):
        return next(ship for ship in self.host.battle.ships if ship.number == number)

    def restart(self):
        self.on_the_host(self.server.stop)
        self.on_the_host(self.host.close)
        self.on_the_host(self._open, self.server.port)

    def close(self):
        self.on_the_host(self.server.stop)
        self.on_the_host(self.host.close)
        self._thread.shutdown()
