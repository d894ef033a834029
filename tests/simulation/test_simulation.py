"""A few seeds. `python -m tests.simulation MINUTES` plays many more."""

import pytest

from offcourse.rules.engine.declaration import DECLARATIONS
from tests.simulation.evening import Evening
from tests.simulation.twins import Twins


def test_evenings_keep_every_promise_and_draw_every_command(tmp_path):
    undrawn = {each.name for each in DECLARATIONS.values()}
    for seed in range(60):
        print("seed", seed)
        evening = Evening(seed, tmp_path)
        evening.play(200)
        undrawn -= set(+evening.drawn)
        if seed >= 12 and not undrawn:
            break
    assert undrawn == set()


@pytest.mark.parametrize("seed", range(30))
def test_a_correction_equals_right_play(seed, tmp_path):
    Twins(seed, tmp_path).play(70)
