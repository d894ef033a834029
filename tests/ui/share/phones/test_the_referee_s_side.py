"""Phones as the window sees them."""

import itertools
import socket

import pytest

from offcourse.phones import LOOPBACK, requests
from offcourse.play.journal.stored_commands import stored
from offcourse.play.requests.board import AimFlyer
from offcourse.play.rollers import program_dice
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.model.errors import Refusal
from offcourse.ui.share.phones import listener
from tests.phones.conftest import fleets
from tests.support import HOSTILE, ship

_ids = map(str, itertools.count())


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    monkeypatch.setattr(listener, "addresses", list)


@pytest.fixture
def user(start):
    user = start(*fleets())
    user.controls.phones.session.turn_on(LOOPBACK.ip, 0)
    user.settle()
    return user


def send(user, player, entry, **more):
    phones = user.controls.phones.session.server.phones
    phones.answer(phones.seating.seats[player].secret, requests.Entry(next(_ids), entry, **more))
    user.settle()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK.ip, port)) == 0


def test_it_listens_only_while_phones_are_on_and_says_what_is_wrong(start):
    user = start(*fleets())
    with socket.create_server((LOOPBACK.ip, 0)) as other_program:
        port = other_program.getsockname()[1]
        user.click_button("Phones")
        assert "on no network" in user.dialog.message.text()
        user.dialog.port.setValue(port)
        user.click_button("Turn phones on")
        assert f"Port {port} is in use" in user.dialog.message.text()
    assert not is_listening(port)
    user.click_button("Turn phones on")
    assert "No phone can reach" in user.dialog.message.text()
    assert is_listening(port)
    user.click_button("Turn phones off")
    assert not is_listening(port)


def test_another_battle_turns_them_off(user):
    port = user.controls.phones.session.server.port
    user.choose("lesson")
    assert (is_listening(port), user.controls.phones.session.bar.isVisible()) == (False, False)


def test_the_code_shows_on_the_players_screen_and_one_key_lets_a_phone_in(user):
    user.press("F5")
    screen, phones = user.controls.screen.screen, user.controls.phones.session.server.phones
    usual = screen.grab().toImage()
    user.choose("phones")
    assert screen.grab().toImage() != usual
    ticket = phones.answer(phones.seating.join, requests.AskToJoin("Bo")).ticket
    user.type("y")
    assert (
        phones.answer(phones.seating.join, requests.AskForSeat(ticket)).seat
        == phones.seating.seats["Bo"].secret
    )
    user.press("Esc")
    assert screen.grab().toImage() == usual


def test_the_referee_sees_who_is_ready_but_not_what_they_wrote(user):
    send(user, "Ann", "1,2 order P2")
    assert user.column("order") == ["✓ sealed", "✓ sealed", "", ""]
    assert user.controls.phones.session.bar.text.text() == "1 of 3 players are ready. Waiting for Bo and Cy."
    user.type("/move")
    assert user.hint == "Enter will open the sealed orders, and move."
    user.press("Esc", "Shift+N")
    user.click_button("Move the ships now")
    assert user.column("order") == ["✓ P2", "✓ P2", "✓ moved", "✓ moved"]


@pytest.mark.parametrize(("before", "after"), [("2 ", "1\n"), ("2\noS", "1\n")], ids=["an entry", "an order"])
def test_a_player_does_not_disturb_the_referee_s_typing(user, before, after):
    user.type(before)
    user.program_will_roll("4")
    send(user, "Bo", "3 f 1 20 F")
    user.type(after)
    assert (user.ship(1).damage.hull, user.ship(2).damage.hull or user.ship(2).turn.order) in [
        (1, 1),
        (1, "S1"),
    ]


def test_nor_the_referee_s_roll_who_can_then_take_over_theirs(user):
    user.press("Ctrl+D")
    user.type("2 3\n6")
    send(user, "Bo", "3 f 1 20 F", own_dice=True)
    user.type("111111")
    assert user.ship(2).damage.lost == (0,)
    user.click_button("Take over")
    user.type("5")
    assert user.ship(1).damage.hull == 1


def test_the_open_board_shows_what_phones_launch(user):
    user.press("B")
    send(user, "Bo", "3 launch")
    assert [row.what.text() for row in user.dialog.rows] == ["3 Flint, group 1"]


def test_a_queued_entry_takes_one_key_and_names_stay_text(user):
    user.type("/")
    user.view.entry.field.setText(f"3 set name {HOSTILE}")
    user.type("\n")
    user.controls.phones.session.server.phones.hold_entries(True)
    send(user, "Bo", "3 f 1 20 F")
    assert "<b>R&D</b>" in user.controls.phones.session.bar.text.text()
    user.program_will_roll("6 1")
    user.type("y")
    assert user.ship(1).damage.hull == 2


