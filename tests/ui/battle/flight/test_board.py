"""The board of things in flight, played through the window."""

from dataclasses import replace

import pytest

from offcourse.play.messages.prompts import Lead, prompt_for
from offcourse.rules.combat.flight.defences import Defence
from tests.support import ship


@pytest.fixture
def user(start):
    user = start(
        ship(12, "Rookery", side="Blue", systems="4 Hangar, 2 Salvo rack, 3 PDS, FC"),
        ship(200, "Albatross", side="Blue", systems="2 PDS"),
        ship(200, "Quarry", side="Red", systems="4 Hangar, Salvo rack, Scattergun, FC"),
        ship(200, "Cinder", side="Red", systems="3 PDS, ADFC"),
    )
    user.press("Shift+B")
    for text in ("All &fighters", "All &missiles", "Launch"):
        user.click_button(text)
    user.press("B")
    return user


def test_eight_groups_and_three_salvos_by_mouse(user):
    for row in user.dialog.rows:
        user.click_choice(row.target, "3 Quarry" if row.flyer.ship == 1 else "2 Albatross")
    user.program_will_roll("1 " * 99)
    user.click_button("Roll 11 attacks")
    assert user.clicks + 2 <= 80
    # The scattergun stops one salvo. The other two put one missile each on target, for 1.
    assert (user.ship(2).damage.hull, user.ship(3).damage.hull) == (1, 1)
    assert [len(user.ship(n).turn.fought) for n in (1, 3)] == [4, 4]
    assert user.card.startswith("11 attacks on 2 ships")
    assert prompt_for(replace(user.desk.battle, phase="defence")).lead is Lead.NEXT
    user.press("B")
    assert [row.target.currentText() for row in user.dialog.rows] == ["✓ has fought"] * 8
    user.press("Esc", "Ctrl+Z")
    assert not user.ship(1).turn.fought


def test_tab_goes_down_the_targets_and_point_defence_is_shared_out(user):
    user.type("4\t4\t3\t")
    defences = [attack.defence for attack in user.dialog.refresh().fighters]
    assert [(each.pds, each.scatter) for each in defences] == [(2, 0), (1, 0), (0, 1)]


def test_an_escort_lends_its_dice_and_a_choice_by_hand_stands(user):
    user.type("3\t3")
    first, second, *_ = user.dialog.rows
    for row in (first, second):
        row.escort.choose(4)
    user.click(first.dice[0].more)
    assert [attack.defence for attack in user.dialog.refresh().fighters] == [
        Defence(3, 0, 0, 4, settled=True),
        Defence(0, 0, 1, 4, settled=True),
    ]


def test_each_attack_has_its_own_check_and_knock(user):
    for row in user.dialog.rows[6:8]:
        row.target.choose(1)
    defence, attack = "1 1  1", "4 4 4 1 1 1"
    user.program_will_roll(f"{defence}  {attack}  {'1 ' * 8} 6 2  {attack}  {'1 ' * 8} 5 2")
    user.click_button("Roll 2 attacks")
    assert (user.ship(1).damage.hull, user.ship(1).helm.facing) == (6, 2)


def test_a_secondary_move_comes_back_to_the_board_with_its_targets(user):
    user.type("3")
    user.click(user.dialog.rows[0].more)
    user.click_in_menu("Secondary")
    assert (user.ship(1).flights[0].endurance, user.dialog.rows[0].target.value) == (5, 3)


def test_a_group_that_is_drawn_into_a_dogfight_does_not_also_attack(user):
    ours, theirs = user.dialog.rows[0], user.dialog.rows[6]
    theirs.target.choose(2)
    ours.target.choose(theirs.flyer)
    assert (theirs.target.currentText(), len(user.dialog.refresh().attacks)) == ("Dogfight 1's group 1", 1)


def test_real_dice_say_which_attack_they_are_for(user):
    user.press("Esc", "Ctrl+D", "B")
    user.type("4\t3\n0")
    prompt = user.controls.battle.dice.prompt
    assert prompt.hint.text().startswith("Group 2 of 1 Rookery attacks 3 Quarry.")
    assert prompt.rest.text().startswith("Roll all the rest")
    user.desk.told.emit("The laptop may sleep.")
    assert "Group 2 of 1 Rookery attacks 3 Quarry." in prompt.hint.text()


def test_cancelling_the_dice_of_several_attacks_asks_first(user):
    user.press("Esc", "Ctrl+D", "B")
    user.type("4\t4\t3\n00")
    user.press("Esc")
    user.click_button("Go on rolling")
    assert len(user.desk.game.needs.earlier) == 2


def test_the_owner_chooses_the_gun_and_is_told_its_cost(start):
    user = start(ship(systems="Hangar"), ship(99, systems="Pulser-C, Pulser-L, FC"))
    user.type("1 launch\nb2")
    (row,) = user.dialog.rows
    assert row.cost.text() == "Costs this turn's fire from Long-range pulser."
    for gun in ("Long-range", "Short-range"):
        user.click(row.guns)
        user.click_in_menu(gun)
    assert row.cost.text() == "Costs this turn's fire from Short-range pulser."
    assert user.dialog.refresh().fighters[0].defence == Defence(1, settled=True, guns=(0,))


def test_the_board_is_played_by_typing(start):
    user = start(ship(systems="Hangar"), ship(99, systems="PDS"))
    user.type("1 launch\n1 group 1 target 2")
    assert "attacks 2 Test, and meets PDS." in user.hint
    user.program_will_roll("4  4 4 4 4 4")
    user.type("\n/roll board\n")
    assert (user.ship(1).flights[0].strength, user.ship(2).damage.hull) == (5, 5)


def test_the_fire_dialog_leads_to_firing_some_guns_at_fighters(start):
    user = start(ship(systems="Beam-1, Beam-2, FC"), ship(systems="Hangar"))
    user.type("2 launch\n1\nf")
    user.click_button("At fighters")
    user.type("5")
    user.click_item(user.dialog.guns, user.dialog.guns.item(1))
    user.program_will_roll("6")
    user.click_button("Fire")
    assert (user.ship(1).turn.used, user.ship(2).flights[0].strength) == ((0,), 5)
    assert "1 Test fires at fighters" in user.card
