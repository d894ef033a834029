"""What a player needs to know for one battle, taken from its switches and from the weapons that are in it."""

from collections.abc import Iterator
from dataclasses import replace

from offcourse.play.messages import order_words, phrases
from offcourse.play.output import flight_crib, glossary
from offcourse.play.output.secrets import known_to
from offcourse.rules import knocked
from offcourse.rules.combat.dice_at_range import ShotAtRange, Sighting, shot_at_range
from offcourse.rules.combat.shots.rows import BEAM_DIE
from offcourse.rules.damage.thresholds import target_for
from offcourse.rules.engine.dice import failing_faces
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import Design
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed
from offcourse.rules.moving.orders import Manoeuvre
from offcourse.rules.turn import phases, stages

_RANGES = range(6, 55, 6)


_SAVASKU = (
    "Share out her power with her order, among Move, Attack, Defence and Repair. What is not used is lost. A pod "
    "takes 3 Attack and 1 biomass, and a spicule 1 Attack. Repair equal to a system's mass regrows it on 4+, for 1 "
    "biomass. A leech does 2 damage as each later turn ends, until it is killed as a repair is made."
)


def as_known_to(side: str, battle: Battle) -> Battle:
    """With the ships whose sheets that side may not see stripped of all that they carry."""
    open_sides = {side, *(each.name for each in battle.sides if each.shown == "everything")}
    ships = (
        ship if ship.side in open_sides else Ship(ship.name, Design(hull=1), movement=ship.movement)
        for ship in known_to(side, battle).ships
    )
    return replace(battle, ships=tuple(ships))


def crib_for(battle: Battle) -> dict[str, list[str]]:
    """Paragraphs, under their headings."""
    rules, in_play = battle.rules, phases.sequence(battle.rules.edition)
    systems = {ship.vector(rules) for ship in battle.ships} or {rules.movement == "vector"}
    sections = {
        "The turn": [" → ".join(dict.fromkeys(stages.title_of(key, rules) for key in in_play)) + "."],
        "Cinematic orders": [_cinematic(rules)] * (False in systems),
        "Vector orders": [_vector(rules)] * (True in systems),
        "Firing": list(_firing(rules)),
        "Fighters": list(flight_crib.fighters(battle)),
        "Missiles": list(flight_crib.ordnance(battle)),
        "Point defence": list(flight_crib.point_defence(battle)),
        "Other systems": _other_systems(battle),
        "Damage": list(_damage(rules)),
        "Knocked Off Course": list(_knocks(rules, systems)) if rules.knocked != "off" else [],
        "Striking the colours": [_colours(rules)] * (rules.colours != "off"),
        "The Sa'Vasku": [_SAVASKU] * any(ship.design.is_alive for ship in battle.ships),
    }
    return {heading: paragraphs for heading, paragraphs in sections.items() if paragraphs}


def _cinematic(rules: Rules) -> str:
    return (
        f"P2: {order_words.turn_told(-2)} +3: {order_words.change_told(3)} Turns may take half the thrust, rounded "
        f"{rules.turning}. Turn half the points, rounded down, and move half way. Then turn the rest, and move the "
        "rest."
    )


def _vector(rules: Rules) -> str:
    thrusters = (
        "Thrusters have half the drive's rating besides, for one rotation and one push."
        if rules.thrusters == "fb1"
        else "Burns, rotations and pushes all come out of the drive's rating."
    )
    examples = (Manoeuvre("TP", 3), Manoeuvre("MD", 4), Manoeuvre("PS", 1))
    told = " ".join(
        f"{each.code}{each.amount}: {order_words.manoeuvre_told(each, rules)}" for each in examples
    )
    return (
        f"Drift along the arrow by your velocity, and then do each order as written. {told} "
        f"{thrusters} The line from start to end is the new course and velocity."
    )


