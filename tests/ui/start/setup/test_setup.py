"""Setting up a battle and bringing in reinforcements, by mouse."""

from collections import Counter

import pytest

from offcourse.files.fleets import fleet_file
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.helm import Helm
from offcourse.ui.fleets.picking import fleet_tree, pick_list
from tests.support import BOOK_SHIPS, halcyon, needs_book_ships, ship


def unfold(referee, place, picker=None):
    tree = (picker or referee.dialog.picker).tree
    referee.click_item(tree, tree.topLevelItem(place))
    return tree.topLevelItem(place)


def pick(referee, fleet, *places, picker=None):
    tree = (picker or referee.dialog.picker).tree
    for place in places:
        referee.click_item(tree, fleet.child(place))


@pytest.mark.parametrize("book", [False, pytest.param(True, marks=needs_book_ships)])
def test_24_ships_for_eight_players_take_at_most_40_clicks(launch, monkeypatch, book):
    referee, clicks = launch(), []
    click = referee.click
    monkeypatch.setattr(referee, "click", lambda *where: clicks.append(click(*where)))
    referee.click_button("New battle")
    picker = referee.dialog.picker
    if book:
        referee.click_button("From a file")
        referee.choose_file(BOOK_SHIPS / "preset-fleets.json")
        clicks += ["the file", "Open"]
        assert referee.dialog.fleets == []
    for _ in range(4):
        referee.click(picker.player_count.more)
    pick(referee, unfold(referee, 0), *range(6), *range(6))
    referee.click_tab(picker.tabs, "Red")
    pick(referee, unfold(referee, 1), *range(6), *range(6))
    referee.click_button("Start battle")
    ships = referee.desk.battle.ships
    assert Counter((each.side, each.helm.facing) for each in ships) == {("Blue", 3): 12, ("Red", 9): 12}
    assert len({each.player for each in ships} - {""}) == 8
    assert len(clicks) <= 40


def test_everything_on_the_page_reaches_the_battle(launch):
    referee = launch()
    referee.click_button("New battle")
    dialog, picker = referee.dialog, referee.dialog.picker
    fleet = unfold(referee, 0)
    pick(referee, fleet, 0, 1, 2, 2)
    referee.click_item(picker.tree, fleet.child(2), fleet_tree.Column.LESS)
    referee.click_item(picker.picks, picker.picks.topLevelItem(2), pick_list.Column.DROP)
    referee.fill(picker.name, "Convoy")
    referee.fill(picker.players, "Ann, Bo\n")
    referee.click(picker.course.less)
    referee.click(picker.velocity.more)
    referee.click_item(picker.picks, picker.picks.topLevelItem(0), pick_list.Column.PLAYER)
    referee.click_in_menu("Every ship here to Bo")
    referee.click_item(picker.picks, picker.picks.topLevelItem(0), pick_list.Column.NUMBER)
    referee.type("2\n")
    referee.fill(dialog.name, "Saturday")
    referee.click_choice(dialog.dice, "We do, with real dice")
    referee.click_choice(dialog.last_turn, "Turn 6")
    referee.click_button("Start battle")
    ships = referee.desk.battle.ships
    assert [each.number for each in ships] == [2, 1]
    assert {(each.side, each.player, each.helm) for each in ships} == {("Convoy", "Bo", Helm(7).on_point(2))}
    assert referee.window.windowTitle().startswith("Saturday")
    assert referee.view.turn_bar.turn.text() == "Turn 1 of 6"
    assert referee.desk.table_rolls


def test_escape_does_not_throw_away_a_force(launch):
    referee = launch()
    referee.click_button("New battle")
    pick(referee, unfold(referee, 0), 0)
    referee.press("Esc", "Return")
    assert len(referee.dialog.fleets) == 1


def test_reinforcements_join_the_side_that_is_chosen_and_never_a_third(start, tmp_path):
    referee = start(halcyon(player="Ann"), ship(player="Bo", course=9, velocity=4))
    fleet_file.save_fleet(tmp_path / "Late.ocfleet", Fleet("Late", (ship(name="Tardy"),)))
    referee.drop(tmp_path / "Late.ocfleet")
    referee.click_button("Bring it in")
    picker = referee.dialog.picker
    assert not referee.dialog.go.isEnabled()
    referee.click_tab(picker.tabs, "Side 2")
    referee.click_item(picker.tree, picker.tree.topLevelItem(0), fleet_tree.Column.MORE)
    referee.click(picker.velocity.more)
    referee.click_button("Bring them in")
    late = referee.ship(3)
    assert {"side": late.side, "player": late.player, "helm": late.helm} == {
        "side": "Side 2",
        "player": "Bo",
        "helm": Helm(5).on_point(9),
    }
