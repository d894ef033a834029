"""Quick entry: one grammar for the window's entry line and `offcourse do`."""

from typing import Literal

from offcourse.files.readers.values import clean, whole_number
from offcourse.play.notation import attacks, sorties
from offcourse.play.notation.hand_values import set_by_hand
from offcourse.play.notation.lookup import find_system, first_reading, folded, without_wrecks
from offcourse.play.notation.steps import correction_in
from offcourse.rules.combat import fighters
from offcourse.rules.combat.ammunition import UseSystem
from offcourse.rules.combat.ordnance import Burst
from offcourse.rules.combat.special_effects import ChargeWaveGun, SpendEmp
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.damage.repairs import MOST_PARTIES, Job, Repair, broken, suggest
from offcourse.rules.damage.volley import FinishRow
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Award, Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Fate, Ship
from offcourse.rules.model.words import listed
from offcourse.rules.moving.movement import GiveOrder, MoveShips, RevealOrders
from offcourse.rules.setup.by_hand import SetFlag, SetSystem
from offcourse.rules.setup.roster import RemoveShips, Together
from offcourse.rules.turn import turns
from offcourse.rules.turn.departures import JumpTooClose, SetFate
from offcourse.rules.turn.ending import AwardPoints, EndBattle, SetLastTurn
from offcourse.rules.turn.upkeep import DumpCore

Entry = Command | Literal["undo", "redo"]

_FATES: dict[str, Fate] = {
    "leave": "left",
    "jump": "jumped",
    "surrender": "surrendered",
    "abandon": "abandoned",
    "return": "",
}


def parse_entry(text: str, battle: Battle) -> Entry:
    words = clean(limits.short(text, "The entry", 2 * limits.NAME)).split()
    if not words:
        raise Refusal("The entry is empty. A hit looks like 3 7: base number, space, damage.")
    if entry := correction_in(words) or _for_the_battle(battle, [word.casefold() for word in words]):
        return entry
    return first_reading(battle, words, lambda ships, rest: _for_ships(battle, ships, rest))


def _for_ships(battle: Battle, ships: list[Ship], rest: list[str]) -> Command:
    match [word.casefold() for word in rest]:
        case ["order" | "o", *_]:
            return GiveOrder(without_wrecks(ships), " ".join(rest[1:]))
        case ["set", field, *_]:
            return Together(tuple(set_by_hand(ship, field, " ".join(rest[2:])) for ship in ships))
        case ["set"]:
            raise Refusal("Say what to set, as in 3 set course 4.")
        case ["move"]:
            return MoveShips(without_wrecks(ships))
        case ["remove"]:
            return RemoveShips(tuple(ship.id for ship in ships))
        case ["repair"]:
            return _repairs(battle, ships)
        case ["restore", "all"]:
            return _restore_all(ships)
    if len(ships) > 1:
        raise Refusal(
            "Several ships at once can take order, set, move, repair, restore all and remove. A hit looks like 3 7."
        )
    return _for_one_ship(battle, ships[0], rest)


def _for_the_battle(battle: Battle, words: list[str]) -> Entry | None:
    match words:
        case ["undo"]:
            return "undo"
        case ["redo"]:
            return "redo"
        case ["next"] | ["next", "phase"]:
            return turns.NextPhase()
        case ["next", "turn"]:
            return turns.NextTurn()
        case ["phase", name] if name.isalpha():
            return turns.GoToPhase(name)
        case ["move"]:
            return MoveShips()
        case ["reveal"]:
            return RevealOrders()
        case ["check"]:
            return RollChecks()
        case ["repair"]:
            return _repairs(battle, list(battle.ships))
        case ["end", "battle"]:
            return EndBattle()
        case ["last", "turn", turn]:
            return SetLastTurn(0 if turn == "none" else limits.whole(turn, "The last turn", 0, limits.TURNS))
        case ["award", *name, points] if name and points.lstrip("+-").isdecimal() and not name[0].isdigit():
            amount = limits.whole(points.removeprefix("+"), "The points", -limits.POINTS, limits.POINTS)
            return AwardPoints(Award(_side(battle, name), amount))
        case ["initiative"]:
            return turns.Initiative()
        case ["initiative", *name] if not name[0].isdigit():
            return turns.Initiative(_side(battle, name))
    return None


