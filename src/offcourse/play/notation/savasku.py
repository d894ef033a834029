"""The entries for the Sa'Vasku, such as `3 power move 5 attack 12`, `3 regrow` and `22 leech 2`."""

from offcourse.files.readers.values import whole_number
from offcourse.play.notation.lookup import find_system, known_ship, ship_text, system_text
from offcourse.rules.damage.repairs import MOST_PARTIES, broken
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving.orders import parse_share
from offcourse.rules.savasku.growing import GrowDrones, Regrow, worth_regrowing
from offcourse.rules.savasku.leeches import KillLeech, effort_left
from offcourse.rules.savasku.sharing import SharePower


def read(battle: Battle, ship: Ship, words: list[str]) -> Command | None:
    rest = " ".join(words[1:])
    match [word.casefold() for word in words]:
        case ["power", *_]:
            return SharePower(ship.id, parse_share(rest))
        case [verb, *_] if verb == "regrow" or (verb == "repair" and ship.design.is_alive):
            named = (
                find_system(ship, name, battle.rules, broken(ship).__contains__) for name in rest.split(",")
            )
            return Regrow(ship.id, tuple(each.place for each in named) if rest else worth_regrowing(ship))
        case ["drones"] | ["grow", "drones"]:
            return GrowDrones(ship.id)
        case ["leech"]:
            return KillLeech(ship.id, max(1, min(MOST_PARTIES, effort_left(ship, battle.rules))))
        case ["leech", effort]:
            return KillLeech(
                ship.id, whole_number(effort, "The parties or Repair against a leech", 1, MOST_PARTIES)
            )
    return None


def write(command: Command, battle: Battle) -> str | None:
    match command:
        case SharePower(ship, power):
            return f"{ship_text(battle, ship)} power {power}"
        case Regrow(ship, places):
            her = known_ship(battle, ship)
            names = (system_text(her, place, battle.rules, broken(her).__contains__) for place in places)
            return f"{her.number} regrow {', '.join(names)}".strip()
        case GrowDrones(ship):
            return f"{ship_text(battle, ship)} drones"
        case KillLeech(ship, effort):
            return f"{ship_text(battle, ship)} leech {effort}"
    return None
