"""What repair parties can work on, and which is most urgent."""

from offcourse.rules.editions import Rules
from offcourse.rules.ship import BRIDGE, LIFE_SUPPORT, POWER_CORE, Fitting, Ship


def broken(ship: Ship) -> list[Fitting]:
    """Systems that a repair would help, the most urgent first."""
    fittings = map(ship.fitting, _mendable(ship))
    return sorted(fittings, key=lambda fitting: (_urgency(ship, fitting), fitting.place))


def _mendable(ship: Ship) -> set[int]:
    return {*ship.damage.lost, *ship.damage.damaged} - {*ship.damage.wrecked}


def can_repair(ship: Ship, rules: Rules) -> bool:
    if not (ship.damage.lost or ship.damage.damaged) or not ship.fighting or ship.turn.repaired:
        return False
    return bool(_mendable(ship)) and ship.repair_parties(rules) > 0


def _urgency(ship: Ship, fitting: Fitting) -> tuple[int, int]:
    system = fitting.system
    needs = (
        fitting.place == POWER_CORE,
        fitting.place == LIFE_SUPPORT,
        fitting.place == BRIDGE,
        system.kind == "fire_control" and not ship.working("fire_control"),
        system.kind == "drive",
        system.kind == "screen",
        system.sort.role == "gun",
        system.kind == "fire_control",
        system.sort.role != "system",
        True,
    )
    return needs.index(True), -system.rating
