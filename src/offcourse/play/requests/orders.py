"""Sealing orders."""

from offcourse.play.game import Game
from offcourse.rules.engine.actors import Actor
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.dice import Roller
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.words import listed
from offcourse.rules.moving.orders import parse_order


@command("seal", lambda order: order.ships or None)
class SealOrder:
    """An order that nobody else sees until the ships move. With no text, it takes theirs back."""

    ships: tuple[ShipId, ...]
    text: str

    def receipt(self, battle: Battle) -> str:
        """It never says what the order is."""
        ships = [ship.title for ship in battle.ships if ship.id in self.ships]
        whose = listed(ships) if len(ships) <= 4 else f"{len(ships)} ships"
        return f"Sealed for {whose}." if self.text else f"No order is sealed for {whose}."

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        ships = [ship for ship in game.battle.ships if ship.id in self.ships]
        texts = [
            str(parse_order(self.text, ship.vector(game.battle.rules))) if self.text else "" for ship in ships
        ]
        game.sealed.seal(ships, texts)
