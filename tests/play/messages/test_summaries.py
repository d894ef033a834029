"""A ship's damage in one line."""

import pytest

from offcourse.play.messages.summaries import damage_told
from offcourse.rules.model.ship import LIFE_SUPPORT, POWER_CORE
from tests.support import battle, play, ship


@pytest.mark.parametrize(
    ("entries", "told"),
    [
        ([], "No damage"),
        (["1 3"], "Hull 39 of 40, armour 0"),
        (["1 lose pds"], "Hull 40 of 40, armour 2, 1 system out"),
        (["1 use submunition", "1 use salvo"], "Hull 40 of 40, armour 2, 2 shots used"),
        (["1 group 1 strength 4", "1 group 2 strength 5"], "Hull 40 of 40, armour 2, 3 fighters lost"),
    ],
)
def test_everything_crossed_off_is_told(entries, told):
    systems = "PDS, Submunition (F), Salvo launcher (F), Magazine 3, 2x Hangar"
    carrier = battle(ship(40, armour=2, systems=systems))
    assert damage_told(play(carrier, *entries).ship) == told


def test_a_core_system_counts_as_a_system():
    assert damage_told(ship(12).with_state(LIFE_SUPPORT, "lost")) == "Hull 12 of 12, 1 system out"
    assert damage_told(ship(12).with_state(POWER_CORE, "spent")) == "Hull 12 of 12, 1 system out"
