"""Rocks, mines, meteors, dust, flares and arriving by FTL, each as a row of one table."""

from collections.abc import Callable
from typing import NamedTuple

from offcourse.rules.combat.dice_at_range import beam_dice
from offcourse.rules.combat.rolling_guns import Fired, hits_of, roll_guns
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.failures import fail_system
from offcourse.rules.damage.hull import wreck
from offcourse.rules.damage.volley import take_together, target_of
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.battle import HazardKey
from offcourse.rules.model.equipment import FIRE_CONTROLS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn.reserves import Arrive

SAFE_IN_DUST = 12  # velocity
_MINE_DICE, _VELOCITY_A_METEOR, _RIDES_OUT_A_FLARE = 4, 6, 4


class Hazard(NamedTuple):
    title: str
    rule: str
    befall: Callable[[Action, Ship], list[Hit]]


def needed_to_dodge(ship: Ship) -> int:
    return ship.helm.velocity - ship.thrust * (1 + ship.design.advanced_drive)


def _asteroid(action: Action, ship: Ship) -> list[Hit]:
    needed = needed_to_dodge(ship)
    hint = f"she gets by on {needed} or more" if needed > 1 else "she gets by on any roll"
    if action.dice.face(_roll(ship, "the asteroid", hint=hint)) >= needed:
        action.tell(Happened(ship, "dodges"))
    else:
        action.tell(Happened(action.put(wreck(action, ship)), "crashes"))
    return []


def _mine(action: Action, ship: Ship) -> list[Hit]:
    action.tell(Happened(ship, "mine fires"))
    return _beams(action, ship, "the mine", _MINE_DICE, ship.screen(action.rules))


def _sweep(action: Action, ship: Ship) -> list[Hit]:
    if not ship.working("minesweeper"):
        action.warn(f"{ship.title} has no working minesweeper.")
    if ship.turn.targets:
        action.warn(f"{ship.title} has fired this turn, so she may not sweep.")
    ship = action.put(ship.noting(fired=True))
    face = action.dice.face(_roll(ship, "the sweep", hint="1 it fires, 2 it stays, 3+ it is cleared"))
    if face == 1:
        return _mine(action, ship)
    action.tell(Happened(ship, "mine stays" if face == 2 else "mine swept"))
    return []


def _meteors(action: Action, ship: Ship) -> list[Hit]:
    dice = ship.helm.velocity // _VELOCITY_A_METEOR
    action.tell(Happened(ship, "meteors", dice))
    return [Hit(sum(action.dice.faces(_roll(ship, "the meteors", dice))), "pen")] if dice else []


def _dust(action: Action, ship: Ship) -> list[Hit]:
    action.tell(Happened(ship := action.put(ship.noting(in_dust=True)), "in dust"))
    if ship.helm.velocity <= SAFE_IN_DUST:
        return []
    return _beams(action, ship, "the dust", 1, ship.screen(action.rules, advanced_only=True))


def _flare(action: Action, ship: Ship) -> list[Hit]:
    places, rules = ship.working(*FIRE_CONTROLS, "sensors"), action.rules
    roll = Roll.by(
        ship,
        Purpose.FLARE,
        len(places),
        labels=tuple(ship.fitting(place).system.title(rules) for place in places),
        targets=(8 - _RIDES_OUT_A_FLARE + ship.screen(rules),) * len(places),
        low=True,
        subjects=tuple(Subject(ship.id, place) for place in places),
    )
    failures = action.dice.failures(roll)
    for place, name, failed in zip(places, roll.labels, failures, strict=True):
        if failed:
            fail_system(action, ship.id, place)
            action.tell(Happened(action.ship(ship.id), "flare blinds", subject=name))
    if not any(failures):
        action.tell(Happened(ship, "flare passes"))
    return []


