"""Playing with no keyboard, and with real dice."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QPushButton

from tests.support import halcyon, ship
from tests.ui.seeing import o_clock

CRUISER = "Beam-3 (FP F FS), Pulse torpedo (F), 2 Beam-2 (FP F FS), Pulse torpedo (F), 2 Fire control"


def dice(user, *faces):
    prompt = user.controls.battle.dice.prompt
    for face in faces:
        if prompt.dial.isVisible():
            user.click(prompt.dial, prompt.dial.places()[face])
        else:
            user.click(prompt.faces[face - 1])


def tick(user, *places):
    tray = user.controls.battle.dice.prompt.tray
    for place in places:
        user.click(tray, tray.place_of(place).center())


@pytest.fixture
def duel(start):
    def duel(**rules):
        osprey = ship(26, "Osprey", thrust=4, velocity=8, course=12, systems=CRUISER)
        user = start(osprey, halcyon(), **rules)
        user.click_button("Dice")
        user.clicks = 0
        return user

    return duel


@pytest.mark.parametrize(
    ("movement", "keys", "order", "knock", "helms", "clicks"),
    [
        ("cinematic", {"turn": "-2", "change": "2"}, "P2 +2", [1], [(10, 10), (14, 2)], 33),
        (
            "vector",
            {"rotate": "TS3", "burn": "MD4"},
            "TS3 MD4",
            [1, 5],
            [(9, 3), (13, 10)],
            34,
        ),
    ],
)
def test_two_players_take_a_whole_turn_with_no_paper(duel, movement, keys, order, knock, helms, clicks):
    user = duel(movement=movement)
    user.click_button("Seal orders")
    pad = user.window.pages.front.own.pad
    user.click_button("I am Side 1")
    for row, key in keys.items():
        user.click(pad.keys.rows[row].buttons[key])
    assert pad.field.text() == order
    for button in ("Seal, and pass", "I am Side 2"):
        user.click_button(button)
    assert pad.field.text() == ""
    for row, key in keys.items():
        user.click(pad.keys.rows[row].buttons[key])
    for button in ("Seal, and pass", "Next: initiative", "Roll initiative"):
        user.click_button(button)
    assert user.column("order") == ["✓ sealed"] * 2
    dice(user, 5, 2)
    for button in ("Next: move", "Move ships", "Next: ships fire"):
        user.click_button(button)
    user.click_button("Fire")
    user.click(user.dialog.bands.buttons[12])
    user.click_button("Fire")
    dice(user, 5, 6)  # 3 damage, which the armour takes
    user.click_button("No more scored")
    dice(user, 5)  # the re-roll
    dice(user, 6, 2)  # both torpedoes hit
    tick(user, 4)
    dice(user, 6, *knock)
    assert "2 Halcyon is knocked off course" in user.card
    for button in ("Next: repairs", "Repairs…", "Roll"):
        user.click_button(button)
    dice(user, 6)
    user.click_button("Next turn")
    assert [(each.helm.velocity, each.helm.facing) for each in user.desk.battle.ships] == helms
    assert (user.ship(2).damage.hull, user.ship(2).damage.lost) == (9, ())
    assert (user.desk.battle.turn, user.clicks) == (2, clicks)


def test_a_cruiser_s_volley_and_its_check_by_keyboard(duel):
    """Seven beam dice, a re-roll, two torpedoes and their damage, eight systems and the knock die."""
    user, keys, prompts = duel(), "56\n" + "5" + "6\n" + "0" + "3", []
    user.type("1 f 2 12 f\n")
    for key in keys:
        prompts.append(user.controls.battle.dice.prompt.title.text())
        user.type(key)
    assert (user.ship(2).damage.hull, user.controls.battle.dice.asking) == (7, False)
    assert (len(set(prompts)), len(keys)) == (4, 8)


def test_taking_back_a_torpedo_s_damage_takes_back_its_hit(duel):
    user = duel()
    user.type("1 f 2 12 f\n0" + "1\n")
    user.click_button("Take back")
    user.click_button("No hit")
    assert not user.ship(2).is_marked


def test_the_faces_stay_in_one_place_from_handful_to_handful(duel):
    user, places = duel(), set()
    prompt = user.controls.battle.dice.prompt
    for entry in ("/initiative\n", "1 f 2 12 f\n"):
        user.type(entry)
        user.settle()
        places.add(prompt.faces[5].mapTo(user.window, QPoint()).y())
        user.press("Esc")
    assert len(places) == 1


def test_a_hit_is_corrected_by_mouse(referee):
    referee.type("1 2\n")
    referee.controls.battle.reviewer.review(1)
    referee.settle()
    referee.click(referee.dialog.more)
    referee.click(referee.dialog.go)
    assert referee.ship(1).armour_left == (0,)


class TestDamage:
    def test_three_clicks_by_amount(self, referee):
        referee.click_button("Damage")
        referee.click(referee.dialog.pad.buttons[7])
        assert sum(mark.face.crossed for mark in referee.dialog.sheet.sheet.marks) == 7
        referee.click_button("Apply")
        assert (referee.ship(1).damage.hull, referee.clicks) == (4, 3)

    def test_the_last_box_lost_allows_for_the_other_kinds(self, referee):
        referee.click_button("Damage")
        referee.click_button("Re-rolls")
        referee.click(referee.dialog.pad.buttons[2])
        referee.click_button("Beams")
        referee.click_box(referee.dialog.sheet, "hull", 3)
        assert referee.dialog.amount.text() == "Beams 5"

    def test_crossing_off_a_row_on_the_sheet_is_a_hit_with_its_check(self, referee):
        referee.program_will_roll("1 " * 8 + "6 1 3")
        referee.click_box(referee.view.panel.sheet, "hull", 4)
        referee.click_button("Apply")
        assert (referee.ship(1).damage.hull, referee.ship(1).armour_left, referee.ship(1).turn.knocks) == (
            5,
            (0,),
            1,
        )

    def test_unless_it_is_only_a_correction(self, referee):
        referee.click_box(referee.view.panel.sheet, "hull", 4)
        referee.click_button("Only a correction")
        assert (referee.ship(1).damage.hull, referee.ship(1).armour_left, referee.ship(1).damage.checks) == (
            5,
            (3,),
            (),
        )


class TestRolling:
    @pytest.fixture
    def user(self, duel):
        user = duel()
        user.type("2 8\n")
        return user

    def test_a_double_click_on_none_failed_leaves_the_knock_die_to_be_rolled(self, user):
        user.double_click(user.controls.battle.dice.prompt.ticks_done)
        assert user.desk.game.needs.throw.roll.name == "course"

    def test_a_double_click_on_a_face_is_still_two_dice(self, user):
        user.double_click(user.controls.battle.dice.prompt.faces[1])
        assert user.desk.game.needs.throw.answers == (2, 2)

    def test_a_system_crossed_off_the_sheet_is_one_that_failed_and_the_next_face_is_the_knock_die(self, user):
        user.click_symbol(user.view.panel.sheet, 4)
        dice(user, 2)
        assert (user.ship(2).damage.lost, user.ship(2).damage.checks) == ((4,), ())

    def test_the_last_die_can_be_taken_back(self, user):
        user.click_button("No system failed")
        dice(user, 1)
        user.click_button("Take back")
        dice(user, 6, 6)
        assert user.ship(2).helm.facing == 12

    def test_each_face_of_the_direction_die_stands_where_she_would_point(self, user):
        user.type("06")
        dial = user.controls.battle.dice.prompt.dial
        middle = dial.rect().center()
        hours = {
            face: o_clock((at.x() - middle.x(), at.y() - middle.y() + 10))
            for face, at in dial.places().items()
        }
        assert hours == {1: 4, 2: 3, 3: 3, 4: 1, 5: 1, 6: 12}


class TestTheOrderPad:
    @pytest.fixture
    def user(self, start):
        user = start(
            *(ship(thrust=4, velocity=6, side="Blue", player=player) for player in ("Ann", "Ann", "Bo"))
        )
        user.type("/phase move\n")
        user.click_button("Paper orders")
        user.keys = user.controls.battle.orders.pad_control.pad.keys.rows
        user.click(user.keys["turn"].buttons["1"])
        return user

    def test_the_same_order_for_a_player_s_ships(self, user):
        user.click_button("Same for")
        user.click_in_menu("All of Ann")
        assert (user.column("order"), user.desk.ship.number) == (["S1", "S1", ""], 3)

    def test_an_order_is_kept_when_another_ship_is_clicked(self, user):
        user.click_cell(2, "name")
        user.click(user.keys["change"].buttons["-2"])
        user.click_button("Done")
        assert user.column("order") == ["S1", "", "-2"]

    def test_and_when_the_ships_move(self, user):
        user.click_button("Move ships")
        assert (user.ship(1).helm.facing, user.view.card.isVisible()) == (1, True)

    def test_an_illegal_order_can_be_overruled(self, user):
        user.click(user.keys["change"].buttons["4"])
        user.click_button("Overrule")
        user.click_button("Done")
        assert user.column("order")[0] == "S1 +4 !"


def test_the_lit_button_follows_the_phase(referee):
    def lit():
        buttons = referee.window.findChildren(QPushButton)
        return [
            each.text().split("   ")[0]
            for each in buttons
            if each.isVisible() and each.property("look") == "accent"
        ]

    seen = [lit()]
    for entry in ("phase move", "1-3 order -", "move", "phase fire"):
        referee.type(f"/{entry}\n")
        seen.append(lit())
    assert seen == [["Seal orders…"], ["Paper orders…"], ["Move ships"], ["Next: ships fire"], ["Fire…"]]