def _side(battle: Battle, words: list[str]) -> str:
    """By the start of its name. Anything else is left for the rule to refuse."""
    start = folded(" ".join(words))
    sides = [side.name for side in battle.sides_in_play if folded(side.name).startswith(start)]
    sides = [side for side in sides if folded(side) == start] or sides
    return sides[0] if len(sides) == 1 else " ".join(words)


def _repairs(battle: Battle, ships: list[Ship]) -> Repair:
    ships = sorted(ships, key=lambda ship: ship.number)
    return Repair(tuple(job for ship in ships for job in suggest(ship, battle.rules)))


def _job(battle: Battle, ship: Ship, text: str) -> Job:
    """`drive with 2`, or with one party if it does not say."""
    name, _, parties = text.casefold().partition(" with ")
    place = find_system(ship, name, battle.rules, broken(ship).__contains__).place
    return Job(ship.id, place, whole_number(parties or "1", "The parties on one job", 1, MOST_PARTIES))


def _restore_all(ships: list[Ship]) -> Together:
    restoring = [
        SetSystem(ship.id, place, "working")
        for ship in ships
        for place, _, _ in broken(ship)
        if not ship.destroyed
    ]
    if not restoring:
        raise Refusal(f"{listed(ship.title for ship in ships[:5])}: there is no system that can be restored.")
    return Together(tuple(restoring))


def _for_one_ship(battle: Battle, ship: Ship, words: list[str]) -> Command:
    rest, rules = " ".join(words[1:]), battle.rules
    match [word.casefold() for word in words]:
        case ["fire" | "f", *_]:
            return attacks.fire(battle, ship, words[1:])
        case [kind, *_] if kind in sorties.WARHEADS:
            return sorties.ordnance(battle, ship, sorties.WARHEADS[kind], words[1:])
        case ["blast", dice]:
            return Burst(ship.id, "antimatter", whole_number(dice, "A blast's dice", 1, limits.WEAPON_CLASS))
        case ["emp", _, *_]:
            systems = (find_system(ship, name, rules, lambda each: each.live) for name in rest.split(","))
            return SpendEmp(ship.id, tuple(system.place for system in systems))
        case ["repair", _, *_]:
            return Repair(tuple(_job(battle, ship, text) for text in rest.split(",")))
        case ["charge"]:
            return ChargeWaveGun(ship.id)
        case ["row", row]:
            return FinishRow(ship.id, whole_number(row, "The row", 1, limits.ROWS))
        case ["row"]:
            raise Refusal(f"Say which hull row has just been finished, as in {ship.number} row 1.")
        case ["fired"]:
            return SetFlag(ship.id, "fired", True)
        case ["check"]:
            return RollChecks(ship.id)
        case ["lose", _, *_]:
            place = find_system(ship, rest, rules, lambda each: each.live).place
            return SetSystem(ship.id, place, ship.state_after_failure(place))
        case ["restore", _, *_]:
            return SetSystem(
                ship.id, find_system(ship, rest, rules, lambda each: each.state != "working").place, "working"
            )
        case ["use", _, *_]:
            fitting = find_system(
                ship, rest, rules, lambda each: each.live and each.place not in ship.turn.used
            )
            return UseSystem(ship.id, fitting.place)
        case ["launch", *groups]:
            return fighters.Launch(ship.id, tuple(map(attacks.group_number, groups)))
        case ["recover", *groups]:
            return fighters.Recover(ship.id, tuple(map(attacks.group_number, groups)))
        case ["group", group, *order]:
            return sorties.for_groups(battle, ship, group, order)
        case ["jump", "close"]:
            return JumpTooClose(ship.id)
        case ["dump"] | ["dump", "core"]:
            return DumpCore(ship.id)
        case [verb] if verb in _FATES:
            return SetFate(ship.id, _FATES[verb])
    return attacks.volley(battle, ship, words)
