"""The lesson, done just as it says."""

import pytest

from offcourse.play.rollers import program_dice


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_turn_whatever_the_dice_and_no_word_of_it_in_a_real_battle(launch, seed):
    user = launch()
    user.desk.roller = program_dice(seed)
    user.click_button("Try the lesson")
    prompt, titles = user.controls.battle.dice.prompt, []

    def click(*buttons):
        for button in buttons:
            user.click_button(button)

    def step_done():
        titles.append(user.controls.scenarios.guide.title.text().rpartition(": ")[2])

    click(
        "Seal orders",
        "I am Blue 1",
        "Next ship",
        "Seal, and",
        "I am Red 1",
        "Next ship",
        "Seal, and",
        "Next:",
    )
    step_done()
    click("Roll initiative", "Next:", "Move ships")
    step_done()
    click("Next:", "Fire")
    user.click(user.dialog.bands.buttons[12])
    click("Fire")
    step_done()
    click("Dice")
    user.click_cell(1, "name")
    user.click_box(user.view.panel.sheet, "hull", 4)
    click("Apply", "No system failed")
    user.click(prompt.faces[5])
    user.click(prompt.dial, prompt.dial.places()[2])
    step_done()
    click("Log and", "Change…", "+ 1", "Correct it")
    step_done()
    for _ in range(2):
        click(*["Next"] * (user.desk.battle.turn == 1))
    step_done()
    assert titles == [
        *("The move", "Fire", "A knock, with real dice"),
        *("A correction", "The next turn", "That is all there is to it"),
    ]
    user.click_button("‹ Home")
    user.play_scenario("First blood")
    assert not user.controls.scenarios.guide.panel.isVisible()
    assert "hit" not in user.card