def _arrival(action: Action, ship: Ship) -> list[Hit]:
    """It is her whole move."""
    if not (drives := ship.working("ftl")):
        action.warn(f"{ship.title} has no working FTL drive.")
    if ship.in_reserve and ship.due.turn > action.turn:
        action.warn(f"{ship.title} is not due until turn {ship.due.turn}.")
    if ship.in_reserve:
        Arrive(ship.id).play(action)
    ship = action.put(action.ship(ship.id).noting(moved=True, order="", order_stands=False))
    if any("advanced" in ship.design.systems[place].traits for place in drives):
        action.tell(Happened(ship, "arrives on her point"))
        return []
    direction = action.dice.face(_roll(ship, "the way that she is off", sides=12))
    distance = action.dice.face(_roll(ship, "how far she is off"))
    action.tell(Happened(ship, "arrives off her point", distance, str(direction)))
    return []


def _arrival_too_close(action: Action, ship: Ship) -> list[Hit]:
    damage = action.dice.face(_roll(ship, "arriving too close", hint="a 6 is multiplied by another die"))
    if damage == 6:
        damage *= action.dice.face(_roll(ship, "multiplying the 6"))
    action.tell(Happened(ship, "arrives too close"))
    return [Hit(damage, "hull")]


def _beside_an_arrival(action: Action, ship: Ship) -> list[Hit]:
    return [Hit(sum(action.dice.faces(_roll(ship, "the arrival beside her", 2))), "hull")]


def _roll(ship: Ship, what: str, dice: int = 1, sides: int = 6, hint: str = "") -> Roll:
    roll = Roll.by(ship, Purpose.HAZARD, dice, weapon=what, sides=sides, hint=hint)
    return roll.about(Subject(ship.id, detail=what))


def _beams(action: Action, ship: Ship, what: str, dice: int, screen: int) -> list[Hit]:
    fired = Fired(what, beam_dice(dice, screen, action.rules), Subject(ship.id, detail=what))
    return hits_of(roll_guns(action.dice, ship.title, [fired], ship.id)) or [Hit(0)]


HAZARDS: dict[HazardKey, Hazard] = {
    "meteors": Hazard(
        "Meteors or debris", "A d6 of penetrating damage for each full 6 of velocity.", _meteors
    ),
    "asteroid": Hazard(
        "An asteroid",
        "She is destroyed unless a d6 reaches her velocity less her thrust. Advanced thrust counts twice.",
        _asteroid,
    ),
    "dust": Hazard(
        "Dust or a nebula",
        f"Above velocity {SAFE_IN_DUST}, a beam die that only advanced screens stop. For the rest of this turn, "
        "fire at her or by her needs a 4+, and beams meet one more screen.",
        _dust,
    ),
    "flare": Hazard(
        "A flare", "Each fire control and sensor is lost unless a d6 and her screens make 4.", _flare
    ),
    "mine": Hazard(
        "A mine", "Four beam dice, against her screens, at an enemy that passes within 3 MU.", _mine
    ),
    "sweep": Hazard(
        "Sweeping a mine",
        "For one mine that she passes within 3 MU: on a 1 it fires, on a 2 it stays, and otherwise it is cleared. "
        "She may not fire this turn.",
        _sweep,
    ),
    "ftl": Hazard(
        "Arriving by FTL",
        "Unless her FTL is advanced, she is a d6 off her point, towards a d12 o'clock.",
        _arrival,
    ),
    "ftl close": Hazard(
        "Arriving by FTL within 6 MU of something",
        "A d6 straight to her hull, and a 6 is multiplied by another.",
        _arrival_too_close,
    ),
    "ftl wash": Hazard(
        "Another ship arriving within 6 MU of her", "2d6 straight to her hull.", _beside_an_arrival
    ),
}


@command("hazard", lambda hazard: hazard.ships or None)
class MeetHazard:
    ships: tuple[ShipId, ...]
    hazard: HazardKey
    layer: ShipId | None = None  # of a mine, whose side scores what it does

    def play(self, action: Action) -> None:
        if not self.ships:
            raise Refusal("Say which ships meet it.")
        check = action.afloat if self.hazard == "ftl" else lambda ship: target_of(action, ship)
        layer, blows = None if self.layer is None else action.ship(self.layer), []
        for ship in sorted(map(check, dict.fromkeys(self.ships)), key=lambda ship: ship.number):
            if hits := HAZARDS[self.hazard].befall(action, ship):
                blows.append((ship.id, hits, layer))
        take_together(action, blows)
