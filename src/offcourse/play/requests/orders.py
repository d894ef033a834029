"""Sealing orders."""

from offcourse.play.game import Game
from offcourse.rules.engine.actors import Actor
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.dice import Roller
from offcourse.rules.moving.orders import parse_order


@command("seal", lambda order: order.ships or None)
class SealOrder:
    """An order that nobody else sees until the ships move. With no text, it takes theirs back."""

    ships: tuple[ShipId, ...]
    text: str

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        ships = [ship for ship in game.battle.ships if ship.id in self.ships]
        texts = [
            str(parse_order(self.text, ship.vector(game.battle.rules))) if self.text else "" for ship in ships
        ]
        game.sealed.seal(ships, texts)
