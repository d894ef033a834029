"""The lesson, done just as it says."""


def test_the_five_steps_and_no_word_of_them_in_a_real_battle(launch):
    user = launch()
    user.click_button("Try the lesson")
    title, titles = user.controls.scenarios.guide.title, []

    def step_done():
        titles.append(title.text())

    user.click_cell(2, "name")
    user.click_button("Damage")
    user.click(user.dialog.pad.buttons[7])
    user.click_button("Apply")
    step_done()
    user.click_cell(1, "name")
    user.program_will_roll("1 " * 9 + "2 1")
    user.click_box(user.view.panel.sheet, "hull", 13)
    user.click_button("Apply")
    step_done()
    user.click_button("Dice")
    user.type("1 11\n0")
    assert "Real dice" in title.text()
    user.click_button("It held")
    step_done()
    user.click_button("Give orders")
    user.click_button("Next ship")
    step_done()
    user.type("/step 1 is 3 9\n")
    step_done()
    assert [each.rpartition(": ")[2] for each in titles] == [
        "A knock",
        "Real dice",
        "An order",
        "A correction",
        "That is all there is to it",
    ]
    user.click_button("‹ Home")
    user.click_button("Play a ready battle")
    assert not user.controls.scenarios.guide.panel.isVisible()
    assert "hit" not in user.card
