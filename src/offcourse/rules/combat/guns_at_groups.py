"""A ship's guns firing at a fighter group."""

from offcourse.rules.combat.ammunition import discharge
from offcourse.rules.combat.fighters import flight_of
from offcourse.rules.combat.fire import Fire
from offcourse.rules.combat.shots.rows import ON_A_SIX, modified
from offcourse.rules.combat.sorties import lose_fighters
from offcourse.rules.damage.volley import attacker_of, mark_fired
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.design import Design
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import tallied

OPEN_SPACE = Ship("a fighter group", Design(hull=1))  # no carrier's field hides its fighters


@command("guns at group", its_ship)
class GunsAtGroup:
    """One die for each gun that bears and reaches, and a 6 kills a fighter."""

    ship: ShipId
    carrier: ShipId
    group: int
    range: float
    arc: str
    guns: tuple[int, ...] | None = None  # None for every reusable gun that can fire

    def play(self, action: Action) -> None:
        carrier = action.ship(self.carrier)
        ship, flight = attacker_of(action, self.ship, carrier), flight_of(carrier, self.group)
        guns = Fire(ship.id, carrier.id, self.range, self.arc, self.guns).chosen(
            ship, OPEN_SPACE, action.rules
        )
        name = f"group {self.group + 1} of {carrier.title}"
        if flight.berth is not None or self.group in carrier.turn.fought:
            action.warn(f"Guns fire only at a group that is out and has not fought, which {name} is not.")
        if len(ship.turn.targets) >= ship.targets_allowed:
            action.warn(f"{ship.title} has no fire control free.")
        scores = modified(ON_A_SIX, carrier.design.groups[self.group].is_("light"))
        firing = [] if self.group in carrier.turn.evading else guns
        subjects = tuple(Subject(ship.id, gun.place) for gun in firing)
        roll = Roll.by(
            ship, Purpose.GUNS_AT_FIGHTERS, len(firing), subjects=subjects, scores_on=scores.index(1) + 1
        )
        kills = sum(scores[face - 1] for face in action.dice.faces(roll))
        for gun in guns:
            ship = discharge(action, ship, gun.place)
        spare = ship.targets_allowed > len(ship.turn.targets) + 1 and bool(ship.guns_left)
        ship = mark_fired(action, ship, carrier, splitting=spare)
        evaded = "" if firing else ", which evades"
        action.tell(
            Happened(
                ship, "fires at fighters", kills, f"{tallied(g.system.name for g in guns)} at {name}{evaded}"
            )
        )
        lose_fighters(action, carrier.id, self.group, kills)
