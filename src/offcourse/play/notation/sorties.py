"""The entries for fighters and ordnance, such as `7 group 1 attack 22 pds 2` and `3 salvo by 22`."""

from collections.abc import Sequence
from dataclasses import replace

from offcourse.files.readers.values import whole_number
from offcourse.play.notation.attacks import (
    clauses,
    group_number,
    parse_range,
    range_text,
    ship_after,
    ship_clause,
)
from offcourse.play.notation.lookup import find_ship, known_ship, ship_text
from offcourse.rules.combat import fighters, markers
from offcourse.rules.combat.markers import Warhead
from offcourse.rules.combat.ordnance import Burst, MissileAttack
from offcourse.rules.combat.point_defence import Defence
from offcourse.rules.combat.sorties import Dash, Dogfight, FighterAttack, Intercept
from offcourse.rules.combat.strikes import RollAttacks
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.together import Together, together
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import quoted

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
        attacks = _attacks_by(battle, ship, groups, words[1:])
        return attacks[0] if len(attacks) == 1 else RollAttacks(fighters=attacks)
    return together(_for_a_group(battle, ship, group, words) for group in groups)


def _attacks_by(
    battle: Battle, carrier: Ship, groups: list[int], words: list[str]
) -> tuple[FighterAttack, ...]:
    parts = clauses(words, *_DICE, "from")
    target, whole = find_ship(battle, parts[""]), _defence(battle, parts)
    for group in groups:
        fighters.flight_of(carrier, group)
    return _sharing(whole, carrier.id, groups, target.id)


def _sharing(whole: Defence, carrier: int, groups: Sequence[int], target: int) -> tuple[FighterAttack, ...]:
    """The defence is shared among the groups, and the first of them meet any odd dice."""

    def share(n: int) -> Defence:
        pds, beams, scatter = (len(range(n, dice, len(groups))) for dice in whole.dice)
        return Defence(pds, beams, scatter, whole.escort, whole.settled or n > 0)

    return tuple(FighterAttack(carrier, group, target, share(n)) for n, group in enumerate(groups))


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
    return Defence(
        pds, beams, scatter, ship_after(battle, parts, "from"), settled=any(key in parts for key in _DICE)
    )


def write(command: Command, battle: Battle) -> str | None:
    match command:
        case fighters.Launch(ship, groups) | fighters.Recover(ship, groups):
            verb = "launch" if isinstance(command, fighters.Launch) else "recover"
            return " ".join([ship_text(battle, ship), verb, *(str(group + 1) for group in groups or ())])
        case Burst(target, "antimatter", dice, None):
            return f"{ship_text(battle, target)} blast {dice}"
        case MissileAttack(place=None):
            return _ordnance_text(command, battle)
        case FighterAttack():
            return _attacks_text((command,), battle)
        case RollAttacks((), (), (), (_, _, *_) as attacks, False):
            return _attacks_text(attacks, battle)
    return _groups_text(command.commands if isinstance(command, Together) else [command], battle)


def _ordnance_text(attack: MissileAttack, battle: Battle) -> str:
    own = {"bolt": f" {attack.strength}", "rockets": f" range {range_text(attack.range)}"}.get(
        attack.kind, ""
    )
    also = f" also {','.join(ship_text(battle, each) for each in attack.also)}" * bool(attack.also)
    by = ship_clause(battle, "by", attack.attacker)
    return f"{ship_text(battle, attack.target)} {attack.kind}{own}{_defence_text(attack.defence, battle)}{by}{also}"


def _attacks_text(attacks: Sequence[FighterAttack], battle: Battle) -> str | None:
    first, groups = attacks[0], [each.group for each in attacks]
    pds, beams, scatter = map(sum, zip(*(each.defence.dice for each in attacks), strict=True))
    whole = replace(first.defence, pds=pds, beams=beams, scatter=scatter)
    if tuple(attacks) != _sharing(whole, first.carrier, groups, first.target):
        return None
    who = f"{ship_text(battle, first.carrier)} group {','.join(str(group + 1) for group in groups)}"
    return f"{who} attack {ship_text(battle, first.target)}{_defence_text(whole, battle)}"


def _defence_text(defence: Defence, battle: Battle) -> str:
    dice = "".join(f" {key} {count}" for key, count in zip(_DICE, defence.dice, strict=True) if count)
    return (dice or " pds 0" * defence.settled) + ship_clause(battle, "from", defence.escort)


def _groups_text(commands: Sequence[Command], battle: Battle) -> str | None:
    """For one order that is given to some groups of one carrier."""
    orders = [order for each in commands if (order := _group_order(each, battle))]
    if len(orders) < len(commands) or len({(carrier, words) for carrier, _, words in orders}) != 1:
        return None
    carrier, _, words = orders[0]
    return f"{ship_text(battle, carrier)} group {','.join(str(group + 1) for _, group, _ in orders)} {words}"


def _group_order(command: Command, battle: Battle) -> tuple[int, int, str] | None:
    """The carrier, the group, and what follows them."""
    match command:
        case Dogfight(carrier, group, enemy, other):
            return carrier, group, f"dogfight {ship_text(battle, enemy)} group {other + 1}"
        case Intercept(carrier, group, launcher, place):
            flying = markers.in_flight_from(known_ship(battle, launcher))
            first_of_each = {each.warhead: each.place for each in reversed(flying)}
            named = (
                f"intercept {ship_text(battle, launcher)} {kind}"
                for kind, at in first_of_each.items()
                if at == place
            )
            return next(((carrier, group, words) for words in named), None)
        case Dash(carrier, group, purpose):
            return carrier, group, purpose
        case fighters.SetGroup(carrier, group, int(strength), None):
            return carrier, group, f"strength {strength}"
        case fighters.SetGroup(carrier, group, None, int(endurance)):
            return carrier, group, f"endurance {endurance}"
        case fighters.Rearm(carrier, group):
            return carrier, group, "rearm"
    return None
