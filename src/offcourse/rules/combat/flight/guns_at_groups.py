"""A ship's guns firing at a fighter group."""

from offcourse.rules.combat.ammunition import discharge
from offcourse.rules.combat.bearing_guns import Gun
from offcourse.rules.combat.book_weapons import weapon_for
from offcourse.rules.combat.dice_at_range import Shot
from offcourse.rules.combat.fire import Fire
from offcourse.rules.combat.flight import gunboats
from offcourse.rules.combat.flight.fighters import flight_of
from offcourse.rules.combat.flight.quarry import KillDie, kills_by
from offcourse.rules.combat.flight.sorties import lose_fighters
from offcourse.rules.combat.shots.aimed import KGun, Leech, Needle, Torpedo
from offcourse.rules.combat.shots.beams import BeamDice, Fusion
from offcourse.rules.combat.shots.blasts import Blast
from offcourse.rules.combat.shots.hit_dice import HitDice, Penetrators
from offcourse.rules.combat.shots.rows import ON_A_SIX, modified
from offcourse.rules.damage.volley import attacker_of, mark_fired
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import Design, Group
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import tallied
from offcourse.rules.savasku.sharing import draw_attack

OPEN_SPACE = Ship("a fighter group", Design(hull=1))  # no carrier's field hides its fighters
_FROM_SHIP_FIRE_ON = ("fire", "boarding", "repairs")


def rolls_as_usual(gun: Gun, group: Group, battle: Battle) -> bool:
    """What strikes a whole strip does, and so does any gun at gunboats until the Fire phase. Each hit kills."""
    weapon = weapon_for(gun.system, battle.rules)
    at_gunboats = group.is_("gunboat") and battle.phase not in _FROM_SHIP_FIRE_ON
    return weapon is not None and (weapon.area or at_gunboats)


@command("guns at group", its_ship)
class GunsAtGroup:
    """One die for each gun that bears and reaches, and a 6 kills a fighter. `rolls_as_usual` has the exceptions."""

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
        if any(gun.system.kind == "pod" for gun in guns):
            raise Refusal("Against fighters a pod launcher is point defence, and fires as a scattergun.")
        guns = [gun.with_dice(1) for gun in guns]
        name = f"group {self.group + 1} of {carrier.title}"
        if flight.berth is not None or self.group in carrier.turn.fought:
            action.warn(f"Guns fire only at a group that is out and has not fought, which {name} is not.")
        if len(ship.turn.targets) >= ship.targets_allowed:
            action.warn(f"{ship.title} has no fire control free.")
        design = carrier.design.groups[self.group]
        firing = [] if self.group in carrier.turn.evading else guns
        usual = [gun for gun in firing if rolls_as_usual(gun, design, action.battle)]
        kills = _kills(action, ship, [gun for gun in firing if gun not in usual], usual, design)
        for gun in guns:
            ship = draw_attack(action, discharge(action, ship, gun.place), gun.power)
        spare = ship.targets_allowed > len(ship.turn.targets) + 1 and bool(ship.guns_left)
        ship = mark_fired(action, ship, carrier, splitting=spare)
        evaded = "" if firing else ", which evades"
        action.tell(
            Happened(
                ship, "fires at fighters", kills, f"{tallied(g.system.name for g in guns)} at {name}{evaded}"
            )
        )
        lose_fighters(action, carrier.id, self.group, kills)


def _kills(action: Action, ship: Ship, single: list[Gun], usual: list[Gun], group: Group) -> int:
    """A natural 6 still kills a heavy gunboat, which could otherwise not be hurt."""
    by = gunboats.modifier_against(group) if group.is_("gunboat") else group.is_("light")
    roll = Roll.by(ship, Purpose.GUNS_AT_FIGHTERS, len(single))
    subjects = tuple(Subject(ship.id, gun.place) for gun in single)
    kills = kills_by(action, roll._replace(subjects=subjects), KillDie(modified(ON_A_SIX, max(0, by))))
    for gun in usual:
        dice, (first, again) = dice_to_hit(gun.shot) if gun.shot else (0, KillDie(ON_A_SIX))
        roll = Roll.by(ship, Purpose.GUN, dice, weapon=gun.system.name).about(Subject(ship.id, gun.place))
        kills += kills_by(action, roll, KillDie(modified(first, by), again and modified(again, by)))
    return kills


def dice_to_hit(shot: Shot) -> tuple[int, KillDie]:
    """How many, and the hits that each scores."""
    match shot:
        case BeamDice() | HitDice():
            return shot.dice, KillDie(shot.scores.first, shot.scores.again if shot.rerolls else None)
        case Torpedo(needs) | KGun(needs) | Fusion(needs) | Leech(needs):
            return 1, KillDie(tuple(int(face >= needs) for face in range(1, 7)))
        case Needle(needs, dice):
            return dice, KillDie(tuple(int(face >= needs) for face in range(1, 7)))
        case Penetrators(_, scores, dice) | Blast(dice, scores):
            return dice, KillDie(scores)
