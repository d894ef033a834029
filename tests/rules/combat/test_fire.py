"""Guns and their arcs."""

from dataclasses import replace

import pytest

from offcourse.rules.combat.bearing_guns import guns_against
from offcourse.rules.combat.shots.aimed import Needle
from offcourse.rules.combat.shots.beams import BeamDice
from offcourse.rules.combat.shots.hit_dice import HitDice, Penetrators
from offcourse.rules.model.errors import Refusal
from tests.support import battle, play, ship, states


def duel(guns, target="", armour="", **rules):
    return battle(ship(systems=f"{guns}, Fire control"), ship(200, armour=armour, systems=target), **rules)


@pytest.mark.parametrize(("distance", "dice"), [(0, 3), (12, 3), (12.1, 2), (24, 2), (36, 1)])
def test_beam_bands_as_in_continuum_4_5(distance, dice):
    assert (
        play(duel("Beam-3"), f"1 fire 2 range {distance} arc F", dice="4 " * dice).other.damage.hull == dice
    )


@pytest.mark.parametrize(
    ("source", "edition", "guns", "target", "armour", "distance", "dice", "armour_left", "hull"),
    [
        ("PC 4.6", "pc", "Beam-3, Beam-2", "", "9", 18, "1 5 6  4", (6,), 1),
        ("PC 4.7", "pc", "3x Beam-2", "2x Screen", "9", 6, "2 3 3 4 6 6  4 6  3", (7,), 3),
        ("PC 4.9", "pc", "Beam-3", "Screen", "9+9", 12, "4 5 6  6  6  4", (6, 7), 3),
        ("PC 5.7", "pc", "2x Heavy graser-2", "Screen", "", 24, "4  6 4 3", (), 7),
        ("PC 5.6", "pc", "Graser-1", "", "9", 12, "6  6 3  4 5", (6,), 5),
        ("CD p.19", "cd", "Graser-1", "", "", 18, "5 6", (), 6),
        ("PC 5.16", "pc", "K-gun-6", "", "", 6, "2 5", (), 12),
        ("PC 5.16", "pc", "K-gun-6", "", "", 6, "2 6", (), 6),
        ("PC 5.16", "pc", "K-gun-4", "2x Advanced screen", "", 6, "2 2", (), 8),
        ("PC 5.16", "pc", "K-gun-4", "2x Advanced screen", "", 6, "2 3", (), 4),
        ("FB2 p.11", "fb", "MKP", "Screen", "9", 12, "4", (8,), 3),
        ("FB2 p.11", "fb", "MKP", "", "9", 12, "6", (7,), 6),
        ("FB1 p.7", "fb", "Pulse torpedo", "Screen", "9", 18, "4 5", (6,), 2),
        ("FB1 p.7", "fb", "Pulse torpedo", "", "9", 18.5, "4", (9,), 0),
        ("PC 7, advanced screens", "pc", "Pulse torpedo", "Advanced screen", "", 6, "2 5", (), 4),
        ("FB1 p.7", "fb", "Needle", "", "9", 12, "5", (9,), 1),
        ("PC 5.13", "pc", "Needle", "", "", 12, "4", (), 1),
        ("PC 5.15", "pc", "Submunition", "2x Screen", "", 12, "4 6  5", (), 4),
        ("FT2, no re-rolls", "ft2", "Beam-2", "", "", 12, "6 6", (), 4),
        ("FT2, screen 3", "ft2", "Beam-2", "3x Screen", "", 12, "5 6", (), 1),
        (
            "re-rolls come after every weapon",
            "fb",
            "Beam-1, Pulse torpedo, Beam-1",
            "",
            "",
            6,
            "6  2 3  4  5",
            (),
            7,
        ),
    ],
)
def test_weapon_dice(source, edition, guns, target, armour, distance, dice, armour_left, hull):
    hit = play(
        duel(guns, target, armour, edition=edition), f"1 fire 2 range {distance} arc F with all", dice=dice
    ).other
    assert (hit.armour_left, hit.damage.hull) == (armour_left, hull)


def test_a_natural_5_is_never_re_rolled():
    """Cross Dimensions, page 15. No weapon with dice here has that example's +1."""
    assert [roll.name for roll in play(duel("Beam-1"), "1 f 2 6 F", dice="5").rolls] == ["beams"]


def test_a_needle_kill_is_beyond_repair_and_is_no_threshold():
    hit = play(duel("Needle", "PDS, Screen"), "1 fire 2 range 9 arc F aim screen", dice="6").other
    assert (states(hit), hit.damage.wrecked, hit.damage.hull) == (["working", "lost"], (1,), 1)


def test_everything_fired_is_one_volley_with_one_check():
    start = battle(ship(systems="3x Beam-2, Fire control"), ship(12, systems="PDS"))
    played = play(start, "1 f 2 6 f", dice="4 4 4 4 4 4  4  4 1")
    assert (states(played.other), played.other.helm.facing, played.ship.turn.fired) == (["lost"], 2, True)


