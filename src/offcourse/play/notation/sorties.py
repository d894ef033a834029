"""The entries for fighters and ordnance, such as `7 group 1 attack 22 pds 2` and `3 salvo by 22`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from offcourse.files.readers.values import whole_number
from offcourse.play.notation.attacks import (
    clauses,
    group_number,
    parse_range,
    range_text,
    ship_after,
    ship_clause,
)
from offcourse.play.notation.flyers import blast_text, in_the_blast, marker_number, marker_place
from offcourse.play.notation.lookup import find_ship, find_system, known_ship, nth_system, ship_text
from offcourse.rules.combat.flight import fighters, markers
from offcourse.rules.combat.flight.defences import Defence, ready_on
from offcourse.rules.combat.flight.dogfights import Dogfight
from offcourse.rules.combat.flight.fighter_attack import FighterAttack
from offcourse.rules.combat.flight.markers import Warhead
from offcourse.rules.combat.flight.ordnance import Burst, MissileAttack
from offcourse.rules.combat.flight.sorties import Dash, Intercept
from offcourse.rules.combat.flight.strikes import RollAttacks, attacks_in, roll_of
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.together import Together, together
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import quoted

WARHEADS = {str(name): name for name in markers.NAMES}
ATTACK_WORDS = frozenset((*WARHEADS, "attack", "dogfight", "intercept"))
_DICE = ("pds", "beams", "scatter")


def ordnance(battle: Battle, ship: Ship, warhead: Warhead, words: Sequence[str]) -> MissileAttack:
    own = {"bolt": ("also",), "antimatter": ("also",), "rockets": ("range",)}.get(warhead, ())
    parts = clauses(words, *_DICE, "with", "from", "by", "marker", *own)
    launcher, (also, caught) = ship_after(battle, parts, "by"), in_the_blast(battle, parts.get("also"))
    if "marker" in parts and launcher is None:
        raise Refusal(f"Say whose marker it is, as in {ship.number} {warhead} by 12 marker 1.")
    if caught and warhead != "bolt":
        raise Refusal("Off Course catches groups only in a plasma bolt's blast.")
    place = marker_place(battle.ship(launcher or 0), parts["marker"]) if "marker" in parts else None
    attack = MissileAttack(
        ship.id, warhead, _defence(battle, ship, parts), launcher, place, also=also, caught=caught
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
    return replace(attack, range=parse_range(parts["range"])) if "range" in parts else attack


def for_groups(battle: Battle, ship: Ship, numbers: str, words: list[str]) -> Command:
    groups = list(dict.fromkeys(map(group_number, numbers.split(","))))
    attacks: Sequence[FighterAttack | Dogfight]
    match words:
        case ["attack", *rest]:
            attacks = _attacks_by(battle, ship, groups, rest)
        case ["dogfight", *named, "group", others]:
            enemy, foes = (
                find_ship(battle, " ".join(named)),
                dict.fromkeys(map(group_number, others.split(","))),
            )
            attacks = [Dogfight(ship.id, group, enemy.id, foe) for group in groups for foe in foes]
        case _:
            return together(_for_a_group(battle, ship, group, words) for group in groups)
    return attacks[0] if len(attacks) == 1 else roll_of(attacks)


def _attacks_by(
    battle: Battle, carrier: Ship, groups: list[int], words: list[str]
) -> tuple[FighterAttack, ...]:
    parts = clauses(words, *_DICE, "with", "from", "range")
    target, distance = find_ship(battle, parts[""]), parse_range(parts["range"]) if "range" in parts else None
    for group in groups:
        fighters.flight_of(carrier, group)
    return _sharing(
        FighterAttack(carrier.id, 0, target.id, _defence(battle, target, parts), distance), groups
    )


def _sharing(whole: FighterAttack, groups: Sequence[int]) -> tuple[FighterAttack, ...]:
    """The defence is shared among the groups, and the first of them meet any odd dice or guns."""

    def share(defence: Defence, n: int) -> Defence:
        pds, beams, scatter = (len(range(n, dice, len(groups))) for dice in defence.dice)
        return Defence(
            pds, beams, scatter, defence.escort, defence.settled or n > 0, defence.guns[n :: len(groups)]
        )

    return tuple(
        replace(whole, group=group, defence=share(whole.defence, n)) for n, group in enumerate(groups)
    )


def _for_a_group(battle: Battle, ship: Ship, group: int, words: list[str]) -> Command:
    match words:
        case ["intercept", *launcher, "marker", number]:
            enemy = find_ship(battle, " ".join(launcher))
            return Intercept(ship.id, group, enemy.id, marker_place(enemy, number))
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
        f"{quoted(' '.join(words))} cannot be read. A group takes target 12, attack 12, dogfight 12 group 1, "
        "intercept 12, move, evade, strength 4, endurance 2 or rearm."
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


def _defence(battle: Battle, target: Ship, parts: dict[str, str]) -> Defence:
    pds, beams, scatter = (
        whole_number(parts.get(key, "0"), f"The number of {key}", 0, limits.SYSTEMS) for key in _DICE
    )
    is_settled, guns = any(key in parts for key in _DICE), _guns(battle, target, parts.get("with"))
    return Defence(pds, beams, scatter, ship_after(battle, parts, "from"), is_settled, guns)


def _guns(battle: Battle, target: Ship, names: str | None) -> tuple[int, ...]:
    """A name stands for one gun, so it is given twice for two."""
    free, places = {each.place for each in ready_on(target, battle.rules).all}, list[int]()
    for name in names.split(",") if names is not None else ():
        gun = find_system(target, name, battle.rules, lambda each: each.place in free - {*places})
        if (nth_system(name) is None or gun.place < 0) and gun.place not in free - {*places}:
            raise Refusal(f"{target.title} has no {gun.system.name} that is free to defend her.")
        places.append(gun.place)
    return tuple(places)


def write(command: Command, battle: Battle) -> str | None:
    match command:
        case fighters.Launch(ship, groups) | fighters.Recover(ship, groups):
            verb = "launch" if isinstance(command, fighters.Launch) else "recover"
            return " ".join([ship_text(battle, ship), verb, *(str(group + 1) for group in groups or ())])
        case Burst(target, "antimatter", dice, None):
            return f"{ship_text(battle, target)} blast {dice}"
        case MissileAttack():
            return _ordnance_text(command, battle)
        case FighterAttack():
            return _attacks_text((command,), battle)
        case RollAttacks((), (), (), (_, _, *_) as attacks, False) if text := _attacks_text(attacks, battle):
            return text
        case RollAttacks(begun=False):
            return "; ".join(write(each, battle) or "" for each in attacks_in(command))
    return _groups_text(command.commands if isinstance(command, Together) else [command], battle)


def _ordnance_text(attack: MissileAttack, battle: Battle) -> str:
    own = {"bolt": f" {attack.strength}", "rockets": _range_clause(attack.range)}.get(attack.kind, "")
    by = ship_clause(battle, "by", attack.attacker)
    if flyer := attack.flyer:
        by += f" marker {marker_number(known_ship(battle, flyer.ship), flyer.place)}"
    also = blast_text(battle, attack.also, attack.caught)
    return f"{ship_text(battle, attack.target)} {attack.kind}{own}{_defence_text(attack.defence, battle)}{by}{also}"


def _attacks_text(attacks: Sequence[FighterAttack], battle: Battle) -> str | None:
    first, groups = attacks[0], [each.group for each in attacks]
    pds, beams, scatter = map(sum, zip(*(each.defence.dice for each in attacks), strict=True))
    guns = (gun for share in zip_longest(*(each.defence.guns for each in attacks)) for gun in share)
    whole = replace(
        first.defence, pds=pds, beams=beams, scatter=scatter, guns=tuple(g for g in guns if g is not None)
    )
    if tuple(attacks) != _sharing(replace(first, defence=whole), groups):
        return None
    who = f"{ship_text(battle, first.carrier)} group {','.join(str(group + 1) for group in groups)}"
    return f"{who} attack {ship_text(battle, first.target)}{_range_clause(first.range)}{_defence_text(whole, battle)}"


def _range_clause(distance: float | None) -> str:
    return "" if distance is None else f" range {range_text(distance)}"


def _defence_text(defence: Defence, battle: Battle) -> str:
    dice = "".join(f" {key} {count}" for key, count in zip(_DICE, defence.dice, strict=True) if count)
    guns = ", ".join(f"system {place + 1}" for place in defence.guns)
    return (
        (dice or " pds 0" * defence.settled)
        + (guns and f" with {guns}")
        + ship_clause(battle, "from", defence.escort)
    )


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
            number = marker_number(known_ship(battle, launcher), place)
            return carrier, group, f"intercept {ship_text(battle, launcher)} marker {number}"
        case Dash(carrier, group, purpose):
            return carrier, group, purpose
        case fighters.SetGroup(carrier, group, int(strength), None):
            return carrier, group, f"strength {strength}"
        case fighters.SetGroup(carrier, group, None, int(endurance)):
            return carrier, group, f"endurance {endurance}"
        case fighters.Rearm(carrier, group):
            return carrier, group, "rearm"
    return None
