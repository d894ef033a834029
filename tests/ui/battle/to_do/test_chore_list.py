"""The referee's list of what is still to do on the table."""

import pytest

from offcourse.play.requests.board import AimFlyer
from offcourse.rules.combat.flight.flyers import Flyer
from tests.support import ship


@pytest.fixture
def user(start):
    """Rows of 3, and no systems, so a check is only the course die."""
    targets = (ship(12, name, side="Red", player="Bo") for name in ("Flint", "Slate"))
    return start(ship(40, "Rookery", systems="2x Hangar, Fire control"), *targets)


def chores(user):
    shown = user.controls.battle.to_do.list
    return [row.text.text() for row in shown.rows] if shown and shown.isVisible() else []


@pytest.fixture
def with_a_phone(user):
    user.desk.game.to_do.use_seat("Bo", True)
    user.program_will_roll("6 1  6 6")
    user.type("2 3\n3 3\n")
    return user.controls.battle.to_do.list


def test_a_knock_on_the_card_costs_no_key(user):
    user.program_will_roll("6 1")
    user.type("2 3\n3 1\n")
    assert chores(user) == []


def test_a_knock_stays_in_sight_while_the_board_asks_for_the_next_attack_s_dice(user):
    user.type("1 launch\n")
    for group, target in enumerate((2, 3)):
        user.desk.act(AimFlyer(Flyer(1, "group", group), target))
    user.press("Ctrl+D", "B", "Return")
    user.type("444\n61")
    assert user.controls.battle.dice.asking
    assert chores(user) == ["Flint: Turn her to course 2."]


def test_a_row_says_whose_phone_has_it(with_a_phone):
    assert with_a_phone.rows[0].why.text() == "She was knocked in turn 1. Bo's phone is asleep."


def test_a_double_click_on_done_finishes_one_chore(user, with_a_phone):
    user.double_click(with_a_phone.rows[0].button)
    assert chores(user) == ["Slate: Turn her to course 10."]


def test_y_finishes_them_all(user, with_a_phone):
    user.press("Y")
    assert chores(user) == []


def test_a_click_on_a_row_shows_its_ship(user, with_a_phone):
    user.click(with_a_phone.rows[0].text)
    assert user.desk.ship.name == "Flint"


def test_it_is_there_after_a_restart(user, with_a_phone, launch, battle_path):
    user.leave()
    assert len(chores(launch(battle_path))) == 2


def test_an_instruction_is_never_both_in_the_list_and_on_the_card(user, with_a_phone):
    assert "course 10" not in user.card
    user.press("Y")
    assert "course 10" not in user.card


def test_the_rows_can_be_read_whole_after_a_run_of_undos(user):
    user.program_will_roll("6 1  6 6")
    user.type("2 3\n3 3\n1 40\n")
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    user.settle()
    rows = user.controls.battle.to_do.list.rows
    assert [row.visibleRegion().boundingRect() for row in rows] == [row.rect() for row in rows]
    assert len(rows) == 2
