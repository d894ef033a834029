"""Several attacks at once. A PDS die kills 1 on a 4 or 5, and a fighter's does 1 damage on those."""

import pytest

from offcourse.rules.model.errors import Refusal
from tests.support import battle, play, ship

MISSES = "1 1 1 1 1 1"


def raid(
    defences, hull=200, raider="2x Hangar, 2x Salvo rack, Plasma bolt-2, Fire control", *friends, **rules
):
    friends = (ship(200, side="Blue", systems=each) for each in friends)
    state = battle(ship(200, systems=raider), ship(hull, side="Blue", systems=defences), *friends, **rules)
    return play(state, *["1 launch"] * ("Hangar" in raider))


def strengths(played, n=0):
    return [flight.strength for flight in played.battle.ships[n].flights]


def test_a_share_of_pds_draws_no_warning_once_a_check_has_taken_them():
    dice = f"4  4   4 4 4 1 1  6 6  1   {'1 ' * 5}"
    played = play(raid("2x PDS", hull=12), "1 group 1,2 attack 2 pds 2", dice=dice)
    assert (strengths(played), played.other.damage.lost, played.warnings) == ([5, 5], (0, 1), "")


def test_missiles_and_fighters_all_meet_their_defence_before_any_strikes():
    """Three missiles are on target and one is shot down. Then a fighter is."""
    entry = "2 salvo pds 1 by 1; 1 group 1 attack 2 pds 1"
    played = play(raid("2x PDS"), "1 use salvo", entry, dice="3 4  5   6 6   4 1 1 1 1")
    assert (strengths(played), played.other.damage.hull) == ([5, 6], 13)


def test_two_salvos_that_name_no_marker_are_two_markers():
    played = play(raid(""), "2 salvo by 1; 2 salvo by 1", dice="1  2   3   4 5")
    assert (played.other.damage.hull, played.ship.damage.spent) == (12, (2, 3))


def test_an_attack_on_a_ship_that_has_died_is_left_out_but_its_losses_stand():
    played = play(raid("2x PDS", hull=1), "1 group 1,2 attack 2 pds 2", dice="1  5  4 1 1 1 1 1")
    assert strengths(played) == [6, 5]
    assert "An attack is left out" in played.text


class TestWhichSystemFires:
    PULSERS = "Pulser-C, Pulser-M, Pulser-L, Fire control"

    @pytest.mark.parametrize(
        ("defence", "used"),
        [
            ("pds 1", (2,)),
            ("pds 2", (1, 2)),
            ("pds 1 with short-range pulser", (0,)),
            ("pds 2 with system 1", (0, 2)),
        ],
    )
    def test_the_gun_least_missed_unless_one_is_named(self, defence, used):
        played = play(raid(self.PULSERS), f"1 group 1 attack 2 {defence}", dice="1 " * (6 + len(used)))
        assert played.other.turn.used == used

    def test_an_escort_s_pds_before_the_target_s_guns(self):
        state = raid(self.PULSERS, 200, "Hangar", "2x PDS, ADFC")
        played = play(state, "1 group 1 attack 2 pds 3 from 3", dice=f"1 1 1  {MISSES}")
        assert [each.turn.used for each in played.battle.ships[1:]] == [(2,), (0, 1)]

    def test_a_gun_that_is_not_free_is_refused_by_name(self):
        with pytest.raises(Refusal, match="no Fire control that is free to defend"):
            play(raid(self.PULSERS), "1 group 1 attack 2 pds 1 with fire control")

    def test_a_shroud_is_named_as_the_cause(self):
        state = play(raid("2x PDS, Vapour shroud"), "2 set shroud yes")
        warnings = play(state, "1 group 1 attack 2 pds 1", dice=f"1  {MISSES}").warnings
        assert warnings == "2 Test is behind her vapour shroud, so her point defence may not fire."


