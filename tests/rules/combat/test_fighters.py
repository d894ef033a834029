"""Launching and recovering fighters, and crossing off ordnance."""

import pytest

from offcourse.rules.combat.ammunition import UseSystem
from tests.support import battle, play, ship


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


@pytest.mark.parametrize(("edition", "warns"), [("fb", False), ("ft2", False), ("cd", True), ("pc", True)])
def test_only_the_later_editions_need_a_fire_control_to_launch(edition, warns):
    launched = play(battle(ship(systems="Salvo rack"), edition=edition), UseSystem(1, 0))
    assert ("no working fire control" in launched.warnings) == warns
