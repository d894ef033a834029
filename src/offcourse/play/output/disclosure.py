"""What a viewer may see. The players' screen and every phone are given only what passes through here."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from offcourse.files.battle.record import DiceRow, Line, Report
from offcourse.rules.engine.actors import REFEREE, Actor, Forbidden, player_of
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle, Shown
from offcourse.rules.model.design import Design
from offcourse.rules.model.ship import Damage, Ship
from offcourse.rules.turn.objectives import known_to
from offcourse.rules.turn.phases import side_to_fire

_UNKNOWN = Design(hull=limits.HULL)


class Viewpoint(NamedTuple):
    """The battle as one actor sees it. Forms are made from this, and a player's requests are judged on it."""

    battle: Battle
    actor: Actor = REFEREE
    hidden: Collection[int] = ()  # the ships that are blanks in it
    side_to_fire: str | None = None  # which everybody is told, though it follows from hidden sheets

    @property
    def is_the_referee_s(self) -> bool:
        return self.actor == REFEREE

    def own_ship(self, ship_id: int) -> Ship:
        if not (ship := self.battle.find(ship_id)) or not self.actor.owns(ship):
            raise Forbidden(f"{ship.title if ship else 'That'} is not one of your ships.")
        return ship


class Disclosure:
    def __init__(self, battle: Battle, player: Actor | None = None) -> None:
        """With no player, it is what anybody in the room may see."""
        self._battle, self._sides = battle, {side.name: side.shown for side in battle.sides}
        self._player = player
        self.own = {ship.id for ship in battle.ships if player_of(ship) == player}
        self.open = self.own | {
            ship.id for ship in battle.ships if self._sides.get(ship.side) == "everything"
        }

    @property
    def side(self) -> str | None:
        """Whose secrets the viewer may know. A player with ships on several sides knows none."""
        sides = {ship.side for ship in self._battle.ships if ship.id in self.own}
        return sides.pop() if len(sides) == 1 else None

    def shown(self, ship: Ship) -> Shown:
        return "everything" if ship.id in self.open else self._sides.get(ship.side, "names")

    def may_read(self, line: Line) -> bool:
        if line.audience == "referee":  # what attacked a ship would give away the attacker's sheet
            return line.ship in self.own and not line.opens
        return line.audience == "all" or line.ship in self.open

    def may_see(self, dice: DiceRow, report: Report) -> bool:
        about = {line.ship for line in (report.headline, *report.lines)} - {None}
        return dice.public or dice.ship in self.own or about | ({dice.ship} - {None}) <= self.open

    def viewpoint(self) -> Viewpoint:
        """With a blank for each hidden ship, and no order but the viewer's. Nothing worked out from it can leak."""
        known = known_to(self.side, self._battle)
        seen = replace(known, ships=tuple(map(self._as_seen, self._battle.ships)), banked=())
        hidden = {ship.id for ship in seen.ships} - self.open
        to_fire = side_to_fire(self._battle) if seen.phase == "fire" else None
        return Viewpoint(seen, self._player or Actor(""), hidden, to_fire)

    def _as_seen(self, ship: Ship) -> Ship:
        if ship.id in self.open:
            return ship if ship.id in self.own else ship.noting(order="", order_stands=False)
        # Whether the model is still on the table is no secret.
        damage = Damage(hull=_UNKNOWN.hull * ship.destroyed)
        return Ship(
            ship.name,
            _UNKNOWN,
            ship.id,
            ship.number,
            ship.side,
            ship.player,
            damage=damage,
            fate=ship.fate,
            captor=ship.captor,
        )
