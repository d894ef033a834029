"""Armour. FB is the Fleet Books, PC Project Continuum and CD Cross Dimensions."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from offcourse.rules.damage.armour import Hit, absorb
from offcourse.rules.model.editions import EDITIONS
from offcourse.rules.model.errors import Refusal
from tests.support import battle, play, ship


@pytest.mark.parametrize(
    ("source", "edition", "armour", "hits", "left", "hull"),
    [
        ("PC 4.9", "pc", "9+9", "ap10", (8, 8), 8),
        ("PC 4.9", "pc", "9+9", "sap7", (5, 6), 0),
        ("PC 4.9", "pc", "9+9", "3 pen2 penpen3", (6, 7), 3),
        ("CD p.7", "cd", "3", "4", (1,), 2),
        ("FB2 p.11", "fb", "5", "ap4", (4,), 3),
        ("FB1 p.7", "fb", "10", "10", (0,), 0),
        ("FB1 p.7, overflow", "fb", "3", "5", (0,), 2),
        ("PC 4.6", "fb", "9", "2 pen3", (7,), 3),
        ("PC 4.9, each hit rounds up", "fb", "9", "sap3 sap3", (5,), 2),
        ("PC 4.9, too little armour", "fb", "1", "sap6", (0,), 5),
        ("FB1 p.7, needles", "fb", "9", "hull2", (9,), 2),
        ("CD p.20, half of what reaches each", "cd", "9+9", "7", (5, 7), 1),
        ("CD p.20", "cd", "9+9", "pen3", (9, 9), 3),
        ("CD p.20", "cd", "9+9", "sap7", (5, 7), 1),
        ("the layers are fixed at the start", "fb", "2+4", "2 pen3", (0, 1), 0),
    ],
)
def test_armour(source, edition, armour, hits, left, hull):
    hit = play(battle(ship(100, armour=armour), edition=edition), f"1 {hits}").ship
    assert (hit.armour_left, hit.damage.hull) == (left, hull)


def test_a_layer_that_was_already_empty_is_not_a_layer():
    hit = play(battle(ship(100, armour="2+4")), "1 2", "1 pen3").ship
    assert (hit.armour_left, hit.damage.hull) == ((0, 4), 3)


@given(
    st.lists(st.integers(0, 9), max_size=4),
    st.lists(
        st.builds(
            Hit,
            st.integers(0, 20),
            st.sampled_from(["normal", "pen", "sap", "ap", "hull"]),
            st.integers(1, 3),
        )
    ),
    st.sampled_from(sorted(EDITIONS)),
)
def test_damage_is_conserved(armour, hits, edition):
    left, hull = absorb(tuple(armour), hits, EDITIONS[edition])
    assert sum(armour) - sum(left) + hull == sum(hit.amount for hit in hits)
    assert all(0 <= after <= before for before, after in zip(armour, left, strict=True))


def test_a_wreck_stops_at_its_last_box_and_takes_no_more():
    played = play(battle(ship(6, systems="PDS")), "1 50")
    assert (played.ship.damage.hull, played.ship.destroyed, played.rolls) == (6, True, [])
    with pytest.raises(Refusal, match="already destroyed"):
        play(played, "1 1")
