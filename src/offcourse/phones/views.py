"""All that each viewer is sent. What is not here cannot reach a phone."""

from typing import Any

from offcourse.phones import flight
from offcourse.phones.dice import roll_view
from offcourse.phones.notices import Notices
from offcourse.phones.own_ship import own_ship
from offcourse.phones.seating import Seating
from offcourse.play.game import Game
from offcourse.play.output.disclosure import Disclosure
from offcourse.play.output.listing import ship_data
from offcourse.play.output.public_view import public_ship, turn_heading
from offcourse.rules.engine.actors import Actor, player_of
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn.score import condition

View = dict[str, Any]


def readiness(game: Game) -> dict[str, bool]:
    """For each player with a ship that can take an order, whether they all have one."""
    ready: dict[str, bool] = {}
    sealed = game.sealed.waiting
    for ship in (ship for ship in game.battle.ships if ship.fighting):
        player = player_of(ship).player or ""
        ready[player] = ready.get(player, True) and (
            ship.id in sealed or bool(ship.turn.order) or ship.turn.moved
        )
    return ready


class Views:
    """Of the battle at one moment."""

    def __init__(self, game: Game, seating: Seating, notices: Notices, deadline: int) -> None:
        self._game, self._seating, self._notices = game, seating, notices
        battle, ready = game.battle, readiness(game)
        self._sealed = game.sealed.waiting
        self._ships = sorted(battle.ships, key=lambda ship: ship.number)
        anybody = Disclosure(battle)
        self._public = {ship.id: self._as_shown(ship, anybody) for ship in self._ships}
        self._shared = {
            "turn": battle.turn,
            "phase": battle.phase,
            "heading": turn_heading(battle),
            "deadline": deadline or None,
            "ready": (sum(ready.values()), len(ready)),
        }

    def joining(self) -> View:
        sides = {player_of(ship).player: ship.side for ship in self._ships}
        seats = [
            {"player": player, "side": sides[player], "taken": seat.taken}
            for player, seat in self._seating.seats.items()
            if player in sides
        ]
        return {"seats": seats}

    def watching(self) -> View:
        return self._shared | {"player": None, "others": list(self._public.values())}

    def seated(self, name: str) -> View:
        game, battle, player = self._game, self._game.battle, Actor(name)
        disclosure = Disclosure(battle, player)
        own = [ship for ship in self._ships if ship.id in disclosure.own]
        sides = {ship.side for ship in own}
        enemies = (
            ship
            for ship in self._ships
            if ship.on_table and ship.id not in disclosure.own and sides != {ship.side}
        )
        return self._shared | {
            "player": name,
            "ships": [self._as_owned(ship) for ship in own],
            "others": [shown for ship, shown in self._public.items() if ship not in disclosure.own],
            "targets": [ship.number for ship in enemies],
            "notices": self._notices.of(player, disclosure),
            "roll": roll_view(player, game),
            "flying": flight.flying(game.board, player),
            "incoming": flight.incoming(game.board, player),
            "queued": [held.told for held in self._seating.queue if held.player == name],
            "own_checks": self._seating.seats[name].own_checks,
        }

    def _as_owned(self, ship: Ship) -> object:
        battle, sealed = self._game.battle, self._sealed.get(ship.id)
        order = sealed.text if sealed else ship.turn.order
        return own_ship(
            ship, battle.rules, battle.side_index(ship.side), order, not self._game.sealed.why_too_late(ship)
        )

    def _as_shown(self, ship: Ship, disclosure: Disclosure) -> View:
        battle, shown = self._game.battle, disclosure.shown(ship)
        if shown == "everything":
            data = {key: value for key, value in ship_data(ship, battle.rules).items() if key != "order"}
            return data | {"summary": public_ship(battle, ship, shown).words}
        named: View = {"number": ship.number, "name": ship.name, "side": ship.side}
        return named if shown == "names" else named | {"condition": condition(ship, battle.rules)}
