"""Systems that hurt their own ship when they fail."""

from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import take_volley
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import command
from offcourse.rules.engine.dice import Purpose, Roll
from offcourse.rules.engine.events import Happened


@command("explosion", rolls=True)
class Explosion:
    """An antimatter missile in its rack, or the charge of a wave gun."""

    ship: int
    place: int

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        system = ship.fitting(self.place).system
        if ship.destroyed:
            return
        if system.kind == "wave":
            damage = ship.damage.charge
            action.tell(Happened(action.put(ship.marked(charge=0)), "wave gun bursts", damage))
        else:
            damage = action.dice.face(Roll.by(ship, Purpose.DAMAGE, weapon=system.name))
            action.tell(Happened(ship, "antimatter explodes", damage))
        take_volley(action, ship.id, [Hit(damage, "hull")])
