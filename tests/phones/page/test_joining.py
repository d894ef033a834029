"""Picking a name, and being let in."""

import re

import pytest

from tests.phones.browsing import needs_a_browser

pytestmark = needs_a_browser


@pytest.fixture
def newcomer(visit, table):
    return visit(table, "join")


@pytest.fixture
def asking(newcomer):
    newcomer.tap("Bo")
    newcomer.sees("Tell the referee this number")
    return newcomer


def test_every_player_is_offered(newcomer):
    assert newcomer.buttons(re.compile(".")) == ["Ann", "Bo", "Cy"]


def test_the_phone_shows_the_number_that_the_referee_is_asked_about(table, asking):
    number = asking.page.get_by_text(re.compile(r"^\d+$")).inner_text()
    assert f"showing {number} asks to join as Bo" in table.phones.questions[0].text


def test_a_yes_opens_the_seat_and_scanning_again_returns_to_it(table, asking):
    table.say(True)
    asking.sees("Bo · ● live")
    asking.page.goto(f"http://{table.server.short_address}")
    asking.sees("Bo · ● live")


def test_a_no_is_told(table, asking):
    table.say(False)
    asking.sees("The referee has not let you in.")


def test_a_wrong_name_can_be_taken_back(asking):
    asking.tap("That is not me", "Cy")
    asking.sees("Joining as Cy")


def test_a_seat_that_is_taken_says_so(visit, table, asking):
    table.say(True)
    asking.sees("Bo · ● live")
    visit(table, "join").sees_button("Bo (has a phone)")


def test_a_wrong_name_no_longer_waits_for_the_referee(table, asking):
    asking.tap("That is not me")
    asking.until(lambda: table.phones.questions == [])


def test_a_reload_goes_on_with_the_same_request(table, asking):
    asking.page.reload()
    asking.sees("Joining as Bo")
    assert len(table.phones.questions) == 1
    table.say(True)
    asking.sees("Bo · ● live")


def test_a_yes_to_a_phone_that_has_gone_shuts_nobody_out(table, visit, asking):
    table.say(True)
    asking.sees("Bo · ● live")
    table.phone("join").post("join", player="Bo")
    table.say(True)
    asking.tap("Order", "Turn P1")
    asking.sees_button("Turn P1", pressed=True)


def test_a_wrong_seat_can_be_left(table, asking):
    table.say(True)
    asking.tap("Help", "I am not Bo", "Leave")
    asking.sees("Who are you?")
    assert asking.buttons(re.compile(".")) == ["Ann", "Bo", "Cy"]
