"""Briefing the sides and keeping count by mouse, and handing it all out."""

import io

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QAction

from offcourse.rules.turn.turns import NextTurn
from offcourse.ui.share.printing.hand_outs import print_hand_outs
from offcourse.ui.share.printing.paper import pdf_bytes
from tests.support import ship


@pytest.fixture
def user(start):
    return start(
        ship(name="Ore", side="Convoy", player="Ann"), ship(name="Wolf", side="Raiders", player="Bo")
    )


def test_each_briefing_is_one_step_and_the_card_gives_a_reminder(user):
    dialog = user.choose("briefings")
    user.type("Cross the belt.\nRocks block fire.")
    user.click_button("Add a reminder")
    user.type("Move the rocks\n")
    user.fill(dialog.form.sides["Raiders"].briefing, "Take the ore.")
    user.click_button("Close")
    battle = user.desk.battle
    assert (battle.briefing, battle.sides[1].briefing) == (
        "Cross the belt.\nRocks block fire.",
        "Take the ore.",
    )
    assert user.desk.game.history.position == 3
    user.press("Shift+N")
    assert "Move the rocks" in user.card


def test_a_briefing_that_is_too_long_is_not_lost(user):
    dialog = user.choose("briefings")
    dialog.form.briefing.setPlainText("x" * 5001)
    user.press("Esc")
    assert "limit of 5,000" in user.dialog.text()
    user.click_button("Keep writing")
    assert len(dialog.form.briefing.toPlainText()) == 5001


def test_a_note_and_a_counter_reach_her_sheet(user):
    user.click_cell(0, "name")
    dialog = user.choose("counters")
    user.fill(dialog.note, "Carries the governor")
    user.fill(dialog.name, "Cargo\n")
    for _ in range(2):
        user.click(dialog.steppers["Cargo"].more)
    user.click_button("Close")
    captions = [each.text for each in user.view.panel.sheet.sheet.layout.captions]
    assert captions[-2:] == ["Cargo 2", "Carries the governor"]


def test_with_real_dice_any_die_is_asked_for(user):
    user.press("Ctrl+D")
    user.choose("roll_dice")
    user.click_button("Roll")
    user.type("5")
    assert "1d6 rolls 5" in user.card
    user.type("/roll 4d20\n2\n177")
    user.click(user.controls.battle.dice.prompt.faces[19])
    assert f"4d20 rolls {2 + 17 + 7 + 20}" in user.card
    user.type("/roll 2d100\n10010\n")
    assert "2d100 rolls 110" in user.card


def test_no_page_of_the_hand_outs_but_the_referee_s_has_another_side_s_secret(user):
    secrets = {"Convoy": ("governor", "Deliver"), "Raiders": ("ambush", "Loot")}
    user.type("/brief everybody Cross the belt\n1 note governor\n/secret objective Convoy 5 task Deliver\n")
    user.type("/brief Raiders ambush\n/count Raiders Loot 0\n/remind turn 4 flare\n")
    made = pdf_bytes(lambda device: print_hand_outs(device, user.desk.battle, "Ambush"))
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(made)).pages]
    assert len(pages) == 3 + 3 + 1
    words = ("belt", *secrets["Convoy"], *secrets["Raiders"], "flare")
    found = [
        [word for word in words if word in " ".join(part)] for part in (pages[:3], pages[3:6], pages[6:])
    ]
    assert found == [["belt", *secrets["Convoy"]], ["belt", *secrets["Raiders"]], list(words)]


def test_a_ship_is_held_in_reserve_and_hidden_from_her_menu(user):
    def from_her_menu(text):
        user.click_cell(1, "name")
        user.window.menus.ship.aboutToShow.emit()
        next(each for each in user.window.findChildren(QAction) if each.text() == text).trigger()
        user.settle()

    from_her_menu("Hold her in reserve…")
    user.click_button("Hold back")
    from_her_menu("Hide her as a bogey")
    assert user.column("status") == ["", "→ reserve  due turn 2  ? bogey"]
    user.press("Shift+N")
    assert "2 Bogey: She arrives" in user.card
    from_her_menu("Show what she is")
    assert "The bogey is Wolf" in user.card


def test_a_player_who_takes_the_laptop_has_only_their_own_side_s_briefing(user):
    user.type("/brief Convoy Run\n/brief Raiders Lurk\n/secret objective Raiders 5 task Scan\n")
    user.type("/remind Raiders each turn Wait\n")
    user.choose("seal")
    own = user.window.pages.front.own
    for player, known in (("Bo", ["Lurk", "Scan", "Wait"]), ("Ann", ["Run"])):
        user.click_button(f"I am {player}")
        user.click_button("Your briefing")
        seen = own.briefing.toPlainText() + own.reminders.text()
        assert [word for word in ("Run", "Lurk", "Scan", "Wait") if word in seen] == known
        user.click_button("Cancel")


def test_the_briefing_is_put_on_the_players_screen_until_the_next_step(user):
    user.type("/brief everybody Rocks\n/brief Raiders Lurk\n/move\n")
    user.choose("show_briefing")
    screen = user.controls.screen.screen
    assert screen.result().text_of(0) == ["Rocks"]
    user.desk.act(NextTurn())
    assert screen.public.headline == "Turn 2 begins"
