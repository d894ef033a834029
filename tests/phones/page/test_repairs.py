"""Setting repair parties to work. Wren has one party, which needs a 6."""

import pytest

from tests.phones.browsing import needs_a_browser

pytestmark = needs_a_browser


@pytest.fixture
def repairing(table, ann):
    table.referee("1 lose pds", "1 lose beam-2")
    ann.tap("Repair")
    ann.sees("Repair parties: 1 of 1 at work")
    return ann


def lost_systems(table):
    wren = table.phone("Ann").state["ships"][0]
    return [system["name"] for system in wren["systems"] if system["state"] == "lost"]


def test_a_whole_ship_is_offered_no_repairs(ann):
    assert ann.buttons("Repair") == []


def test_a_party_can_be_moved_to_another_job(table, repairing):
    table.will_roll("6")
    repairing.tap("Less: parties on Beam-2 (FP F FS)", "More: parties on PDS")
    repairing.sees("PDS: 17%")
    repairing.tap("Roll for me")
    repairing.sees("Repaired: PDS")
    assert lost_systems(table) == ["Beam-2"]


def test_no_more_parties_can_work_than_she_has(repairing):
    assert repairing.button("More: parties on PDS").is_disabled()


def test_there_is_nothing_to_roll_with_no_party_at_work(repairing):
    repairing.tap("Less: parties on Beam-2 (FP F FS)")
    repairing.sees("0 of 1 at work")
    assert repairing.button("Roll for me").is_disabled()


def test_a_repair_with_a_real_die(table, repairing):
    repairing.tap("I roll", "6")
    repairing.sees("Repaired: Beam-2")
    assert lost_systems(table) == ["PDS"]
