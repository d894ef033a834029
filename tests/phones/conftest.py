import itertools

import pytest

from offcourse.files.battle.history import History
from tests.phones.hosting import Hosting
from tests.support import battle, ship
from tests.ui.conftest import laptop  # noqa: F401 - a fixture

GUNS = "Beam-2, Beam-1, Fire control, PDS, Hangar"


def fleets(**cells_of_the_third):
    """Ann has 1 and 2, Bo has 3, and Cy has 4. Their rows are of 3 boxes."""
    cells = {"thrust": 4, "velocity": 8, "systems": GUNS}
    return [
        ship(12, "Wren", side="Blue", player="Ann", **cells),
        ship(12, "Lark", side="Blue", player="Ann", **cells),
        ship(**{"name": "Flint", "side": "Red", "player": "Bo"} | cells | cells_of_the_third),
        ship(12, "Slate", side="Red", player="Cy", **cells),
    ]


@pytest.fixture
def serve(tmp_path):
    hostings, numbers = [], itertools.count()

    def serve(*ships, **rules):
        path = tmp_path / f"{next(numbers)}.ocbattle"
        History.create(path, battle(*ships or fleets(), **rules))
        hostings.append(Hosting(path))
        return hostings[-1]

    yield serve
    for each in hostings:
        each.close()


@pytest.fixture
def table(serve):
    return serve()
