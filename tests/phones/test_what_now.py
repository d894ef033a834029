"""The line that says what to do, through one turn."""


def line_for(table, player):
    return table.phone(player).state["now"]["text"]


def test_orders_are_asked_for_and_then_those_who_are_late_are_named(table):
    assert line_for(table, "Bo") == "Write an order for 3 Flint."
    table.phone("Bo").enter("3 order P1")
    assert line_for(table, "Bo") == line_for(table, "watch") == "Waiting for orders from Ann and Cy."


def test_in_the_fire_phase_it_says_whose_go_it_is(table):
    table.referee("move", "initiative Red", "phase fire")
    assert line_for(table, "Bo") == "Red's go. 3 Flint has not fired."
    assert line_for(table, "Ann") == "Waiting for Red to fire."


def test_everybody_waits_for_a_roll_and_then_for_its_check(table):
    table.referee("move", "initiative Red", "phase fire")
    table.phone("Bo").enter("3 fire 1 6 F", own_dice=True)
    assert line_for(table, "watch") == "Waiting for Bo to roll dice."
    table.phone("Bo").give(faces=[4, 4, 4])
    assert line_for(table, "watch") == "Waiting for a threshold check from Ann."
    assert line_for(table, "Ann") == "1 Wren must make a threshold check."


def test_a_group_with_nothing_to_attack_is_not_asked_about_once_the_board_is_rolled(table):
    table.referee("1 launch", "2 launch", "move", "phase allocate", "1 group 1 target 3")
    assert line_for(table, "Ann").startswith("Aim each of your groups")
    assert line_for(table, "Bo").startswith("Check your point defence")
    table.referee("roll board", dice="1 " * 8)
    assert line_for(table, "Ann") == line_for(table, "Bo") == "Waiting for the referee to go on."


def test_repairs_are_asked_for_only_from_those_who_have_some(table):
    table.referee("3 lose pds", "move", "phase repairs")
    assert line_for(table, "Bo") == "Set repair parties to work on 3 Flint."
    assert line_for(table, "Cy") == "Waiting for the referee to go on."
