"""Repair parties."""

import pytest

from offcourse.rules.damage.repairs import Job, Repair, suggest
from offcourse.rules.model.errors import Refusal
from tests.support import battle, play, ship, states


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
