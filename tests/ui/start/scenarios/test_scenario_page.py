"""Preparing a scenario at home, by mouse, and running it twice on a friend's laptop."""

import io
import shutil

import pytest
from pypdf import PdfReader

from offcourse.files.fleets import fleet_file
from offcourse.files.scenario_file import our_scenarios, read_scenario, save_scenario
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.ship import Due
from offcourse.ui.fleets.picking.pick_list import Column
from tests.support import HOSTILE, play, ship
from tests.ui.conftest import Referee
from tests.ui.start.result.test_objectives import from_the_ship_s_menu
from tests.ui.start.setup.test_setup import pick, unfold


def choose_ship(user, row):
    picks = user.page.picker.picks
    user.click_item(picks, picks.topLevelItem(row), Column.POINTS)
    return user.page.ship


def saved(user):
    return read_scenario(user.page.document.path)[0]


@pytest.fixture
def user(launch):
    """With a copy of our convoy open."""
    user = launch()
    user.from_the_menu_of("The ore convoy", "Read and change")
    user.page = user.window.pages.front
    return user


def prepare_an_ambush(user):
    user.click_button("New scenario")
    user.page = page = user.window.pages.front
    user.type("Ambush\n")
    picker = page.picker
    user.fill(picker.name, "Convoy")
    pick(user, unfold(user, 1, picker), 1, 1, 3, picker=picker)
    user.click_box(choose_ship(user, 1).sheet, "hull", 0)
    user.click(page.ship.velocity.less)
    user.click_tab(picker.tabs, "Red")
    user.fill(picker.name, "Raiders")
    pick(user, unfold(user, 0, picker), 2, 2, 3, picker=picker)
    user.click_choice(choose_ship(user, 0).seen_as, "A bogey")
    user.click_choice(choose_ship(user, 1).seen_as, "A dummy")
    user.click_choice(choose_ship(user, 2).starts, "In reserve")
    user.click_choice(page.ship.when.roll, "4+ each turn")
    user.click_tab(page.tabs, "Briefings")
    form = page.briefings
    user.fill(form.briefing, "Cross the belt.")
    user.fill(form.sides["Raiders"].briefing, "Lurk.")
    user.add_objective(form.sides["Convoy"], "Escape with", 1, 2)
    user.add_objective(form.sides["Raiders"], "Capture", 2, points=150, secret=True)
    user.click_button("Add a reminder")
    user.type("Move the rocks\n")
    user.click_choice(form.scoring, "Objectives alone")
    user.click_tab(page.tabs, "Rules")
    user.fill(page.last_turn.field, "2\n")


def test_an_ambush_is_prepared_printed_sent_and_run_twice(launch, qtbot, tmp_path_factory):
    author, post, laptop = launch(), tmp_path_factory.mktemp("post"), tmp_path_factory.mktemp("laptop")
    prepare_an_ambush(author)
    author.click_button("Print hand-outs")
    author.click_button("Save as PDF")
    author.choose_file(post / "paper.pdf")
    author.click_button("Cancel")
    pages = [page.extract_text() for page in PdfReader(io.BytesIO((post / "paper.pdf").read_bytes())).pages]
    assert [n for n, text in enumerate(pages) if "Flint" in text] == [
        3,
        4,
        6,
    ]  # the Raiders', and the referee's
    assert "Ambush" in pages[0]
    assert "ends after turn 2" in pages[0].replace("\t", " ")
    author.click_button("Save a copy")
    author.choose_file(post / "Ambush")

    friend = Referee(qtbot, laptop, [post / "Ambush.ocscenario"])
    friend.type("Ann, Bo\tCy")
    friend.click_button("Start the battle")
    opening = friend.desk.battle
    assert [(each.player, each.helm.velocity, each.damage.hull) for each in opening.ships[:3]] == [
        ("Bo", 6, 0),
        ("Bo", 5, 1),
        ("Ann", 6, 0),
    ]
    assert friend.column("status")[3:] == ["? bogey", "? dummy", "→ reserve  due from turn 2, on 4+"]
    friend.program_will_roll("5")
    friend.type("/move\n")
    friend.press("Shift+N")
    assert "Move the rocks" in friend.card
    assert friend.ship(23).on_table
    friend.press("Esc")
    from_the_ship_s_menu(friend, 1, "Captured by Raiders")
    from_the_ship_s_menu(friend, 0, "Left the table")
    friend.press("Shift+N")
    assert friend.dialog.verdict.text() == "Result: Raiders won by 50 (150 to 100)"

    friend.click_button("Reset")
    friend.type("Di, Ed\tFlo")
    friend.click_button("Start the battle")
    places = {"Bo": "Di", "Ann": "Ed", "Cy": "Flo"}
    names = (f"{each.number} set player {places[each.player]}" for each in opening.ships)
    same_ships = play(opening, *names).battle.ships
    assert {each.player for each in friend.desk.battle.ships} == {"Di", "Ed", "Flo"}
    assert friend.desk.battle.ships == same_ships
    friend.click_button("‹ Home")
    assert [card.title.text() for card in friend.controls.home.page.cards][:3].count("Ambush") == 2
    friend.leave()


