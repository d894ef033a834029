"""Writing and sealing orders."""

from offcourse.play.game import Game
from offcourse.rules.engine.actors import Actor
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roller
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import listed
from offcourse.rules.moving.orders import parse_order
from offcourse.rules.moving.plotting import as_meant_for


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
            str(parse_order(as_meant_for(ship, ships[0], self.text), ship.vector(game.battle.rules)))
            if self.text
            else ""
            for ship in ships
        ]
        game.sealed.seal(ships, texts)
        for ship in ships:
            game.drafts.write(ship, "")


@command("draft order", its_ship)
class DraftOrder:
    """What is on a player's order pad. It counts for nothing until it is sealed."""

    ship: ShipId
    text: str

    def carry_out(self, game: Game, actor: Actor, roller: Roller | None) -> None:
        ship = game.viewpoint_of(actor).own_ship(self.ship)
        if reason := game.sealed.why_too_late(game.battle.ship(ship.id)):
            raise Refusal(reason)
        game.drafts.write(ship, limits.short(self.text, "The order"))
