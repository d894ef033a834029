"""The odds, against icepool expressions written from the rules. Both follow re-rolls eight deep."""

import icepool
import pytest
from icepool import Vector, d6

from offcourse.play.forms.preview import preview
from offcourse.play.notation.entry import parse_entry
from offcourse.rules.combat.fire import Fire
from tests.support import battle, play, ship

BEAM = {0: {4: 1, 5: 1, 6: 2}, 1: {5: 1, 6: 2}, 2: {5: 1, 6: 1}}


def chain(rerolls):
    """An unscreened die, with so many re-rolls still allowed."""
    six = 2 + chain(rerolls - 1) if rerolls else 2
    return icepool.Die([0, 0, 0, 1, 1, six])


def plasma(rerolls, screen=0):
    six = 4 - screen + (plasma(rerolls - 1) if rerolls else 0)
    return icepool.Die([*(max(0, face - 2 - screen) for face in range(1, 6)), six])


def through_a_holofield(rerolls):
    return icepool.Die([0, 0, 0, 0, 1, 1 + through_a_holofield(rerolls - 1) if rerolls else 1])


def beam(screen=0):
    """Normal damage, damage from the first re-roll, and damage from all later ones."""
    deeper = icepool.Die(
        [*[Vector((0, 0, 0))] * 3, *[Vector((0, 1, 0))] * 2, chain(6).map(lambda n: Vector((0, 2, n)))]
    )
    return d6.map(
        lambda face: Vector((BEAM[screen].get(face, 0), 0, 0)) + (deeper if face == 6 else Vector((0, 0, 0)))
    )


def total(die):
    return die.map(lambda parts: sum(parts), star=False)


def odds(guns, distance=6, target="", hull=200, armour="", first=(), **rules):
    state = play(
        battle(ship(systems=guns), ship(hull, armour=armour, systems=target), **rules), *first
    ).battle
    return preview(state, parse_entry(f"1 fire 2 range {distance} arc F with all", state)).odds


def chance(die, least, most=10**6):
    return float(die.probability(">=", least) - die.probability(">", most))


def hits(screen=0):
    return d6.map(lambda face: BEAM[screen].get(face, 0))


@pytest.mark.parametrize(
    ("guns", "distance", "target", "rules", "expected"),
    [
        ("Beam-3, Beam-2", 18, "", {}, lambda: 3 @ chain(8)),
        ("10x Beam-3", 6, "Screen", {}, lambda: 30 @ total(beam(1))),
        ("2x Beam-2", 6, "2x Screen", {"edition": "light"}, lambda: 4 @ hits(2)),
        ("2x Pulse torpedo", 13, "", {}, lambda: 2 @ (d6 >= 4).if_else(d6, 0)),
        (
            "K-gun-3, Needle, MKP",
            12,
            "",
            {},
            lambda: (d6 >= 3).if_else((d6 <= 3).if_else(6, 3), 0) + (d6 >= 5) + 4 * hits(),
        ),
        ("Heavy graser-2", 6, "Screen", {}, lambda: (2 @ hits(1)) @ d6),
        ("Standard graser-1", 6, "", {}, lambda: chain(8) @ icepool.d(3)),
        ("Beam-2, Submunition", 6, "Screen", {}, lambda: 2 @ total(beam(1)) + 3 @ chain(8)),
        ("Short-range pulser, Meson projector", 12, "", {}, lambda: 7 @ chain(8)),
        ("Plasma cannon-2", 6, "Screen", {}, lambda: 2 @ plasma(8, screen=1)),
        ("Phaser-2", 6, "", {}, lambda: (2 @ chain(8)) @ icepool.d(3)),
        ("High-intensity graser-1", 18, "", {}, lambda: chain(8) @ d6),
        ("Overloaded torpedo", 7, "Advanced screen", {}, lambda: (d6 >= 3).if_else(d6 + 1, 0)),
        ("Flare-mode fusion array", 20, "", {}, lambda: (d6 >= 4).if_else(4 @ chain(8), 0)),
        ("Needle-2", 6, "", {}, lambda: 2 @ (d6 >= 4).if_else(1, 0)),
        ("Spinal singularity", 6, "2x Screen", {}, lambda: (2 @ hits()) @ (12 @ d6)),
        ("Nova cannon", 30, "", {}, lambda: 4 @ d6),
        ("Beam-2", 10, "Holofield", {}, lambda: 2 @ through_a_holofield(8)),
        ("Beam-3", 20, "2x Stealth field", {}, lambda: chain(8)),
        ("Beam-2", 10, "2x Screen, Area screen", {}, lambda: 2 @ hits(2)),
        (
            '"Lance" (F rolls shot 8mu 3/4/5 ap d3+2)',
            9,
            "",
            {},
            lambda: (d6 >= 4).if_else(icepool.d(3) + 2, 0),
        ),
        ('"Maser" (F rolls beam 10mu 5/3/1 screens-none)', 15, "Screen", {}, lambda: 3 @ hits()),
        ('"Mine" (F rolls blast 3mu 2 d6)', 3, "Screen", {}, lambda: 2 @ (d6 - 1)),
    ],
)
def test_the_spread_of_damage(guns, distance, target, rules, expected):
    die, spread = expected(), odds(guns, distance, target, **rules).damage
    assert spread == pytest.approx([float(die.probability(n)) for n in range(len(spread))], abs=1e-9)
    assert sum(spread) == pytest.approx(1, abs=1e-9)