def test_every_change_is_saved_at_once_and_undone_in_turn(user):
    picker, states = user.page.picker, [saved(user)]
    for change in (
        lambda: user.click(picker.course.more),
        lambda: user.click_item(picker.picks, picker.picks.topLevelItem(0), Column.DROP),
        lambda: user.click_choice(choose_ship(user, 0).starts, "In reserve"),
        lambda: user.click(picker.player_count.less),
        lambda: (
            user.click_button("Add a side"),
            user.click_item(picker.tree, picker.tree.topLevelItem(0), 4),
        ),
        lambda: user.page.rules.choices["movement"].choose("vector"),
    ):
        change()
        assert saved(user) not in states
        states.append(saved(user))
    for state in reversed(states[:-1]):
        user.press("Ctrl+Z")
        assert saved(user) == state
    assert (picker.tabs.count(), picker.picks.topLevelItemCount()) == (2, 6)
    for state in states[1:]:
        user.click_button("Redo")
        assert saved(user) == state


def test_a_side_s_new_name_takes_its_briefing_and_objectives_along(user):
    user.fill(user.page.picker.name, HOSTILE[:20].strip())
    battle = saved(user)
    assert "governor" in battle.sides[0].briefing
    assert {each.side for each in battle.objectives} == {HOSTILE[:20].strip(), "Raiders"}


def test_turning_a_side_leaves_each_ship_her_own_velocity(user):
    user.click(choose_ship(user, 1).velocity.less)
    user.click(user.page.picker.course.more)
    assert [(each.helm.facing, each.helm.velocity) for each in saved(user).ships[:3]] == [
        (4, 8),
        (4, 7),
        (4, 8),
    ]


def test_a_dummy_can_be_made_a_ship_again(user):
    user.click_tab(user.page.picker.tabs, "Raiders")
    user.click_choice(choose_ship(user, 1).seen_as, "Herself")
    assert [each.hidden for each in saved(user).ships_of("Raiders")[:3]] == [True, False, True]


def test_an_objective_whose_ship_has_gone_says_so_and_no_newcomer_takes_her_place(user):
    picker = user.page.picker
    user.click_item(picker.picks, picker.picks.topLevelItem(2), Column.DROP)
    pick(user, unfold(user, 0, picker), 0, picker=picker)
    assert saved(user).ships[-1].number == 3
    row = user.page.briefings.sides["Convoy"].objectives.rows[1]
    assert (row.text, row.aside) == (
        "Escape with 1 ship no longer in the battle, for 150",
        "Secret · ⚠ It names a ship that has been removed",
    )


