"""What a viewer may see. The players' screen and every phone are given only what passes through here."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from offcourse.files.battle.record import DiceRow, Line, Report
from offcourse.play.output.secrets import known_to
from offcourse.rules.engine.actors import REFEREE, Actor, Forbidden, player_of
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle, Shown
from offcourse.rules.model.design import Design
from offcourse.rules.model.marks import Damage
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.this_turn import ThisTurn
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
        self._whole, self._sides = battle, {side.name: side.shown for side in battle.sides}
        self._player = player
        own = [ship for ship in battle.ships if player_of(ship) == player]
        sides = {ship.side for ship in own}
        self.own = {ship.id for ship in own}
        # Whose secrets the viewer may know. A player with ships on several sides knows only those ships.
        self.side = sides.pop() if len(sides) == 1 else None
        self.battle = known_to(self.side, battle, self.own)
        team = battle.team_of(self.side) if self.side else []
        self.bogeys = {
            ship.id
            for ship in self.battle.ships
            if ship.hidden and ship.side not in team and not battle.ended
        } - self.own
        self._unseen = {ship.id for ship in battle.ships} - {ship.id for ship in self.battle.ships}
        shown_whole = {ship.id for ship in self.battle.ships if self._sides.get(ship.side) == "everything"}
        self.open = self.own | shown_whole - self.bogeys

    def shown(self, ship: Ship) -> Shown:
        if ship.id in self.bogeys:
            return "names"
        return "everything" if ship.id in self.open else self._sides.get(ship.side, "names")

    def without_the_unseen(self, report: Report) -> Report:
        """As if other teams' reserves were not in the battle."""
        if not (unseen := self._unseen):
            return report
        return structs.replace(
            report,
            headline=Line("", audience="referee") if report.headline.ship in unseen else report.headline,
            lines=tuple(line for line in report.lines if line.ship not in unseen),
            dice=tuple(row for row in report.dice if row.ship not in unseen),
            blows=tuple(blow for blow in report.blows if blow.target_id not in unseen),
        )

    def may_read(self, line: Line) -> bool:
        if line.audience == "referee":  # what attacked a ship would give away the attacker's sheet
            return line.ship in self.own and not line.opens
        return line.audience == "all" or line.ship in self.open

    def may_see(self, dice: DiceRow, report: Report) -> bool:
        about = {line.ship for line in (report.headline, *report.lines)} - {None}
        return dice.public or dice.ship in self.own or about | ({dice.ship} - {None}) <= self.open

    def viewpoint(self) -> Viewpoint:
        """With a blank for each hidden ship, and no order but the viewer's. Nothing worked out from it can leak."""
        seen = replace(self.battle, ships=tuple(map(self._as_seen, self.battle.ships)), banked=())
        hidden = {ship.id for ship in seen.ships} - self.open
        to_fire = side_to_fire(self._whole) if seen.phase == "fire" else None
        return Viewpoint(seen, self._player or Actor(""), hidden, to_fire)

    def _as_seen(self, ship: Ship) -> Ship:
        if ship.id in self.open:
            return ship if ship.id in self.own else ship.noting(order="", order_stands=False)
        # Whether the model is still on the table, and how it travels, are no secret.
        damage = Damage(hull=_UNKNOWN.hull * ship.destroyed)
        return Ship(
            ship.name,
            _UNKNOWN,
            ship.id,
            ship.number,
            ship.side,
            ship.player,
            helm=ship.helm,
            damage=damage,
            turn=ThisTurn(in_dust=ship.turn.in_dust, fought_boarders=ship.turn.fought_boarders),
            boarders=tuple(each for each in ship.boarders if each.ship in self.own),
            fate=ship.fate,
            captor=ship.captor,
        )