@pytest.mark.parametrize(("held", "most"), [(False, 20), (True, 60)], ids=["at once", "each with a yes"])
def test_the_referee_s_keys_for_a_turn_of_24_ships(start, held, most):
    """Eight groups and three salvos are launched; four groups and the salvos attack, and the rest dogfight."""
    extras = {1: ", 4 Hangar, 2 Salvo rack", 13: ", 4 Hangar, Salvo rack"}
    ships = [
        ship(
            200,
            side="AB"[n > 12],
            player=f"P{(n - 1) // 3}",
            thrust=4,
            systems="Beam-2, FC, PDS" + extras.get(n, ""),
        )
        for n in range(1, 25)
    ]
    user, keys = start(*ships), []
    user.controls.phones.session.turn_on(LOOPBACK.ip, 0)
    phones = user.controls.phones.session.server.phones
    phones.hold_entries(held)
    user.type("2 lose pds\n")
    user.desk.roller = program_dice(3)

    def press(key):
        keys.append(key)
        user.press(key)

    def from_a_phone(number, entry):
        send(user, user.ship(number).player, f"{number} {entry}")
        if phones.questions:
            press("Y")

    def on_to(phase):
        press("N")
        assert user.desk.battle.phase == phase

    for number in range(1, 25):
        from_a_phone(number, "order -")
    on_to("initiative")
    press("I")
    on_to("fighters")
    for number, entry in (
        (1, "launch"),
        (13, "launch"),
        (1, "use salvo"),
        (1, "use salvo"),
        (13, "use salvo"),
    ):
        from_a_phone(number, entry)
    on_to("move")
    press("M")
    for flyer in list(user.desk.game.board.aims):
        enemy = 14 - flyer.ship
        target = Flyer(enemy, "group", flyer.place) if flyer.kind == "group" and flyer.place < 2 else enemy
        phones.answer(
            phones.seating.seats[user.ship(flyer.ship).player].secret,
            requests.Submission(next(_ids), *stored([AimFlyer(flyer, target)])),
        )
    on_to("secondary")
    press("B")
    press("Return")
    assert "7 attacks on 2 ships" in user.card
    on_to("fire")
    for number in range(1, 25):
        from_a_phone(number, f"fire {25 - number} 12 F")
    on_to("repairs")
    from_a_phone(2, "repair")
    assert all(each.turn.fired and each.turn.moved for each in user.desk.battle.ships)
    press("N")
    assert (user.desk.battle.turn, len(keys) <= most) == (2, True)


def test_the_referee_sees_who_has_been_asked_for_a_check(user):
    session = user.controls.phones.session
    phones = session.server.phones
    secret = phones.seating.seats["Bo"].secret
    phones.live = frozenset([secret])
    phones.answer(secret, requests.OwnChecks(next(_ids), True))
    user.type("3 3\n")
    assert session.bar.text.text() == "Asked on their phones to roll a check: Bo."


def test_typing_orders_passes_over_sealed_ones(user):
    for player, number in (("Ann", 1), ("Bo", 3)):
        send(user, player, f"{number} order P1")
    user.type("oS1\nS2\n")
    assert [user.ship(n).turn.order for n in (1, 2, 3, 4)] == ["", "S1", "", "S2"]
    assert set(user.desk.game.sealed.waiting) == {1, 3}


def test_the_pad_and_a_cell_leave_a_sealed_order_unless_another_is_written(user):
    send(user, "Ann", "1 order P1")
    user.choose("order_pad")
    pad = user.controls.battle.orders.pad_control.pad
    assert pad.ship.number == 2
    user.click_cell(0, "name")
    assert "has a sealed order" in pad.told.text()
    user.click_button("Next ship")
    user.click_button("Done")
    user.click_cell(0, "order")
    user.type("\n")
    assert (user.view.table.selected_ids(), set(user.desk.game.sealed.waiting)) == ([2], {1})


def test_a_model_with_no_phone_waits_for_the_referee_to_see_to_it(user):
    user.type("/3 set hull 1\n")
    user.program_will_roll("4 4 4")
    send(user, "Ann", "1 fire 3 range 6 arc F")
    user.type("4 1\n")
    chores = user.controls.battle.to_do.list
    assert [row.text.text() for row in chores.rows] == ["Flint: Take her off the table."]
    user.type("y")
    assert chores.isHidden()


def test_a_phone_cannot_spoil_the_referee_s_repairs(user):
    user.type("1 lose pds\n3 lose pds\n")
    user.press("Ctrl+D")
    user.type("/repair\n")
    with pytest.raises(Refusal, match="already rolling her repairs"):
        send(user, "Bo", "3 repair")
    assert user.controls.battle.dice.asking


def test_t_takes_over_a_roll_and_the_next_battle_says_that_phones_are_off(user):
    send(user, "Ann", "1 fire 3 range 6 arc F", own_dice=True)
    user.type("t")
    assert user.controls.battle.dice.asking
    user.choose("lesson")
    user.settle()
    assert "Phones are off" in user.hint


def test_a_player_s_shot_in_the_referee_s_roll_is_shown_and_leaves_the_sheet_and_undo_alone(user):
    user.press("Ctrl+D")
    user.type("3 f 1 6 f\n")
    shown = user.desk.ship.number
    user.program_will_roll("4 1 1")
    send(user, "Ann", "2 fire 4 range 6 arc F")
    user.type("4")
    assert (user.card.splitlines()[0], user.desk.ship.number) == (
        "4 Slate takes 1 damage",
        shown,
    )
    user.press("Ctrl+Z")
    assert (user.controls.battle.dice.asking, user.ship(4).damage.hull) == (False, 1)
