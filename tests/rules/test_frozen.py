"""Our frozen classes behave as the standard library's do."""

from dataclasses import FrozenInstanceError, dataclass, replace

import pytest

from offcourse.rules.frozen import changed
from offcourse.rules.ship import Check, Helm
from tests.support import halcyon


def test_values_are_equal_by_their_fields_and_their_class():
    @dataclass(frozen=True)
    class Lookalike:
        velocity: int
        course: float
        facing: int

    assert len({Helm(1, 2, 3), Helm(1, 2, 3), Helm(1, 2, 4), Lookalike(1, 2, 3)}) == 3
    assert Helm(1, 2, 3) != (1, 2, 3)


def test_a_value_is_written_as_a_dataclass_is():
    assert repr(Check(1, 2, 5)) == "Check(first_row=1, last_row=2, target=5, gathering=False)"


def test_a_changed_copy_leaves_the_original_alone():
    ship = halcyon()
    assert changed(ship, name="Other", rolled=True) == replace(ship, name="Other", rolled=True) != ship
    assert ship == halcyon()
    with pytest.raises(FrozenInstanceError):
        ship.name = "Other"
    with pytest.raises(AttributeError):
        changed(ship, nmae="Other")