class TestAPlasmaBolt:
    def test_every_ship_in_its_blast_may_fire_without_adfc(self):
        state = play(raid("PDS", 200, "Plasma bolt-2, Fire control", "PDS", "PDS"), "1 use plasma")
        played = play(state, "2 bolt 2 pds 3 by 1 also 3,4", dice="1 6 6")
        assert [each.turn.used for each in played.battle.ships[1:]] == [(0,)] * 3
        assert (played.warnings, played.other.damage.hull) == ("", 0)

    def test_a_group_in_it_loses_a_d6_for_each_point(self):
        played = play(raid(""), "1 use plasma", "2 bolt 2 by 1 also 1 group 2", dice="3 3  1 3")
        assert (strengths(played), played.other.damage.hull) == ([6, 2], 6)

    def test_what_a_reflex_field_returns_goes_to_its_launcher(self):
        played = play(
            raid("Reflex field"), "2 set reflex yes", "1 use plasma", "2 bolt 2 by 1", dice="4 4  6"
        )
        assert (played.ship.damage.hull, played.other.damage.hull) == (8, 0)


def test_a_reflex_field_kills_each_fighter_that_scored():
    played = play(raid("Reflex field"), "2 set reflex yes", "1 group 1 attack 2", dice="6 4 1 1 1 1  4  5")
    assert (strengths(played), played.other.damage.hull) == ([4, 6], 0)


class TestDogfights:
    @pytest.fixture
    def state(self):
        return play(battle(ship(systems="2x Hangar"), ship(99, systems="2x Hangar")), "1 launch", "2 launch")

    def test_a_group_that_two_attack_shares_its_kills(self, state):
        played = play(state, "1 group 1,2 dogfight 2 group 1", dice=f"{MISSES}  4 4 4 1 1 1  {MISSES}")
        assert (strengths(played), played.warnings) == ([4, 5], "")

    def test_or_puts_them_all_on_the_one_that_it_names(self, state):
        entry = "1 group 1,2 dogfight 2 group 1; 2 group 1 dogfight 1 group 2"
        assert strengths(play(state, entry, dice=f"{MISSES}  4 4 4 1 1 1  {MISSES}")) == [6, 3]

    def test_all_fire_at_the_same_moment(self, state):
        played = play(state, "1 group 1 dogfight 2 group 1,2", dice=f"4 4 1 1 1 1  4 4 4 4 4 4  {MISSES}")
        assert (strengths(played), strengths(played, 1)) == ([0, 6], [5, 5])

    def test_no_kill_is_wasted_while_a_foe_is_left(self, state):
        state = play(state, "2 group 1 strength 1")
        played = play(state, "1 group 1 dogfight 2 group 1,2", dice=f"4 4 4 4 1 1  1  {MISSES}")
        assert strengths(played, 1) == [0, 3]

    def test_a_group_that_presses_on_takes_the_fire_unanswered(self, state):
        played = play(state, "2 group 1 dogfight 1 group 1; 1 group 1 attack 2", dice="4 4 1 1 1 1  4 4 4 4")
        assert (strengths(played), played.other.damage.hull, played.warnings) == ([4, 6], 4, "")

    @pytest.mark.parametrize(("kind", "kills"), [("attack", 1), ("torpedo", 1), ("interceptor", 5)])
    def test_more_thrust_s_types_in_a_fleet_book_game(self, kind, kills):
        """Interceptors add 1, so 3 and 4 kill one, and 5 and 6 kill two."""
        state = battle(ship(systems="Hangar", fighters=kind), ship(systems="Hangar"))
        played = play(
            state, "1 launch", "2 launch", "1 group 1 dogfight 2 group 1", dice=f"1 1 2 3 5 6  1  {MISSES}"
        )
        assert strengths(played, 1) == [6 - kills]


class TestTheFlightDeck:
    def test_a_group_cannot_land_and_launch_in_one_turn(self):
        landed = play(raid(""), "next turn", "1 recover 1")
        with pytest.raises(Refusal, match="no fighter group ready"):
            play(landed, "1 launch")
        assert "landed this turn" in play(landed, "1 launch 1").warnings
        assert play(landed, "next turn", "1 launch").warnings == ""

    def test_half_as_many_groups_land_as_there_are_hangars(self):
        assert "can recover 1 group in a turn" in play(raid(""), "next turn", "1 recover").warnings
