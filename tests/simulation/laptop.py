"""The program as the table meets it: the host and its seats on a real file, with no network between."""

import itertools
import json

import msgspec

from offcourse.files.battle.history import History
from offcourse.phones import PhoneHost, requests
from offcourse.play.host import BattleHost, Remarked
from offcourse.play.requests.kinds import QuickEntry
from offcourse.rules.engine.actors import REFEREE
from tests.support import battle, ship

GUNS = "Beam-3, 2x Beam-2, Pulse torpedo (F), Needle (F), EMP-1, Pulser, 2x Fire control, Screen, 2x PDS, FTL, Marines"
RAIDER = (
    f"{GUNS}, Transporter-2, Boarding torpedo (F), Boarding magazine 3, 3x Marines, Minelayer 2, Minesweeper"
)
ORGANS = "4x Generator 8, 2x Stinger, 2x Pod launcher, 2x Spicule, 2x Cortex, Screen node, Womb, FTL"
DECK = (
    "Beam-1, 2x Hangar, Salvo launcher, Magazine 3, Rocket pod, Plasma bolt-2, Wave gun (F), Turret, 2x PDS, ADFC, "
    "Reflex field, Fire control, Marines, 3x Antimatter missile"
)
PLAYERS = ("Ann", "Bo", "Cy")


def opening(**rules):
    """Ann has 1 and 2. Bo has 3 and 4, and Cy 5 and the Sa'Vasku 7. Ship 6 has no player."""
    crews = [("Blue", "Ann")] * 2 + [("Red", "Bo")] * 2 + [("Red", "Cy"), ("Blue", ""), ("Red", "Cy")]
    ships = (
        ship(
            32,
            f"Ship {n}",
            side=side,
            player=player,
            mass=120,
            thrust=4,
            velocity=3 + n,
            course=(2 * n - 1) % 12 + 1,
            systems=fit,
        )
        for n, (side, player), fit in zip(
            itertools.count(1), crews, (RAIDER, DECK, RAIDER, DECK, GUNS, DECK, ORGANS)
        )
    )
    return battle(*ships, **rules)


class Laptop:
    def __init__(self, path, roller, start=None):
        self.path, self.roller, self.told, self._ids = path, roller, [], itertools.count()
        if start:
            History.create(path, start).store.close()
        self._open()

    def _open(self):
        self.host = BattleHost(History.open(self.path), self._hear)
        self.host.settle_in()
        self.phones = PhoneHost(self.host, lambda: self.roller)
        self.phones.listeners.append(self._keep_views)
        self.phones.publish()

    def _hear(self, news):
        if isinstance(news, Remarked):
            self.told.append(news.text)

    def _keep_views(self, published):
        self.views = published.views

    @property
    def game(self):
        return self.host.game

    @property
    def battle(self):
        return self.host.battle

    def close(self):
        self.host.close()

    def restart(self):
        self.close()
        self._open()

    def referee(self, request, real_dice=False):
        try:
            request = QuickEntry(request) if isinstance(request, str) else request
            self.host.submit(REFEREE, request, None if real_dice else self.roller)
        finally:
            self.phones.touch()
            self.phones.publish()

    def secret_of(self, player):
        return self.phones.seating.seats[player].secret

    def state_of(self, player):
        self.phones.look(self.secret_of(player))
        return json.loads(self.views[self.secret_of(player)])

    def message(self, request, real_dice=False):
        """What a phone would send. Sending the same message again is a retry."""
        if isinstance(request, str):
            return requests.Entry(str(next(self._ids)), request, real_dice)
        return requests.Submission(str(next(self._ids)), msgspec.Raw(msgspec.json.encode(request)), real_dice)

    def send(self, player, message):
        return self.phones.answer(self.secret_of(player), message)

    def travels(self):
        """How far the steps that stand have taken each ship, as east + north * j."""
        travels = {}
        for deed in self.game.history.deeds().values():
            for ship_id, shift in deed.moves.items():
                travels[ship_id] = travels.get(ship_id, 0) + complex(*shift)
        return travels