def test_a_briefing_is_saved_at_a_pause_and_one_too_long_is_not_lost(user, qtbot):
    user.click_tab(user.page.tabs, "Briefings")
    user.fill(user.page.briefings.briefing, "Short")
    qtbot.waitUntil(lambda: saved(user).briefing == "Short")
    user.page.briefings.briefing.setPlainText("x" * 5001)
    user.click_button("‹ Home")
    assert "limit of 5,000" in user.dialog.text()
    user.click_button("Stay")
    assert len(user.page.briefings.briefing.toPlainText()) == 5001
    user.page.briefings.briefing.clear()


def test_a_fleet_that_is_dropped_joins_the_scenario(user, tmp_path):
    fleet_file.save_fleet(tmp_path / "Late.ocfleet", Fleet("Raiders", (ship(name="Tardy"),)))
    user.drop(tmp_path / "Late.ocfleet")
    assert (saved(user).ships[-1].name, saved(user).ships[-1].side) == ("Tardy", "Raiders")


def test_another_program_s_change_is_taken_up_and_can_be_undone(user):
    ours = saved(user)
    save_scenario(user.page.document.path, play(ours, "26 arrives turn 5").battle, overwrite=True)
    user.window.pages.pick_up()
    assert user.page.content.ships[-1].due == Due(5)
    user.click_button("Undo")
    assert saved(user) == ours


def test_a_name_that_is_taken_is_refused(user, tmp_path):
    shutil.copy(our_scenarios()[0], tmp_path / "Taken.ocscenario")
    user.fill(user.page.name, "Taken\n")
    assert "already one called" in user.page.news.text()
    assert user.page.name.text() == "The ore convoy copy"


def test_a_new_scenario_that_is_given_nothing_leaves_no_file(launch, tmp_path):
    user = launch()
    user.click_button("New scenario")
    user.click_button("‹ Home")
    assert list(tmp_path.glob("*.ocscenario")) == []


def test_a_damaged_file_says_so_on_home(launch, tmp_path):
    (tmp_path / "Torn.ocscenario").write_bytes(our_scenarios()[0].read_bytes()[:500])
    assert "cannot be read" in launch().card_of("Torn").about.text()


def test_a_name_that_is_being_typed_stays_with_its_ship_when_the_side_changes(user):
    picker, before = user.page.picker, saved(user)
    user.click_item(picker.picks, picker.picks.topLevelItem(0), Column.NAME)
    user.type("Lode")
    user.click_tab(picker.tabs, "Raiders")
    choose_ship(user, 1)
    assert [each.name for each in saved(user).ships] == ["Lode", *(each.name for each in before.ships[1:])]


def test_the_fleets_still_count_a_side_s_ships_after_an_undo(launch):
    user = launch()
    user.click_button("New scenario")
    picker = user.window.pages.front.picker
    fleet = unfold(user, 1, picker)
    pick(user, fleet, 1, 1, 1, picker=picker)
    user.click_button("Undo")
    assert fleet.child(1).text(3) == "2"
    user.click_item(picker.tree, fleet.child(1), 2)
    assert picker.picks.topLevelItemCount() == 1


def test_tab_reaches_the_briefings_in_the_order_that_they_are_laid_out(user):
    user.click_tab(user.page.tabs, "Briefings")
    form, reached = user.page.briefings, []
    form.briefing.setFocus()
    while not form.scoring.hasFocus():
        reached.append(user.window.focusWidget())
        user.press("Tab")
    assert {side.briefing for side in form.sides.values()} <= {*reached}
    assert sum(each.accessibleName().startswith("Change") for each in reached) >= len(saved(user).objectives)


def test_the_last_player_to_seal_is_not_led_on_to_the_referee_s_secrets(launch):
    user = launch()
    prepare_an_ambush(user)
    user.click_button("Play")
    user.type("Ann\tCy")
    user.click_button("Start the battle")
    user.press("S")
    page = user.window.pages.front
    for player in ("Ann", "Cy"):
        user.click_button(f"I am {player}")
        user.click_button("Your briefing")
        user.press("Esc")  # which only turns the briefing over
        user.click_button("Seal, and pass")
    assert "back to the referee" in page.nobody.text()
    assert page.onward.property("look") == "plain"
