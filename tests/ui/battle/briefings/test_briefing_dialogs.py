"""Briefing the sides and keeping count by mouse, and handing it all out."""

import io

import pytest
from pypdf import PdfReader

from offcourse.ui.share.printing.hand_outs import print_hand_outs
from offcourse.ui.share.printing.paper import pdf_bytes
from tests.support import ship


@pytest.fixture
def user(start):
    return start(
        ship(name="Ore", side="Convoy", player="Ann"), ship(name="Wolf", side="Raiders", player="Bo")
    )


def test_briefings_and_a_reminder_are_one_step_and_the_card_gives_the_reminder(user):
    dialog = user.choose("briefings")
    user.type("Cross the belt.\nRocks block fire.")
    user.click_tab(dialog.tabs.tabBar(), "For Raiders")
    user.fill(dialog.texts["Raiders"], "Take the ore.")
    user.click_tab(dialog.tabs.tabBar(), "Reminders")
    user.fill(dialog.text, "Move the rocks")
    user.click_button("Keep them")
    battle = user.desk.battle
    assert (battle.briefing, battle.sides[1].briefing) == (
        "Cross the belt.\nRocks block fire.",
        "Take the ore.",
    )
    assert user.desk.game.history.position == 1
    user.press("Shift+N")
    assert "Move the rocks" in user.card


def test_a_briefing_that_is_too_long_is_not_lost(user):
    dialog = user.choose("briefings")
    dialog.texts[""].setPlainText("x " * 3000)
    user.click_button("Keep them")
    assert "limit of 5,000" in user.dialog.message.text()
    user.press("Esc")
    user.click_button("Leave")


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


def test_with_real_dice_a_d6_is_asked_for_and_a_d20_is_rolled(user):
    user.press("Ctrl+D")
    user.choose("roll_dice")
    user.click_button("Roll")
    user.type("5")
    assert "1d6 rolls 5" in user.card
    user.type("/roll d20\n")
    assert "1d20 rolls" in user.card


def test_no_page_of_the_hand_outs_but_the_referee_s_has_another_side_s_secret(user):
    secrets = {"Convoy": ("governor", "Deliver"), "Raiders": ("ambush", "Loot")}
    user.type("/brief everybody Cross the belt\n1 note governor\n/secret objective Convoy 5 task Deliver\n")
    user.type("/brief Raiders ambush\n/count Raiders Loot 0\n/remind turn 4 flare\n")
    made = pdf_bytes(lambda device: print_hand_outs(device, user.desk.battle))
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(made)).pages]
    assert len(pages) == 3 + 3 + 1
    words = ("belt", *secrets["Convoy"], *secrets["Raiders"], "flare")
    found = [
        [word for word in words if word in " ".join(part)] for part in (pages[:3], pages[3:6], pages[6:])
    ]
    assert found == [["belt", *secrets["Convoy"]], ["belt", *secrets["Raiders"]], list(words)]