def through_one_layer():
    torpedo = (d6 >= 2).if_else(d6, 0).map(lambda n: Vector(((n + 1) // 2, n // 2, 0)))
    return (5 @ beam(1) + torpedo).map(lambda v: max(0, v[0] - 3) + v[1] + v[2], star=False)


def through_two_layers():
    return (6 @ beam()).map(lambda v: max(0, max(0, v[0] - 3) + v[1] - 2) + v[2], star=False)


def through_half_armour():
    return (6 @ beam()).map(lambda v: v[0] - min(3, (v[0] + 1) // 2) + v[1] + v[2], star=False)


def piercing_last():
    def hull(beams, gun):
        return max(0, beams[0] - 3) + beams[1] + beams[2] + (gun - (beams[0] < 3) if gun else 0)

    return icepool.map(hull, 3 @ beam(), (d6 >= 2).if_else((d6 <= 4).if_else(8, 4), 0), star=False)


@pytest.mark.parametrize(
    ("guns", "target", "armour", "rules", "hull_damage"),
    [
        ("Beam-3, Beam-2, Pulse torpedo", "Screen", "3", {}, through_one_layer),
        ("2x Beam-3", "", "3+2", {}, through_two_layers),
        ("2x Beam-3", "", "3", {"edition": "cd"}, through_half_armour),
        ("K-gun-4, Beam-3", "", "3", {}, piercing_last),
    ],
)
def test_check_knock_and_kill_against_rows_of_three(guns, target, armour, rules, hull_damage):
    die, found = hull_damage(), odds(guns, 6, target, 12, armour, **rules)
    knock = chance(die, 3, 5) * 1 / 6 + chance(die, 6, 8) * 3 / 6 + chance(die, 9, 11) * 5 / 6
    assert (found.check, found.knock, found.kill) == pytest.approx(
        (chance(die, 3, 11), knock, chance(die, 12)), abs=1e-9
    )


def test_earlier_damage_counts():
    die, found = 3 @ chain(8), odds("Beam-3", hull=12, first=["2 set hull 4"])
    assert (found.check, found.knock, found.kill) == pytest.approx(
        (chance(die, 1, 3), chance(die, 1, 3) / 2, chance(die, 4))
    )


@pytest.mark.parametrize(
    ("guns", "armour"),
    [
        ("30x Beam-3, 10x K-gun-3, 10x Pulse torpedo", "60+60+60+60+60"),
        ("344x Beam-3", "0"),
        ("499x Graser-99 (all)", "9"),
    ],
)
def test_past_a_limit_the_odds_are_not_worked_out_and_the_volley_can_still_be_fired(guns, armour):
    table = battle(ship(systems=guns), ship(300, armour=armour))
    foreseen = preview(table, Fire(1, 2, 6, "F"))
    assert foreseen.odds is None
    assert "too many" in foreseen.text
