"""Phases that one dialog settles, the fire phase's one button, and menus of what applies."""

import time

import pytest
from PySide6.QtCore import QTime
from PySide6.QtWidgets import QMenu

from tests.support import ship

GUNS = "2x Beam-2 (all), 2x Fire control"


@pytest.fixture
def user(start):
    return start(
        ship(40, "Ash", side="Blue", systems=GUNS),
        ship(40, "Birch", side="Red", systems=GUNS),
        ship(40, "Cedar", side="Red"),
    )


def test_phases_that_one_dialog_settles_are_one(start):
    user = start(ship(systems="Hangar, Salvo rack"), ship(99))
    user.type("1 launch\n")
    assert list(user.view.turn_bar.phases.phases.values()) == [
        *("Orders", "Initiative", "Launch", "Move", "Fighters and missiles", "Ships fire")
    ]
    seen = []
    for _ in range(5):
        user.press("N")
        seen.append(user.desk.battle.phase)
    assert seen == ["initiative", "fighters", "move", "secondary", "fire"]


def test_n_passes_over_what_is_settled(user):
    user.type("/initiative Red\nmn")
    assert user.desk.battle.phase == "fire"


def test_going_past_attacks_that_are_aimed_asks_first(start):
    user = start(ship(systems="Hangar"), ship(99))
    user.type("1 launch\n1 group 1 target 2\n/phase allocate\nn")
    assert user.dialog.text() == "The board has 1 attack not yet rolled."


class TestTheFirePhase:
    @pytest.fixture(autouse=True)
    def red_to_fire(self, user):
        user.type("/initiative Red\n/phase fire\n")

    def test_typed_damage_passes_the_go(self, user):
        user.click_button("Fire")
        assert (user.dialog.attacker.value, user.dialog.target.value) == (2, 1)
        user.click_button("Type the damage")
        user.type("3\n")
        assert (user.ship(1).damage.hull, user.view.prompt_bar.reminder.text()[:12]) == (3, "Blue to fire")

    def test_a_ship_of_the_other_side_that_was_clicked_is_the_target(self, user):
        user.type("2 fired\n")
        user.click_cell(2, "name")
        user.press("F")
        assert (user.dialog.attacker.value, user.dialog.target.value) == (1, 3)

    def test_the_range_is_the_last_between_those_two(self, user):
        user.program_will_roll("1 1")
        user.type("2 f 1 13.5 f\nf")
        assert user.dialog.range.text() == "13.5"
        user.dialog.target.choose(3)
        assert user.dialog.range.text() == ""


def test_ships_from_paper_go_straight_to_typed_damage(start):
    user = start(ship(), ship())
    user.type("/initiative Side 2\n/phase fire\nf2\n")
    assert (user.ship(1).damage.hull, user.ship(2).turn.fired) == (2, True)


def test_the_play_menu_lists_what_applies_and_every_key_still_works(start):
    user = start(ship(systems=GUNS), ship(systems=GUNS))
    (menu,) = [each for each in user.window.findChildren(QMenu) if each.title() == "&Play"]
    menu.popup(user.window.rect().center())
    listed = [each.objectName() for each in menu.actions() if each.isVisible() and each.objectName()]
    menu.close()
    assert listed == [
        *("damage", "fire", "mark_fired", "hazard", "seal", "orders", "order_pad", "initiative", "move"),
        *("next_phase", "next_turn", "real_dice", "phones"),
    ]
    user.settle()
    user.settle()  # the window is active again only once the menu has gone
    user.press("B")
    assert user.dialog.windowTitle() == "In flight"


def test_only_the_switches_that_matter_are_listed_until_all_are_asked_for(user):
    form = user.choose("rules").form
    user.click(form.more)
    shown = {name for name, choice in form.choices.items() if choice.isVisible()}
    assert (shown >= {"turning", "checks"}, shown & {"thrusters", "needles", "morale", "d12"}) == (
        True,
        set(),
    )
    form.choices["movement"].choose("vector")
    assert (form.choices["thrusters"].isVisible(), form.choices["turning"].isVisible()) == (True, False)
    form.every.setChecked(True)
    assert all(choice.isVisible() for choice in form.choices.values())


def test_the_time_to_stop_is_off_the_screen_until_it_is_set(user):
    assert not user.view.stop_time.isVisible()
    user.choose("stop_at").time.setTime(QTime(13, 0))
    user.click_button("Set it")
    assert user.view.stop_time.text() == "Stop at 13:00"
    assert 0 < user.desk.game.pace.stop(time.time()) - time.time() <= 25 * 3600
    user.click(user.view.stop_time)
    user.click_button("No set time")
    assert not user.view.stop_time.isVisible()
