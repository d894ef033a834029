"""Guns and defences beyond the basic ones. Sections are Project Continuum's."""

import random

import pytest

from offcourse.files.fleets.importing import import_bytes
from offcourse.play.forms.preview import preview
from offcourse.play.notation.entry import parse_entry
from offcourse.rules.combat.ammunition import UseSystem
from offcourse.rules.combat.bearing_guns import guns_against
from offcourse.rules.combat.dice_at_range import shot_at_range, sighting_of
from offcourse.rules.combat.fire import Fire
from offcourse.rules.combat.flight.defences import Defence, ready_on
from offcourse.rules.combat.flight.markers import in_flight_from
from offcourse.rules.combat.flight.ordnance import MissileAttack
from offcourse.rules.damage.repairs import broken
from offcourse.rules.engine.action import Done, resolve
from offcourse.rules.model.errors import Refusal
from tests.support import BOOK_SHIPS, battle, lost, needs_book_ships, play, ship


def duel(guns, defences="", edition="pc", mass=90, **target):
    firer = ship(40, systems=f"{guns}, Fire control", side="A")
    return battle(firer, ship(200, systems=defences, mass=mass, side="B", **target), edition=edition)


# Against deep armour, normal damage shows as armour lost, and penetrating damage as hull.
@pytest.mark.parametrize(
    ("source", "gun", "distance", "defences", "dice", "armour_and_hull"),
    [
        ("5.5", "Plasma cannon-1", 6, "", "3", (1, 0)),
        ("5.5", "Plasma cannon-1", 6, "", "5", (3, 0)),
        ("5.5", "Plasma cannon-1", 6, "", "6  1", (4, 0)),
        ("5.5", "Plasma cannon-2", 10, "Screen", "3 6  5", (3, 3)),
        ("5.21", "Short-range pulser", 12, "Screen", "1 4 4 5 6 6  4 2", (5, 1)),
        ("5.10", "Gatling", 12, "Screen", "1 4 4 5 6 6  4 2", (5, 1)),
        ("5.21", "Long-range pulser", 40, "", "4", (1, 0)),
        ("5.11", "Particle array", 24, "", "4 5", (2, 0)),
        ("5.12", "Meson projector", 48, "", "5", (1, 0)),
        ("5.8", "Phaser-2", 12, "", "4 6  1 4 6  5  3", (4, 4)),
        ("5.7", "High-intensity graser-1", 18, "2x Screen", "6  5  4  2", (3, 4)),
        ("5.14", "Overloaded torpedo", 7, "", "3  4", (1, 5)),
        ("5.14", "Overloaded torpedo", 4, "", "2  1", (1, 2)),
        ("5.14", "Overloaded torpedo", 4, "", "2  6", (1, 7)),
        ("5.14", "Long-range variable torpedo", 45, "", "6  6", (2, 1)),
        ("5.19", "Flare-mode fusion array", 20, "Screen", "4  4 4 4 4", (4, 0)),
        ("5.19", "Torpedo-mode fusion array", 20, "", "3  4 4 4", (3, 0)),
        ("5.19", "Flare-mode fusion array", 6, "", "1  4", (1, 0)),
        ("5.19", "Torpedo-mode fusion array", 6, "", "5", (0, 0)),
        ("5.19", "Flare-mode fusion array", 36, "", "6  4 4 4 4 4 4", (6, 0)),
        ("5.18", "Boarding torpedo, Boarding magazine 2", 14, "", "4", (0, 1)),
        ("5.23", "Spinal plasma", 20, "2x Screen", "1 3 4 5 5 6  3", (4, 1)),
        ("5.23", "Spinal singularity", 20, "2x Screen", "4 1  3 5", (1, 7)),
        ("7.23", "Nova cannon", 30, "2x Screen", "1 2 3 4", (0, 10)),
        ("7.17", "Beam-3", 10, "Holofield", "4 5 6  4", (2, 0)),
        ("7.17", "Beam-3", 6, "Holofield", "4 5 6  4", (4, 1)),
        ("7.17", "Beam-3", 10, "Holofield", "4 4 4", (0, 0)),
        ("7.17", "Pulse torpedo", 10, "Holofield", "4", (0, 0)),
        ("7.17", "Pulse torpedo", 10, "Holofield", "5  2", (1, 1)),
        ("7.16", "Beam-3", 10, "Area screen", "4 4 4", (0, 0)),
        ("7.16", "Beam-3", 6, "Area screen", "4 4 4", (3, 0)),
        ("7.16", "Beam-2", 10, "2x Screen, Area screen", "5 6", (2, 0)),
        ("7.4", "Beam-3", 20, "2x Stealth field", "4", (1, 0)),
        ("7.14", "Scattergun", 6, "2x Screen", "6  4", (2, 1)),
    ],
)
def test_what_a_gun_does(source, gun, distance, defences, dice, armour_and_hull):
    state = duel(gun, defences, mass=100, armour=50)
    assert lost(play(state, Fire(1, 2, distance, "F", guns=(0,)), dice=dice)) == armour_and_hull


