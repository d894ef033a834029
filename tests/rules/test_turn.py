"""Phases, initiative, repairs, stores, fighters and the score."""

from dataclasses import replace

import pytest

from offcourse.rules import phases
from offcourse.rules.errors import Refusal
from offcourse.rules.repairs import Job, Repair, suggest
from offcourse.rules.score import condition, score
from tests.support import battle, halcyon, play, ship, states


def walk(state):
    seen = []
    while state.turn == 1:
        seen.append(state.phase)
        state = play(state, "next").battle
    return " ".join(seen)


@pytest.mark.parametrize(
    ("edition", "plain", "busy"),
    [
        (
            "fb",
            "orders initiative move fire",
            "orders initiative fighters launch move secondary allocate defence missiles fire repairs",
        ),
        ("ft2", "orders move fire", "orders move fighters fire repairs"),
        (
            "cd",
            "orders initiative move fire",
            "orders initiative launch fighters move secondary allocate dogfights missiles fire repairs",
        ),
        (
            "pc",
            "orders initiative move fire",
            "orders initiative launch fighters move secondary allocate dogfights defence missiles fire "
            "boarding repairs",
        ),
        ("light", "orders move initiative fire", "orders move initiative fire"),
    ],
)
def test_phases_with_nothing_to_do_are_passed_over(edition, plain, busy):
    assert walk(battle(ship(), ship(), edition=edition)) == plain
    carrier = ship(systems="Hangar, Salvo rack (F), PDS, Marines")
    assert walk(play(battle(carrier, ship(), edition=edition), "1 launch", "1 lose pds").battle) == busy


def test_damage_survives_every_phase_and_the_next_turn_clears_the_fired_mark():
    hit = play(battle(halcyon(), ship()), "1 8 by 2", dice="6 1 1 1 1 1 1 6 1")
    later = play(hit, *["next"] * 5)
    assert (later.battle.turn, later.ship.damage) == (2, hit.ship.damage)
    assert (hit.other.turn.fired, later.other.turn.fired) == (True, False)


def test_initiative_re_rolls_ties_and_sides_then_alternate():
    ships = [ship(side=side) for side in ("Blue", "Blue", "Blue", "Red")]
    played = play(battle(*ships), "initiative", dice="3 3  2 5")
    goes = []
    for number in (4, 1, 2, 3):
        goes.append(phases.side_to_fire(played.battle))
        played = play(played, f"{number} fired")
    assert (goes, phases.side_to_fire(played.battle)) == (["Red", "Blue", "Blue", "Blue"], None)
    assert phases.side_to_fire(battle(*ships, edition="ft2")) == "Blue"


class TestRepairs:
    def broken(self, **rules):
        return play(
            battle(ship(30, mass=100, systems="PDS, Screen", thrust=4), **rules),
            "1 lose pds",
            "1 lose screen",
        )

    @pytest.mark.parametrize("face", range(1, 7))
    @pytest.mark.parametrize(
        ("edition", "three", "two"), [("pc", {1, 2, 3}, {1, 2}), ("fb", {4, 5, 6}, {5, 6})]
    )
    def test_five_parties_split_three_and_two(self, edition, three, two, face):
        """Project Continuum 10.4 and Fleet Book 1, page 7."""
        mended = play(
            self.broken(edition=edition), Repair((Job(1, 0, 3), Job(1, 1, 2))), dice=f"{face} {face}"
        ).ship
        assert [state == "working" for state in states(mended)[:2]] == [face in three, face in two]

    @pytest.mark.parametrize(("dice", "thrust"), [("5 5 5", 0), ("6 1 1", 2), ("6 1 6", 4)])
    def test_more_thrust_rolls_a_die_a_party_and_a_dead_drive_needs_two(self, dice, thrust):
        dead = play(battle(ship(30, mass=60, thrust=4), edition="ft2"), "1 set thrust 0")
        assert play(dead, "repair", dice=dice).ship.thrust == thrust

    def test_the_suggestion_puts_the_drive_first(self):
        state = play(self.broken(), "1 lose drive").battle
        assert suggest(state.ships[0], state.rules) == [Job(1, 2, 3), Job(1, 1, 2)]

    def test_too_many_parties_or_a_second_try_is_only_a_warning(self):
        assert (
            "only 5 repair parties"
            in play(self.broken(), Repair((Job(1, 0, 3), Job(1, 1, 3))), dice="1 1").warnings
        )
        assert "already rolled" in play(self.broken(), *[Repair((Job(1, 0, 1),))] * 2, dice="1 1").warnings

    def test_what_can_never_be_repaired(self):
        start = battle(
            ship(systems="Submunition (F), Salvo rack (F), Magazine 3"), edition="pc", knocked="off"
        )
        hit = play(start, "1 use sub", "1 3", "check", dice="6 6")
        for place in (0, 1):
            with pytest.raises(Refusal, match="can never be repaired"):
                play(hit, Repair((Job(1, place, 1),)))
        assert play(hit, "repair", dice="1").ship.shots_left(2) == 0

    def test_light_has_none(self):
        with pytest.raises(Refusal, match="nothing"):
            play(self.broken(edition="light"), "repair")


