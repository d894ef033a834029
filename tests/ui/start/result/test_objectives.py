"""A convoy, set up and scored by mouse, and then run again."""

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QPushButton

from offcourse.play.editing.forces import Forces
from tests.support import HOSTILE, ship


@pytest.fixture
def user(start):
    cells = {"points": 200, "thrust": 2}
    return start(
        ship(40, "Ore", side="Convoy", player="Ann", **cells),
        ship(40, HOSTILE, side="Convoy", player="Bo", **cells),
        ship(40, "Wolf", side="Raiders", player="Cy", **cells),
        ship(40, "Jackal", side="Pirates", **cells),
    )


def words_in(dialog):
    return " ".join(each.text() for each in dialog.findChildren(QLabel) if each.isVisible())


def from_the_ship_s_menu(user, row, text):
    user.click_cell(row, "name")
    menu = user.window.menus.ship
    menu.aboutToShow.emit()
    next(each for each in user.window.findChildren(QAction) if each.text() == text).trigger()
    user.settle()


def test_the_convoy_wins_by_escaping_and_is_run_again_for_other_people(user):
    form = user.choose("briefings").form
    user.add_objective(form.sides["Convoy"], "Escape with", 1, 2)
    user.click_choice(form.sides["Pirates"].ally, "Allied with Raiders")
    user.click_choice(form.scoring, "Objectives alone")
    user.click_button("Close")
    user.type("/move\n")
    user.press("Esc")
    from_the_ship_s_menu(user, 1, "Captured by Raiders")
    from_the_ship_s_menu(user, 0, "Left the table")
    user.choose("end_battle")
    assert user.dialog.verdict.text() == "Result: Convoy won by 100 (100 to 0)"
    assert "1 of 2, scoring 100" in user.dialog.notes.text()
    user.click_button("Reset")
    user.type("Di, Bo\tEd")
    user.click_button("Start the battle")
    again = user.desk.battle
    assert [(each.player, each.fate) for each in again.ships] == [
        ("Di", ""),
        ("Bo", ""),
        ("Ed", ""),
        ("", ""),
    ]
    assert (len(again.objectives), again.team_of("Pirates")) == (1, ["Raiders", "Pirates"])


def test_a_secret_task_stays_out_of_the_series_until_the_end(user):
    user.choose("briefings")
    user.add_objective(user.dialog.form.sides["Raiders"], "A task", "Scan the wreck", secret=True)
    user.click_button("Done")
    user.click_button("Close")
    assert "Raiders 0" in user.choose("next_game").message.text()
    user.click_button("Cancel")
    user.choose("end_battle")
    user.click_button("Next game")
    assert "Raiders 100" in user.dialog.message.text()


def test_a_secret_task_is_ticked_and_stays_out_of_the_running_score(user):
    user.choose("score")
    score = user.dialog
    user.click_button("Objectives")
    user.add_objective(user.dialog.form.sides["Raiders"], "A task", "Scan the wreck", secret=True)
    user.click_button("Done")
    user.click_button("Close")
    assert ("Scan" in words_in(score), score.verdict.text()) == (False, "Turn 1: level (0 to 0 to 0)")
    user.click_button("End the battle")
    assert ("Scan" in words_in(score), score.verdict.text()) == (
        True,
        "Result: Raiders won by 100 (100 to 0 to 0)",
    )


def test_an_objective_is_changed_in_its_place_and_dropped(user):
    user.type("/objective Convoy 100 escape 1\n/objective Convoy 50 protect 2\n")
    brief = user.choose("briefings").form.sides["Convoy"]
    user.click(brief.findChildren(QPushButton)[-2])
    user.click_item(user.dialog.ships, user.dialog.ships.item(1))
    user.click_button("Keep it")
    assert [(each.number, each.ships) for each in user.desk.battle.objectives] == [(1, (1, 2)), (2, (2,))]
    user.click(brief.findChildren(QPushButton)[-2])
    user.click_button("Drop it")
    assert [each.number for each in user.desk.battle.objectives] == [2]


@pytest.mark.parametrize(("cells", "velocity"), [({}, 0), ({"velocity": 2}, 2), ({"thrust": 2}, 6)])
def test_a_station_starts_at_rest_unless_she_is_given_a_velocity(cells, velocity):
    forces = Forces()
    forces.pick(forces.sides[0], ship(**cells))
    forces.sides[0].set_heading(3, 6)
    assert forces.fleets[0].ships[0].helm.velocity == velocity


def test_a_battle_is_saved_as_a_scenario_and_played_by_whoever_has_come(user):
    user.type("/objective Convoy 100 escape 1,2\n1 4\n")
    user.choose("save_scenario")
    user.click_button("As this began")
    user.click_button("Open it")
    user.fill(user.window.pages.front.name, "Ambush")
    user.click_button("Play")
    user.type("Di\t\tEd")
    user.click_button("Start the battle")
    battle = user.desk.battle
    assert [(each.player, each.hull_left) for each in battle.ships] == [
        ("Di", 40),
        ("Di", 40),
        ("Cy", 40),
        ("Ed", 40),
    ]
    assert (user.desk.host.path.stem, len(battle.objectives)) == ("Ambush", 1)


def test_a_reset_says_when_later_writing_is_not_in_it(user):
    user.type("1 4\n/brief Convoy Run\n")
    assert "written since" in user.choose("reset").message.text()
