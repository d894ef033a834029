"""The laptop is held awake while the projector or phones are in use, and only then."""

from wakepy import modecount

from offcourse.phones import LOOPBACK


def test_either_of_them_holds_it_awake(referee):
    phones, held = referee.controls.phones.session, [modecount()]
    for step in (
        lambda: referee.choose("players_screen"),
        lambda: phones.turn_on(LOOPBACK.ip, 0),
        lambda: referee.choose("players_screen"),
        phones.turn_off,
        lambda: phones.turn_on(LOOPBACK.ip, 0),
        lambda: referee.choose("players_screen"),
        referee.leave,
    ):
        step()
        held.append(modecount())
    assert held == [0, 1, 1, 1, 0, 1, 1, 0]


def test_a_laptop_that_refuses_is_named(referee, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
    referee.press("F5")
    assert "cannot keep this laptop awake" in referee.hint