@pytest.mark.parametrize(
    ("gun", "edition", "stealth", "defences", "reach"),
    [
        ("Beam-3", "pc", 0, "", 36),
        ("Beam-3", "pc", 1, "", 30),
        ("Beam-3", "pc", 2, "", 24),
        ("Beam-3", "pc", 1, "2x Stealth field", 24),
        ("Heavy graser-3", "pc", 1, "", 45),
        ("Heavy graser-3", "pc", 2, "", 36),
        ("Long-range torpedo", "pc", 0, "", 45),
        ("Long-range torpedo", "pc", 2, "", 30),
        ("Short-range torpedo", "pc", 0, "", 20),
        ("Long-range overloaded torpedo", "pc", 0, "", 30),
        ("Overloaded torpedo", "pc", 0, "", 20),
        ("Pulse torpedo", "pc", 0, "Holofield", 18),
        ("Short-range pulser", "pc", 0, "", 12),
        ("Long-range pulser", "pc", 0, "", 48),
        ("Long-range pulser", "fb", 0, "", 36),
        ("Spinal beam", "pc", 2, "", 36),
    ],
)
def test_reach(gun, edition, stealth, defences, reach):
    state = duel(gun, defences, edition, stealth=stealth)
    firer, target = state.ships
    assert shot_at_range(firer.design.systems[0], sighting_of(target, 10, state.rules)).reach == reach


@pytest.mark.parametrize(
    ("gun", "distance", "field", "wanted"),
    [
        ("Phaser-3", 12, "dice", 3),
        ("Phaser-3", 24, "dice", 2),
        ("Phaser-3", 36, "dice", 1),
        ("Short-range torpedo", 9, "needs", 4),
        ("Long-range K-gun-2", 40, "needs", 6),
    ],
)
def test_ladders(gun, distance, field, wanted):
    state = duel(gun)
    assert getattr(guns_against(*state.ships, distance, "F", state.rules)[0].shot, field) == wanted


@pytest.mark.parametrize(("screens", "face", "damage"), [(1, "4", 0), (2, "6", 4)])
def test_an_mkp_meets_advanced_screens_in_cross_dimensions(screens, face, damage):
    assert (
        lost(play(duel("MKP", f"{screens}x Advanced screen", "cd"), "1 f 2 6 F with mkp", dice=face))[1]
        == damage
    )


def test_a_shroud_is_screen_2_for_a_turn_and_silences_its_ship():
    shrouded = play(duel("Beam-3", "Vapour shroud, Pulser", "fb"), "2 set shroud yes")
    assert lost(play(shrouded, "1 f 2 10 F", dice="4 5 6  2")) == (0, 2)
    assert not any(ready_on(shrouded.other, shrouded.battle.rules))
    assert lost(play(shrouded, "next turn", "1 f 2 10 F", dice="4 4 4")) == (0, 3)


def test_a_cloak_doubles_the_range_and_takes_two_off_every_die():
    state = duel("Beam-3", "Cloaking device", armour=50)
    assert lost(play(state, "2 set cloak yes", "1 f 2 10 F", dice="6 5  6  1")) == (1, 1)


@pytest.mark.parametrize(("face", "target", "firer"), [(1, 7, 0), (2, 4, 0), (3, 0, 0), (5, 0, 4), (6, 0, 7)])
def test_a_reflex_field(face, target, firer):
    state = duel("Beam-7", "Reflex field")
    played = play(state, "2 set reflex yes", "1 f 2 10 F", dice=f"4 4 4 4 4 4 4  {face}")
    assert (played.other.damage.hull, played.ship.damage.hull) == (target, firer)