def test_guns_fire_once_a_turn_and_one_shots_only_when_asked():
    start = duel("Beam-1, Submunition, Beam-3 (FP)")
    played = play(start, "1 f 2 6 F", dice="1")
    reasons = [gun.why_not for gun in guns_against(played.ship, played.other, 6, "F", start.rules)]
    assert reasons == ["has fired this turn", "", "bears FP only"]
    assert states(play(played, "1 f 2 6 F with sub", dice="1 1 1").ship)[1] == "spent"


def test_a_gun_with_no_dice_says_so_and_takes_typed_damage():
    start = duel("Beam-1, Gravitic gun-1, Railgun-2")
    assert "no dice for Gravitic gun-1, Railgun-2" in play(start, "1 f 2 6 F", dice="4").warnings
    played = play(start, "1 fire 2 range 6 arc F plus 5", dice="4")
    assert (played.other.damage.hull, played.ship.turn.used, played.warnings) == (6, (0, 1, 2), "")


@pytest.mark.parametrize(
    ("entries", "warning"),
    [
        (["1 f 2 6 A"], "aft arc"),
        (["1 lose fire control", "1 f 2 6 F"], "no working fire control"),
        (["1 f 2 6 FP with beam-2", "1 f 3 6 F"], "1 fire control for 2 targets"),
    ],
)
def test_warnings(entries, warning):
    start = battle(ship(systems="Beam-1, Beam-2 (FP), Fire control"), ship(), ship())
    assert warning in play(start, *entries, dice="1 1 1" if "with" in entries[0] else "1").warnings


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("1 fire 2 arc F", "Give the range"),
        ("1 fire 2 range far arc F", "not “far”"),
        ("1 fire 2 range -3 arc F", "not “-3”"),
        ("1 fire 2 range 5000 arc F", "from 0 to 999"),
        ("1 fire 2 range 37 arc F", "reaches only 36"),
        ("1 fire 2 range 6 arc X", "no arc “X”"),
        ("1 fire 1 range 6 arc F", "itself"),
        ("3 fire 1 range 6 arc F", "is destroyed"),
    ],
)
def test_refusals(entry, reason):
    with pytest.raises(Refusal, match=reason):
        play(battle(*[ship(systems="Beam-3")] * 3), "3 99", entry)


def test_in_continuum_a_ship_destroyed_in_the_fire_phase_still_fires():
    start = replace(duel("Beam-1", edition="pc"), phase="fire")
    assert play(start, "1 99", "1 f 2 6 F", dice="4").other.damage.hull == 1


@pytest.mark.parametrize(
    ("movement", "rolled", "dice", "arc", "gun"),
    [
        ("cinematic", "no", "5", "F", "Beam-3"),
        ("cinematic", "no", "6 1", "FP", "Beam-2"),
        ("cinematic", "no", "6 6", "FS", "Pulse torpedo"),
        ("cinematic", "yes", "6 1", "FP", "Pulse torpedo"),
        ("vector", "no", "6 1 12", "F", "Beam-3"),
        ("vector", "no", "6 1 4", "AP", "Needle beam"),
        ("vector", "yes", "6 1 8", "AS", "Needle beam"),
    ],
)
def test_a_knock_changes_what_bears_on_a_target_dead_ahead(movement, rolled, dice, arc, gun):
    start = battle(
        ship(systems="Beam-3 (F), Beam-2 (FP), Pulse torpedo (FS), Needle (AP)"), ship(), movement=movement
    )
    played = play(start, f"1 set rolled {rolled}", "1 3", dice=f"1 1 1 1 {dice}")
    assert played.ship.arc_towards(0, start.rules) == arc
    assert [
        each.system.name
        for each in guns_against(played.ship, played.other, 6, arc, start.rules)
        if not each.why_not
    ] == [gun]


def test_the_second_edition_has_four_arcs():
    start = duel("Beam-1 (F S)", edition="ft2")
    assert play(start, "1 f 2 6 S", dice="4").other.damage.hull == 1
    assert [start.ships[0].arc_towards(angle, start.rules) for angle in (44, 46, 180, 314)] == [
        "F",
        "S",
        "A",
        "P",
    ]
    with pytest.raises(Refusal, match="bears F S only"):
        play(start, "1 f 2 6 P")


def test_shots_of_different_kinds_differ_whatever_their_numbers():
    assert Needle(4) != Penetrators(4)
    assert len({Needle(4), Needle(4), Penetrators(4), BeamDice(2, 0, True), HitDice(2, 0, 6, True)}) == 4


def test_a_bolt_fired_like_a_gun_is_named_as_a_shaped_charge():
    played = play(duel("Plasma bolt launcher-2 (F)"), "1 fire 2 range 6 arc F with plasma bolt", dice="1")
    assert "shaped charge" in played.warnings
