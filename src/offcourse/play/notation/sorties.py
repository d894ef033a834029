"""The quick entries for fighters and ordnance."""

from collections.abc import Sequence
from dataclasses import replace

from offcourse.files.readers.values import whole_number
from offcourse.play.notation.attacks import clauses, group_number, parse_range, ship_after
from offcourse.play.notation.lookup import find_ship
from offcourse.rules.combat import fighters, markers
from offcourse.rules.combat.markers import Warhead
from offcourse.rules.combat.ordnance import MissileAttack
from offcourse.rules.combat.point_defence import Defence
from offcourse.rules.combat.sorties import Dash, Dogfight, FighterAttack, Intercept
from offcourse.rules.combat.strikes import RollAttacks
from offcourse.rules.engine.action import Command
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import quoted
from offcourse.rules.setup.roster import Together

WARHEADS = {str(name): name for name in markers.NAMES}
_DICE = ("pds", "beams", "scatter")


def ordnance(battle: Battle, ship: Ship, warhead: Warhead, words: Sequence[str]) -> MissileAttack:
    own = {"bolt": ("also",), "antimatter": ("also",), "rockets": ("range",)}.get(warhead, ())
    parts = clauses(words, *_DICE, "from", "by", *own)
    others = parts["also"].split(",") if "also" in parts else []
    attack = MissileAttack(
        ship.id,
        warhead,
        _defence(battle, parts),
        ship_after(battle, parts, "by"),
        also=tuple(find_ship(battle, other).id for other in others),
    )
    if warhead == "bolt":
        if not parts[""]:
            raise Refusal(f"Give the bolt's class, as in {ship.number} bolt 2 pds 1.")
        return replace(
            attack, strength=whole_number(parts[""], "A plasma bolt's class", 1, limits.WEAPON_CLASS)
        )
    if parts[""]:
        raise Refusal(
            f"{quoted(parts[''])} cannot be read. A missile attack looks like 3 salvo pds 2 beams 1 by 12."
        )
    if warhead == "rockets" and "range" not in parts:
        raise Refusal(f"Give the range, as in {ship.number} rockets range 10.")
    return replace(attack, range=parse_range(parts["range"])) if warhead == "rockets" else attack


def for_groups(battle: Battle, ship: Ship, numbers: str, words: list[str]) -> Command:
    groups = list(dict.fromkeys(map(group_number, numbers.split(","))))
    if words[:1] == ["attack"]:
        attacks = attacks_by(battle, ship, groups, words[1:])
        return attacks[0] if len(attacks) == 1 else RollAttacks(fighters=attacks)
    commands = tuple(_for_a_group(battle, ship, group, words) for group in groups)
    return commands[0] if len(commands) == 1 else Together(commands)


def attacks_by(
    battle: Battle, carrier: Ship, groups: list[int], words: list[str]
) -> tuple[FighterAttack, ...]:
    """The defence is shared among the groups, and the first of them meet any odd dice."""
    parts = clauses(words, *_DICE, "from")
    target, whole = find_ship(battle, parts[""]), _defence(battle, parts)
    for group in groups:
        fighters.flight_of(carrier, group)

    def share(n: int) -> Defence:
        pds, beams, scatter = (
            len(range(n, dice, len(groups))) for dice in (whole.pds, whole.beams, whole.scatter)
        )
        return Defence(
            pds, beams, scatter, whole.escort, whole.settled or (n > 0 and not pds + beams + scatter)
        )

    return tuple(FighterAttack(carrier.id, group, target.id, share(n)) for n, group in enumerate(groups))


def _for_a_group(battle: Battle, ship: Ship, group: int, words: list[str]) -> Command:
    match words:
        case ["dogfight", *enemy, "group", other]:
            return Dogfight(ship.id, group, find_ship(battle, " ".join(enemy)).id, group_number(other))
        case ["intercept", _, *_]:
            return _interception(battle, ship, group, words[1:])
        case ["move"]:
            return Dash(ship.id, group, "move")
        case ["evade"]:
            return Dash(ship.id, group, "evade")
        case ["strength", number]:
            return fighters.SetGroup(
                ship.id, group, strength=whole_number(number, "Strength", 0, limits.GROUP_SIZE)
            )
        case ["endurance", number]:
            return fighters.SetGroup(
                ship.id, group, endurance=whole_number(number, "Endurance", 0, limits.GROUP_SIZE)
            )
        case ["rearm"]:
            return fighters.Rearm(ship.id, group)
    raise Refusal(
        f"{quoted(' '.join(words))} cannot be read. A group takes attack 12, dogfight 12 group 1, intercept 12, "
        "move, evade, strength 4, endurance 2 or rearm."
    )


def _interception(battle: Battle, ship: Ship, group: int, words: list[str]) -> Intercept:
    warhead = WARHEADS.get(words[-1]) if len(words) > 1 else None
    launcher = find_ship(battle, " ".join(words[:-1] if warhead else words))
    for marker in markers.in_flight_from(launcher):
        if warhead in (None, marker.warhead):
            return Intercept(ship.id, group, launcher.id, marker.place)
    raise Refusal(
        f"{launcher.title} has no {markers.NAMES[warhead] if warhead else 'missile or bolt'} in flight."
    )


def _defence(battle: Battle, parts: dict[str, str]) -> Defence:
    pds, beams, scatter = (
        whole_number(parts.get(key, "0"), f"The number of {key}", 0, limits.SYSTEMS) for key in _DICE
    )
    refused = any(key in parts for key in _DICE) and not pds + beams + scatter
    return Defence(pds, beams, scatter, ship_after(battle, parts, "from"), settled=refused)