def test_the_referee_says_who_is_under_a_friends_area_screen():
    state = battle(
        ship(systems="Beam-1, Fire control"),
        ship(99, systems="Screen", side="B"),
        ship(systems="Area screen", side="B"),
    )
    asked = play(state, "1 f 2 10 F", dice="6 1")
    assert (asked.other.damage.hull, "under 3" in asked.warnings) == (2, True)
    covered = play(state, "1 f 2 10 F under 3", dice="6 1")
    assert (covered.other.damage.hull, covered.warnings) == (1, "")
    assert play(state, "1 f 2 10 F under none", dice="6 1").warnings == ""


def test_two_emp_hits_on_a_drive_after_a_lost_row():
    state = battle(ship(systems="EMP-2, Fire control"), ship(12, thrust=6), edition="pc", knocked="off")
    played = play(state, "2 3", "1 f 2 6 F", "2 emp drive, drive", dice="4 5  4 3")
    assert (played.other.thrust, played.other.damage.hull) == (3, 3)
    with pytest.raises(Refusal, match="0 EMP hits"):
        play(played, "2 emp drive")


def test_a_big_needle_needs_sensors_to_pick_out_a_system_at_long_range():
    near = play(duel("Needle-2", "PDS"), "1 f 2 10 F aim pds", dice="4 6")
    far = play(duel("Needle-2", "PDS"), "1 f 2 20 F aim pds", dice="6")
    assert [(each.other.damage.hull, len(each.other.working("pds"))) for each in (near, far)] == [
        (2, 0),
        (1, 1),
    ]


def test_two_needle_sixes_stop_a_drive():
    assert play(duel("2x Needle", thrust=4), "1 f 2 6 F aim drive", dice="6 6").other.thrust == 0


def test_a_needled_gun_may_still_fire_in_that_phase():
    state = duel("Needle", "Beam-1, Fire control")
    needled = play(state, "phase fire", "1 f 2 6 F aim beam", dice="6")
    assert play(needled, "2 f 1 6 F", dice="4").ship.damage.hull == 1
    with pytest.raises(Refusal, match="nothing to fire"):
        play(needled, "next turn", "2 f 1 6 F")


def test_a_wave_gun_charges_until_it_has_six():
    state = battle(ship(99, systems="Wave gun, Fire control"), ship(99), edition="pc")
    twice = play(state, "1 charge", "1 charge", dice="2 3")
    assert "charge of 5" in play(twice, "1 f 2 30 F with wave", dice="1 1").warnings
    ready = play(twice, "1 charge", "1 f 2 30 F with wave", dice="1  3 4")
    assert (ready.other.damage.hull, ready.ship.damage.charge, "charge of" in ready.warnings) == (7, 0, False)


def test_a_charged_wave_gun_that_fails_its_check_hurts_its_ship():
    state = play(
        battle(ship(80, systems="Wave gun", thrust=0), knocked="off"), "1 charge", "1 charge", dice="2 3"
    )
    assert play(state, "1 20", dice="6").ship.damage.hull == 25


def checked(systems, dice, edition="pc", hull=40, **cells):
    state = battle(ship(hull, systems=systems, thrust=0, **cells), edition=edition, knocked="off")
    return play(state, f"1 hull{hull // 4}", *["check"] * (edition == "pc"), dice=dice)


@pytest.mark.parametrize(("face", "working", "mendable"), [("4", 1, 0), ("5", 0, 1), ("6", 0, 0)])
def test_sensors_are_fragile(face, working, mendable):
    after = checked("Enhanced sensors", face).ship
    assert (len(after.working("sensors")), len(list(broken(after)))) == (working, mendable)


def test_a_suicide_charge_is_protected():
    assert checked("Suicide charge, PDS", "6 6").ship.working("suicide", "pds") == [0]


def test_an_antimatter_missile_that_fails_explodes():
    played = checked("Antimatter missile", "6  4")
    assert (played.ship.damage.hull, played.ship.state(0)) == (14, "lost")


@pytest.mark.parametrize(
    ("mass", "dice", "destroyed"), [(80, "6", True), (80, "5", False), (120, "6", False)]
)
def test_a_flawed_design(mass, dice, destroyed):
    assert checked("", dice, mass=mass, flawed="yes").ship.destroyed == destroyed


