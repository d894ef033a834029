"""Ramming, as Project Continuum has it. The other editions' versions were not seen."""

from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.volley import attacker_of, take_together, target_of
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.dice import Roll, Subject, failing_faces
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship

USUALLY_OBEYS_ON = 6


@command("ram", lambda ram: [ram.ship] if ram.obeys_on == USUALLY_OBEYS_ON else None)
class Ram:
    ship: ShipId
    target: ShipId
    obeys_on: int = USUALLY_OBEYS_ON  # a scenario may ease it

    def play(self, action: Action) -> None:
        if self.ship == self.target:
            raise Refusal("A ship cannot ram herself.")
        target = target_of(action, self.target)
        ship = attacker_of(action, action.afloat(self.ship).id, target)
        limits.within(self.obeys_on, "The roll on which her crew obeys", 1, 6)
        if ship.turn.rammed:
            action.warn(f"{ship.title} has already tried to ram this turn.")
        ship = action.put(ship.noting(rammed=True))

        def die(whose: Ship, what: str, hint: str = "") -> int:
            roll = Roll.by(whose, Purpose.HAZARD, weapon=what, hint=hint)
            return action.dice.face(roll.about(Subject(whose.id, detail=what)))

        if die(ship, "her crew", f"they obey on {failing_faces(self.obeys_on, low=False)}") < self.obeys_on:
            action.tell(Happened(ship, "will not ram"))
            return
        closing, evading = (
            each.thrust + die(each, "the ram", "it is added to her thrust") for each in (ship, target)
        )
        action.tell(Happened(ship, "rams" if closing > evading else "ram misses", subject=target.title))
        if closing > evading:
            dealt, returned = (
                die(each, "the damage that she deals", "it is multiplied by her hull boxes") * each.hull_left
                for each in (ship, target)
            )
            take_together(action, [(target.id, _hits(dealt), ship), (ship.id, _hits(returned), target)])


def _hits(damage: int) -> list[Hit]:
    return [Hit(min(damage, limits.DAMAGE))]


def chance_to_ram(ram: Ram, ship: Ship, target: Ship) -> float:
    ways = sum(ship.thrust + one > target.thrust + other for one in range(1, 7) for other in range(1, 7))
    return (7 - ram.obeys_on) / 6 * ways / 36
