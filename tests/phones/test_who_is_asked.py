"""Whom the referee is told that the table waits for."""

import pytest

from offcourse.phones import requests
from tests.support import ship


@pytest.mark.parametrize(("edition", "asked"), [("fb", ["Bo"]), ("pc", [])])
def test_nobody_is_asked_for_a_check_that_waits_for_the_end_of_the_phase(serve, edition, asked):
    table = serve(ship(player="Ann"), ship(player="Bo", systems="Beam-1"), edition=edition)
    table.phones.is_live = lambda player: True
    table.on_the_host(
        table.phones.answer, table.phones.seating.seats["Bo"].secret, requests.OwnChecks("a", True)
    )
    table.referee("phase fire", "2 3")
    assert (len(table.ship(2).damage.checks), table.phones.asked_for_checks) == (1, asked)