def test_a_liner_loses_its_biggest_berth_in_cross_dimensions():
    assert checked("Passenger berth 8, Passenger berth 9", "6 1", "cd").ship.working("passengers") == [0]


def test_screens_go_with_the_power_core():
    state = battle(ship(systems="2x Screen"), edition="pc", core="on")
    assert play(state, "1 lose power core", "1 dump core").ship.screen(state.rules) == 0


def test_a_turret_bears_into_the_one_arc_that_it_points_at():
    state = duel("Beam-3 (F turret1), Turret (all)")
    with pytest.raises(Refusal, match="bears F only"):
        play(state, "1 f 2 30 FS")
    assert lost(play(state, "1 set turret FS", "1 f 2 30 FS", dice="4")) == (0, 1)


def test_an_imported_turret():
    text = b"""{"ships": [{"name": "T", "mass": 100, "hull": {"points": 30, "rows": 4},
    "systems": [{"name": "turret", "numArcs": 6, "leftArc": "AP", "facingArc": "AP", "weapons": ["w"]}],
    "weapons": [{"name": "beam", "class": 3, "leftArc": "FP", "numArcs": 3, "id": "w"}]}]}"""
    design = import_bytes(text).fleets[0].ships[0].design
    assert design.systems[design.indexes("beam")[0]].arcs == ("AP",)


@pytest.mark.parametrize(
    ("guns", "defences", "entry", "words"),
    [
        ("Needle", "Marines", "1 f 2 6 F aim marines", "may not aim"),
        ("Gravitic gun-2", "", "1 f 2 6 F", "no dice for Gravitic gun-2"),
        ("Pulser", "", "1 f 2 6 F", "has not been set"),
        ("Beam-1", '"Zero-point baffle"', "1 f 2 6 F", "Zero-point baffle"),
        ("Beam-1", "Cloaking device", "1 f 2 6 F", "taken to be off"),
        ("Spinal beam", "", "1 f 2 6 F", "everything in its strip"),
        ("Beam-1", "ECM", "2 salvo", "Lock-on"),
    ],
)
def test_what_is_not_applied_is_named_before_and_after(guns, defences, entry, words):
    state = duel(guns, defences)
    command = parse_entry(entry, state)
    assert words in " ".join(preview(state, command).warnings)
    assert words in " ".join(resolve(state, command, roller=lambda throw: [1] * throw.roll.count).warnings)


def test_an_advanced_fire_control_takes_two_targets():
    state = battle(ship(systems="Beam-1, Beam-2, Advanced fire control"), ship(), ship(), edition="pc")
    assert play(state, "1 f 2 6 F with beam-1", "1 f 3 20 F", dice="1 1").warnings == ""


@needs_book_ships
@pytest.mark.parametrize("edition", ["fb", "pc"])
def test_every_weapon_of_every_book_ship_is_resolved(edition):
    fleets = import_bytes((BOOK_SHIPS / "preset-fleets.json").read_bytes()).fleets
    ships, dice = [each for fleet in fleets for each in fleet.ships], random.Random(17)

    def rolled(state, entry):
        command = parse_entry(entry, state) if isinstance(entry, str) else entry
        outcome = resolve(state, command, roller=lambda throw: dice.choices(range(1, 7), k=throw.roll.count))
        assert isinstance(outcome, Done)
        assert not [each for each in outcome.warnings if "no dice" in each or "does not know" in each]
        return outcome

    assert len(ships) == 91
    for each in ships:
        state = battle(each, ship(2000), edition=edition)
        for place, system in enumerate(each.design.systems):
            if system.sort.role == "gun":
                assert rolled(
                    state, Fire(1, 2, 3, state.ships[0].arcs_of(system, state.rules)[0], (place,))
                ).throws
            elif system.sort.role == "ordnance":
                out = rolled(state, UseSystem(1, place)).battle
                (marker,) = in_flight_from(out.ships[0])
                assert rolled(
                    out, MissileAttack(2, marker.warhead, Defence(), 1, place, system.rating)
                ).throws
            elif system.sort.role == "defence":
                assert place in [each.place for each in ready_on(state.ships[0], state.rules).all]
        for group in range(len(each.flights)):
            assert rolled(rolled(state, "1 launch").battle, f"1 group {group + 1} attack 2").throws
