"""How far each player has got with this turn's orders, and where they write them."""

from typing import Literal, NamedTuple

from offcourse.play.game import Game
from offcourse.rules.engine.actors import player_of
from offcourse.rules.model.ship import Ship


class OrderWriter(NamedTuple):
    player: str
    ships: list[Ship]  # that can take an order
    ready: int  # how many of them have one, or have moved
    where: Literal["laptop", "phone", "paper"]

    @property
    def is_ready(self) -> bool:
        return self.ready == len(self.ships)

    @property
    def wants_the_laptop(self) -> bool:
        return self.where == "laptop" and not self.is_ready

    @property
    def told(self) -> str:
        if self.where == "paper":
            return "On paper"
        count = "✓ Sealed" if self.is_ready else f"{self.ready} of {len(self.ships)} sealed"
        return f"On a phone: {count}" if self.where == "phone" else count if self.ready else "Not yet"


def order_writers(game: Game) -> list[OrderWriter]:
    """A player is taken to be on paper if their orders were given openly, in this turn or the last."""
    fleets: dict[str, list[Ship]] = {}
    for ship in sorted(game.battle.ships, key=lambda ship: ship.number):
        if ship.fighting:
            fleets.setdefault(player_of(ship).player or "", []).append(ship)
    return [_writer(player, ships, game) for player, ships in fleets.items()]


def _writer(player: str, ships: list[Ship], game: Game) -> OrderWriter:
    ready = sum(ship.id in game.sealed.waiting or bool(ship.turn.order) or ship.turn.moved for ship in ships)
    if player in game.to_do.seats_in_use:
        return OrderWriter(player, ships, ready, "phone")
    were_open = any(ship.turn.order or ship.turn.had_an_order for ship in ships)
    is_on_paper = were_open and game.sealed.lately.isdisjoint(ship.id for ship in ships)
    return OrderWriter(player, ships, ready, "paper" if is_on_paper else "laptop")
