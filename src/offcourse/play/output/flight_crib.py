"""The player's reference for fighters, ordnance and point defence. It speaks only of what the ships carry."""

from collections.abc import Iterator

from offcourse.play.messages.phrases import scores_told
from offcourse.rules.combat.dice_at_range import Sighting
from offcourse.rules.combat.flight import fighter_types, markers
from offcourse.rules.combat.flight.defences import ready_on
from offcourse.rules.combat.flight.point_defence import dice_of
from offcourse.rules.combat.flight.quarry import SALVO, KillDie
from offcourse.rules.combat.shots.beams import BeamDice
from offcourse.rules.combat.shots.blasts import Blast
from offcourse.rules.combat.shots.rows import damage_die
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import Group, System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.marks import Flight
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import listed, tallied

MARKERS = "Markers are placed before ships move, and attack afterwards."
_WARHEADS: dict[markers.Warhead, str] = {
    "salvo": "A d6 says how many are on target. Each that gets through does a d6, with half on armour.",
    "missile": "One kill stops it. It does 3d6, with half on armour.",
    "antimatter": "It does 3d6 within 1 MU, and a die fewer for each further MU and for each hit that it takes.",
    "rockets": "Each of the two is on target on 2+, 3+ or 4+, at up to 6, 12 or 18 MU, and does a d3.",
    "bolt": "Everything within 6 MU takes a d6 for each point of its class, less one for each hit that it takes.",
}


def fighters(battle: Battle) -> Iterator[str]:
    groups = {group.type: group for ship in battle.ships for group in ship.design.groups}
    if groups:
        yield (
            "A group attacks one ship within 6 MU, after her point defence has fired, or dogfights another group. "
            "Each turn of combat costs 1 endurance, and so does a second move. "
            "A carrier that uses thrust cannot launch."
        )
    yield from (group_told(group, battle.rules) for group in groups.values())


def group_told(group: Group, rules: Rules) -> str:
    one = Flight(1, group.endurance, None)
    arms = fighter_types.arms_against_a_ship(group, one, Sighting(0, 0, 0, rules))
    if fighter_types.why_harmless(group, one, rules):
        attack = "It cannot attack ships."
    elif group.is_("gunboat"):
        attack = f"Each boat fires {tallied(arm.name for arm in arms)}, to 12 MU."
    elif group.is_("assault"):
        attack = "Once, each lands a party on 3+."
    elif group.is_("missile"):
        attack = "Once, it looses a salvo."
    elif isinstance(shot := arms[0].shot, BeamDice | Blast):
        once = "Once, at" if fighter_types.is_loaded(group, one) else "At"
        scores = shot.die if isinstance(shot, Blast) else shot.scores.first
        attack = f"{once} a ship, each rolls a die: {scores_told(scores, 'does')}."
    else:
        attack = f"At a ship, each rolls {shot.told()}."
    dogfight = scores_told(fighter_types.dogfight_die(group, one, Group(), rules).first, "kills")
    return f"{group.type.capitalize()}, endurance {group.endurance}. {attack} In a dogfight, {dogfight}."


def ordnance(battle: Battle) -> Iterator[str]:
    kinds = {system.kind for ship in battle.ships for system in ship.design.systems} & markers.WARHEADS.keys()
    if kinds:
        yield MARKERS
    yield from sorted({warhead_told(kind, battle.rules) for kind in kinds})


def warhead_told(kind: str, rules: Rules) -> str:
    warhead = markers.WARHEADS[kind]
    if kind == "mt_missile" or (warhead == "missile" and rules.book.more_thrust):
        return "MT missile. Only a 6 stops it. It does 2d6, with half on armour."
    return f"{markers.NAMES[warhead].capitalize()}. {_WARHEADS[warhead]}"


def point_defence(battle: Battle) -> Iterator[str]:
    rules, by_dice = battle.rules, dict[tuple[KillDie, ...], dict[str, System]]()
    for design in {ship.design for ship in battle.ships}:
        for each in ready_on(Ship("", design), rules).all:
            name = each.system.name if each.system.rating == 1 else each.system.sort.name
            by_dice.setdefault(tuple(dice_of(each.system, SALVO, rules)), {})[name] = each.system
    if by_dice:
        yield "Share it all out before any is rolled. A gun that defends fires at no ship that turn."
    for alike in sorted(by_dice.values(), key=sorted):
        yield f"{listed(sorted(alike))}: {kills_told(alike[min(alike)], rules)}."


def kills_told(defence: System, rules: Rules) -> str:
    die, *others = dice_of(defence, SALVO, rules)
    kills = "it kills what it rolls" if die.first == damage_die(6) else scores_told(die.first, "kills")
    again = ", and a 6 rolls again" * bool(die.again and rules.rerolls == "on")
    return f"{f'{len(others) + 1} dice' if others else 'one die'} each, and {kills}{again}"
