"""What the players see on the projector."""

import pytest

from offcourse.play.output.public_view import public_view
from offcourse.rules.setup.roster import ShowSide
from offcourse.ui.share.screen.fleet_columns import columns_of
from tests.support import battle, convention_ships, halcyon, play, ship
from tests.ui.seeing import picture_of, read


def test_it_shows_the_turn_each_ship_s_condition_and_the_last_result(start):
    referee = start(halcyon(side="Blue"), ship(name="Granite", side="Green"))
    referee.type("/phase move\n2 12\n")
    referee.press("F5")
    screen = referee.controls.screen.screen
    screen.resize(1366, 768)
    expected = [
        "Turn 1 · Move",
        *("Blue", "Green"),
        *("1 Halcyon", "intact", "2 Granite", "destroyed"),
        "2 Granite is destroyed",
        "Take the model off the table.",
    ]
    assert read(picture_of(screen), [*expected, "crippled", "Turn 1"]) == expected


@pytest.mark.parametrize("size", [(480, 270), (1024, 768), (1920, 1080)])
def test_no_part_of_a_result_is_cut_off_and_everybody_s_moves_are_paged(start, size):
    referee = start(*convention_ships(), movement="vector")
    referee.desk.act(ShowSide("Blue", "everything"))
    referee.press("F5")
    screen = referee.controls.screen.screen
    screen.resize(*size)

    def every_page():
        result = screen.result()
        assert result.height < screen.height() * 0.95
        return " ".join(text for page in range(len(result.pages)) for text in result.text_of(page))

    referee.program_will_roll("6 " * 9 + "6 1 5")
    referee.type("5 14\n")
    assert "Drive damaged" in every_page()
    assert every_page().endswith("Knock die 6 Arrow 1 Tumble d12 5")
    referee.type("/move\n")
    assert all(f"{each.title} Course" in every_page() for each in referee.desk.battle.ships)
    assert every_page().count("Move 8 along the arrow.") == len(referee.desk.battle.ships)
    screen.turn_page()
    assert screen.page == 1 % len(screen.result().pages)


def test_during_orders_it_shows_each_course_and_velocity_and_no_hull(start):
    referee = start(halcyon(side="Blue"), ship(name="Granite", side="Green", course=7, velocity=3))
    referee.desk.act(ShowSide("Green", "names"))
    referee.type("2 1\n")
    referee.press("F5")
    screen = referee.controls.screen.screen
    screen.resize(1366, 768)
    assert [
        (each.helm[0], each.words, each.hull_rows) for side in screen.public.sides for each in side.ships
    ] == [
        ("course 2, velocity 12", "intact", ()),
        ("course 7, velocity 3", "", ()),
    ]
    assert "course 7, velocity 3" in read(picture_of(screen), ["course 7, velocity 3", "11/12"])


@pytest.mark.parametrize(("presses", "comes_back"), [(1, True), (2, False)])
def test_it_comes_back_after_a_restart_unless_it_was_put_away(
    start, launch, battle_path, presses, comes_back
):
    referee = start(halcyon())
    for _ in range(presses):
        referee.choose("players_screen")
    referee.leave()
    assert bool(launch(battle_path).controls.screen.screen) == comes_back


def test_ships_stand_under_their_players_names():
    ships = (
        ship(name=name, side="Blue", player=player)
        for name, player in (("A", "Ann"), ("B", "Bo"), ("C", "Ann"))
    )
    (column,) = columns_of(public_view(battle(*ships), None).sides)
    assert [row if isinstance(row, str) else row.title for row in column.rows] == [
        "Ann",
        "1 A",
        "3 C",
        "Bo",
        "2 B",
    ]


def test_a_bogey_stands_under_nobody_s_name():
    state = battle(*(ship(10, side="Red", player=each) for each in ("Cy", "Bob")))
    (column,) = columns_of(public_view(play(state, "2 hide").battle, None).sides)
    assert (column.rows[0].title, column.rows[1]) == ("2 Bogey", "Cy")


def test_at_the_end_it_shows_the_secrets_that_decided_the_battle():
    state = battle(ship(10, name="Ore", side="Blue"), *[ship(10, name="Spy", side="Red")] * 2)
    entries = ("secret objective Red 150 capture 1", "2 hide", "3 dummy", "1 captured by Red")
    public = public_view(play(state, *entries, "end battle").battle, None)
    assert "150 for objectives" in " ".join(public.lines)
    titles = [each.title for side in public.sides for each in side.ships]
    assert (titles[0], titles[1][:5], titles[2][-7:]) == ("1 Ore (prize)", "2 Spy", "(dummy)")
