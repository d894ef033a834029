"""Networks that come and go. Other loopback addresses stand in for a hotspot's."""

import sys

import pytest

from offcourse.phones import LOOPBACK, Address, requests
from offcourse.ui.share.phones import listener
from tests.phones.conftest import fleets

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
HOTSPOT, RESTARTED = Address("127.0.0.2", "Wi-Fi"), Address("127.0.0.3", "Wi-Fi")


@pytest.fixture
def found(monkeypatch):
    found = []
    monkeypatch.setattr(listener, "addresses", lambda: list(found))
    return found


@pytest.fixture
def user(start, found):
    user = start(*fleets())
    user.desk.settings.set("phones_port", 0)
    user.session = user.controls.phones.session
    return user


def turn_on(user):
    user.click_button("Phones")
    user.click_button("Turn phones on")


def time_passes(user):
    user.session.listener.follow_the_network()
    user.settle()


def ask_for(user, player):
    """Gives what asks whether it has been let in."""
    phones = user.session.server.phones
    ticket = phones.answer(phones.seating.join, requests.AskToJoin(player)).ticket
    return lambda: phones.answer(phones.seating.join, requests.AskForSeat(ticket)).seat


def test_phones_that_are_turned_on_before_the_wi_fi_move_to_it(user, found):
    turn_on(user)
    assert "No phone can reach this laptop" in user.dialog.message.text()
    found.append(HOTSPOT)
    time_passes(user)
    assert user.dialog.short.text().startswith("127.0.0.2:")
    assert "mobile data off" in user.dialog.message.text()


def test_loopback_is_not_offered_first_even_if_it_was_used_last(user, found):
    user.desk.settings.set("phones_ip", LOOPBACK.ip)
    found.append(HOTSPOT)
    user.click_button("Phones")
    assert user.dialog.address.value == HOTSPOT.ip


def test_the_referee_is_told_that_no_phone_can_reach_loopback(user, found):
    found.append(HOTSPOT)
    user.session.turn_on(LOOPBACK.ip, 0)
    time_passes(user)
    assert user.session.server.ip == LOOPBACK.ip
    assert "No phone can reach" in user.session.bar.text.text()


def test_after_a_new_address_one_yes_lets_each_player_back_once(user, found):
    found.append(HOTSPOT)
    turn_on(user)
    for player in ("Ann", "Bo"):
        seat = ask_for(user, player)
        user.session.say_yes()
        assert seat()
    user.press("Esc")
    found[:] = [RESTARTED]
    time_passes(user)
    assert "new address" in user.session.bar.text.text()
    early = ask_for(user, "Ann")
    user.type("y")
    assert user.dialog.short.text().startswith("127.0.0.3:")
    asks = {
        "Ann": early,
        "Bo": ask_for(user, "Bo"),
        "Cy": ask_for(user, "Cy"),
        "Bo again": ask_for(user, "Bo"),
    }
    assert [name for name, seat in asks.items() if seat()] == ["Ann", "Bo"]


def test_a_network_that_drops_and_returns_changes_nothing(user, found):
    found.append(HOTSPOT)
    turn_on(user)
    address = user.session.server.short_address
    for now in ([], [HOTSPOT]):
        found[:] = now
        time_passes(user)
    assert (user.session.server.short_address, user.session.server.phones.questions) == (address, [])


def test_phones_come_back_on_at_the_address_that_the_laptop_now_has(user, found):
    user.desk.settings.set("phones_ip", HOTSPOT.ip)
    found.append(RESTARTED)
    user.session.resume()
    assert user.session.server.ip == RESTARTED.ip
