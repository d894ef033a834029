"""The entries that begin with a ship, or with several. The other modules read most of what can follow."""

from offcourse.files.readers.values import whole_number
from offcourse.play.notation import (
    attacks,
    boarding,
    briefings,
    flyers,
    hand_values,
    hazards,
    repairs,
    savasku,
    sorties,
    systems,
)
from offcourse.play.notation.lookup import ship_text, ships_text, without_wrecks
from offcourse.play.requests.board import AimSeveral
from offcourse.play.requests.orders import SealOrder
from offcourse.rules.combat.flight import fighters
from offcourse.rules.combat.flight.ordnance import Burst
from offcourse.rules.combat.special_effects import ChargeWaveGun
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.damage.volley import FinishRow
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.together import together
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving.movement import GiveOrder, MoveShips
from offcourse.rules.setup.roster import RemoveShips
from offcourse.rules.turn.departures import JumpTooClose
from offcourse.rules.turn.upkeep import DumpCore


def read(battle: Battle, ships: list[Ship], words: list[str]) -> Command | AimSeveral | SealOrder:
    """`words` follow the ships."""
    match [word.casefold() for word in words]:
        case ["order" | "o", *_]:
            return GiveOrder(without_wrecks(ships), " ".join(words[1:]))
        case ["seal", *_]:
            return SealOrder(without_wrecks(ships), " ".join(words[1:]))
        case ["move"]:
            return MoveShips(without_wrecks(ships))
        case ["remove"]:
            return RemoveShips(tuple(ship.id for ship in ships))
        case ["repair"] if len(ships) > 1 or not ships[0].design.is_alive:
            return repairs.as_suggested(battle, ships)
        case ["restore", "all"]:
            return systems.restore_all(ships)
    if hazard := hazards.read(battle, ships, words):
        return hazard
    if settings := [each for ship in ships if (each := hand_values.read(battle, ship, words))]:
        return together(settings)
    if len(ships) > 1:
        raise Refusal(
            "Several ships at once can take order, seal, set, move, repair, restore all, remove and a hazard. "
            "A hit looks like 3 7."
        )
    one = ships[0]
    return (
        briefings.read_for_a_ship(one, words)
        or boarding.read(battle, one, words)
        or savasku.read(battle, one, words)
        or systems.read(battle, one, words)
        or _for_one_ship(battle, one, words)
    )


def write(command: Command, battle: Battle) -> str | None:
    match command:
        case GiveOrder(ships, text):
            return f"{ships_text(battle, ships)} order {text}".strip()
        case MoveShips(tuple(ships)):
            return f"{ships_text(battle, ships)} move"
        case RemoveShips(ships):
            return f"{ships_text(battle, ships)} remove"
        case ChargeWaveGun(ship):
            return f"{ship_text(battle, ship)} charge"
        case RollChecks(int(ship)):
            return f"{ship_text(battle, ship)} check"
        case JumpTooClose(ship):
            return f"{ship_text(battle, ship)} jump close"
        case DumpCore(ship):
            return f"{ship_text(battle, ship)} dump core"
    return None


def _for_one_ship(battle: Battle, ship: Ship, words: list[str]) -> Command | AimSeveral:
    match [word.casefold() for word in words]:
        case ["fire" | "f", *_]:
            return attacks.fire(battle, ship, words[1:])
        case [kind, *_] if kind in sorties.WARHEADS:
            return sorties.ordnance(battle, ship, sorties.WARHEADS[kind], words[1:])
        case ["blast", dice]:
            return Burst(ship.id, "antimatter", whole_number(dice, "A blast's dice", 1, limits.WEAPON_CLASS))
        case ["repair", _, *_]:
            return repairs.read(battle, ship, " ".join(words[1:]))
        case ["charge"]:
            return ChargeWaveGun(ship.id)
        case ["row", row]:
            return FinishRow(ship.id, whole_number(row, "The row", 1, limits.ROWS))
        case ["row"]:
            raise Refusal(f"Say which hull row has just been finished, as in {ship.number} row 1.")
        case ["check"]:
            return RollChecks(ship.id)
        case ["launch", *groups]:
            return fighters.Launch(ship.id, tuple(map(attacks.group_number, groups)) or None)
        case ["recover", *groups]:
            return fighters.Recover(ship.id, tuple(map(attacks.group_number, groups)) or None)
        case ["group" | "marker" as kind, numbers, "target", *_]:
            return flyers.aim(battle, flyers.flyers_of(ship, kind, numbers), words[3:])
        case ["marker", *_]:
            raise Refusal(f"A marker takes a target, as in {ship.number} marker 1 target 22.")
        case ["group", group, *order]:
            return sorties.for_groups(battle, ship, group, order)
        case ["jump", "close"]:
            return JumpTooClose(ship.id)
        case ["dump"] | ["dump", "core"]:
            return DumpCore(ship.id)
    return attacks.volley(battle, ship, words)
