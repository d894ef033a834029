"""Changing a step begins from what was done: as an entry if it can be typed, and otherwise in its own dialog."""

from dataclasses import replace

import pytest

from offcourse.rules.combat.flight.fighters import Launch
from offcourse.rules.damage.repairs import Job, Repair
from offcourse.rules.engine.together import Together
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.helm import Helm
from offcourse.rules.setup.refit import Edit
from offcourse.rules.setup.roster import AddFleets, ChangeRules, Revise
from tests.support import ship


@pytest.fixture
def user(start):
    systems = "Beam-2, Beam-1, 2x Fire control, 2x Hangar"
    return start(*(ship(80, name, mass=100, systems=systems) for name in ("Wren", "Flint", "Slate")))


def change_the_last_step(user):
    user.press("L")
    user.click_button("Change…")
    return user.dialog


def reopen(user, entry=""):
    field = change_the_last_step(user).instead
    assert (field.text(), field.isHidden()) == (entry, not entry)
    user.click_button("Change what was chosen")
    return user.dialog


def correct(user):
    user.click_button("Use these choices")
    user.click_button("Correct it")


def test_a_shot_from_the_fire_dialog_is_offered_as_its_entry(user):
    user.program_will_roll("4 4")
    user.press("F")
    user.fill(user.dialog.range, "9")
    user.click_item(user.dialog.guns, user.dialog.guns.item(1))
    user.click(user.dialog.go)
    dialog = change_the_last_step(user)
    assert dialog.instead.text() == "1 fire 2 range 9 arc F with beam-2"
    user.fill(dialog.instead, dialog.instead.text().replace("fire 2", "fire 3") + "\n")
    assert {n: user.ship(n).damage.hull for n in (2, 3)} == {2: 0, 3: 2}


def test_a_shot_can_be_changed_in_the_fire_dialog_with_the_same_guns_held(user):
    user.program_will_roll("4 4")
    user.type("1 fire 2 9 f with beam-2\n")
    correction = change_the_last_step(user)
    user.click_button("Change what was chosen")
    user.fill(user.dialog.range, "20")
    user.dialog.target.choose(3)
    user.fill(user.dialog.range, "10")
    user.click_button("Use these choices")
    assert correction.instead.text() == "1 fire 3 range 10 arc F with beam-2"


def test_an_attack_from_the_board_is_changed_on_the_board(user):
    user.type("1 launch 1\n")
    user.program_will_roll("1  4 4 4 1 1 1")
    user.press("B")
    user.dialog.rows[0].target.choose(2)
    user.click(user.dialog.go)
    (row,) = reopen(user, "1 group 1 attack 2 beams 1").rows
    assert row.target.value == 2
    row.target.choose(3)
    user.program_will_roll("1")
    correct(user)
    assert {n: user.ship(n).damage.hull for n in (2, 3)} == {2: 0, 3: 3}


def test_a_launch_by_two_ships_is_changed_in_its_list(user):
    user.desk.act(Together((Launch(1, (0, 1)), Launch(2, (1,)))))
    dialog = reopen(user)
    user.click_item(dialog.list, dialog.list.item(0))
    correct(user)
    out = {n: [flight.berth is None for flight in user.ship(n).flights] for n in (1, 2)}
    assert out == {1: [False, True], 2: [False, True]}


def test_repairs_on_two_ships_are_changed_in_theirs(user):
    user.type("1 lose beam-2\n2 lose beam-2\n")
    user.program_will_roll("5 5")
    user.desk.act(Repair((Job(1, 0, 1), Job(2, 0, 1))))
    dialog = reopen(user)
    assert [box.value() for box in dialog.parties.values()] == [1, 1]
    dialog.parties[2, 0].setValue(2)
    correct(user)
    assert {n: user.ship(n).damage.lost for n in (1, 2)} == {1: (0,), 2: ()}


def test_a_change_of_rules_is_changed_in_the_rules(user):
    user.desk.act(ChangeRules((("movement", "vector"),)))
    reopen(user).form.choices["knocked"].choose("off")
    correct(user)
    assert (user.desk.battle.rules.movement, user.desk.battle.rules.knocked) == ("vector", "off")


def test_reinforcements_are_changed_where_they_were_picked(user):
    helm = Helm(5, 90, 3)
    late = replace(ship(name="Late", player="Di"), number=7, side="Side 2", helm=helm, start=helm)
    user.desk.act(AddFleets((Fleet("Side 2", (late,)),)))
    before = user.ship(7)
    user.click(reopen(user).picker.velocity.more)
    correct(user)
    faster = replace(helm, velocity=6)
    assert user.ship(7) == replace(before, helm=faster, start=faster)


def test_an_edit_is_changed_in_the_editor(user):
    user.desk.act(Together((Revise((Edit(user.ship(2), replace(user.ship(2), name="Flinty")),)),)))
    user.click(reopen(user).panes.form.hull.more)
    correct(user)
    assert (user.ship(2).name, user.ship(2).design.hull) == ("Flinty", 81)