def test_regenerative_armour_follows_continuum_7_8():
    turn_2 = play(battle(ship(armour="1 4r")), "1 5", "next turn", dice="1 4 5 6")
    assert turn_2.ship.armour_left == (2,)
    assert play(turn_2, "next turn", "next turn", dice="6").ship.armour_left == (3,)


def test_a_launcher_draws_on_its_own_magazine():
    start = battle(ship(systems="Salvo launcher (F mag2), Magazine 3, Magazine 1"))
    once = play(start, "1 use launcher", "next turn")
    assert ([once.ship.shots_left(place) for place in (1, 2)], once.warnings) == ([3, 0], "")
    assert "no shots left" in play(once, "1 use launcher").warnings


class TestFighters:
    carrier = battle(ship(systems="6x Hangar", thrust=2), knocked="off")

    def test_groups_aboard_die_with_their_hangar(self):
        hit = play(self.carrier, "1 launch 1", "1 3", dice="6 6 1 1 1 1 1").ship
        assert [flight.strength for flight in hit.flights] == [6, 0, 6, 6, 6, 6]

    def test_two_lost_hangars_strand_two_groups(self):
        """Project Continuum 10.1."""
        played = play(self.carrier, "1 launch", "1 3", "1 recover", dice="6 6 1 1 1 1 1")
        assert sum(flight.berth is None for flight in played.ship.flights) == 2
        assert "2 groups cannot land" in played.warnings

    def test_a_carrier_may_not_thrust_as_it_launches(self):
        assert "uses thrust" in play(self.carrier, "1 order +1", "1 launch").warnings
        assert "no thrust" in play(self.carrier, "1 launch", "1 order +1").warnings

    def test_re_arming_takes_two_turns_on_2_to_5(self):
        landed = play(self.carrier, "1 group 1 rearm", "next turn", dice="3")
        assert "not re-armed" in play(landed, "1 launch 1").warnings
        assert play(landed, "next turn", "1 launch 1").warnings == ""


class TestScore:
    """Project Continuum 4.12."""

    @pytest.mark.parametrize(
        ("entries", "expected"),
        [
            (["1 3"], "intact"),
            (["1 4"], "damaged"),
            (["1 set hull 8"], "crippled"),
            (["1 lose fire control"], "intact"),
            (["1 lose fire control"] * 2, "crippled"),
            (["1 lose beam-2", "1 lose beam-2", "1 lose beam-1"], "crippled"),
            (["1 set thrust 0"], "crippled"),
            (["1 99"], "destroyed"),
            (["1 surrender"], "destroyed"),
            (["1 leave"], "fled"),
        ],
    )
    def test_conditions(self, entries, expected):
        played = play(battle(halcyon()), *entries)
        assert condition(played.ship, played.battle.rules) == expected

    def test_points_round_down_and_a_fleet_breaks_at_half_its_mass(self):
        red = [
            replace(ship(points=99, mass=mass, player=player), side="Red")
            for mass, player in ((50, "Ann"), (30, "Ann"), (20, "Bo"))
        ]
        played = play(battle(*red, ship(side="Blue")), "1 1", "2 set hull 6", "3 99")
        reds, blues = score(played.battle)
        assert (blues.scored, reds.scored, reds.side.broken) == (24 + 49 + 99, 0, False)
        assert [(player.name, player.given_up) for player in reds.players] == [("Ann", 73), ("Bo", 99)]
        assert score(play(played, "2 99").battle)[0].side.broken