def _other_systems(battle: Battle) -> list[str]:
    """Screens are under Firing."""
    carried = {system.sort.name: system for ship in battle.ships for system in ship.design.systems}
    return [
        f"{name}: {glossary.what_it_does(system, battle.rules)}"
        for name, system in sorted(carried.items())
        if system.sort.role == "system" and system.kind != "screen"
    ]


def _firing(rules: Rules) -> Iterator[str]:
    aft = (
        "Nothing fires aft."
        if rules.aft == "banned"
        else "A ship fires aft only if it has not used its drive."
    )
    arcs = f"The arcs are {' '.join(rules.ring)}, from the bow round to starboard."
    yield f"{arcs} {aft} Each fire control allows one target."
    for screen in range(int(rules.screens) + 1):
        scores = listed(f"{face} does {score}" for face, score in enumerate(BEAM_DIE[screen], 1) if score)
        yield f"A beam die against {f'screen {screen}' if screen else 'no screen'}: {scores}."
    if rules.rerolls == "on":
        yield "Roll each 6 again. That die ignores screens, and a layer of armour."


def weapon_table(battle: Battle) -> list[list[str]]:
    """A heading row, and then each gun's dice at each range and what they do, against no screen."""
    guns = {gun.name: gun for ship in battle.ships for gun in ship.design.systems if gun.sort.role == "gun"}
    rows = [["Up to", *map(str, _RANGES), "Then"]]
    for name in sorted(guns):
        tables = [shot_at_range(guns[name], Sighting(distance, 0, 0, battle.rules)) for distance in _RANGES]
        cells = [
            _cell(table, distance) if table else "" for table, distance in zip(tables, _RANGES, strict=True)
        ]
        rows.append([name, *cells, tables[0].shot.effect() if tables[0] else "see the rulebook"])
    return rows


def _cell(table: ShotAtRange, distance: int) -> str:
    if table.reach <= distance - _RANGES.step:
        return ""
    return table.shot.in_brief() if table.reach >= distance else f"to {table.reach}"


def _damage(rules: Rules) -> Iterator[str]:
    yield f"{glossary.armour_told(rules)} Cross off hull boxes from the left, a row at a time."
    targets = listed(failing_faces(target_for(row, row, rules), rules.rolls == "low") for row in (1, 2, 3))
    when = "At the end of the phase" if rules.checks == "phase" else "After the volley"
    several = "one check, worse by 1 for each row skipped" if rules.skipped == "bonus" else "a check for each"
    yield (
        f"Call the referee when you finish a row. {when}, each system rolls a die, and for rows 1, 2 and 3 is lost "
        f"on {targets}. Several rows at once make {several}. The drive is first halved, and then lost."
    )
    if rules.repairs == "sixes":
        yield "At the end of the turn, each repair party rolls a die, and mends a system on a 6."
    elif rules.repairs != "none":
        yield f"At the end of the turn, one, two or three repair parties mend a system on {rules.label('repairs')}."


def _colours(rules: Rules) -> str:
    against = "one easier than her systems" if rules.colours == "gentle" else "against the same number"
    return f"Every check has one last die, {against}. If it fails, the ship surrenders."


def _knocks(rules: Rules, vector: set[bool]) -> Iterator[str]:
    def table(turns: dict[int, int]) -> str:
        runs = phrases.runs_of_faces(turns).items()
        return "; ".join(
            f"{faces} is {counted(abs(turn), 'point')} to {phrases.side(turn)}" for faces, turn in runs
        )

    yield "Every check has one more die, against the same number. If it fails, the ship is knocked at once."
    if False in vector:
        wide = knocked.CINEMATIC_TURN if rules.knocked == "house" else knocked.ONE_POINT_TURN
        yield f"Cinematic: a d6 turns the model: {table(wide)}."
    if True in vector and rules.knocked == "house":
        yield (
            f"Vector: a d6 turns the course arrow: {table(knocked.ONE_POINT_TURN)}. Then a d12 gives the new facing, "
            "counting the present one as 12."
        )
    elif True in vector:
        yield f"Vector: model and arrow each have such a die, and turn on a d6: {table(knocked.ONE_POINT_TURN)}."
