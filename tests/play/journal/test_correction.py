"""Putting an earlier step right."""

import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from offcourse.play.forms.preview import preview
from offcourse.play.journal.late_orders import correction_for
from offcourse.play.journal.script import standing
from offcourse.play.messages.paragraphs import plain_text
from offcourse.play.notation.entry import parse_entry
from offcourse.play.output import battle_report
from offcourse.play.rollers import ListedDice, program_dice
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import EDITIONS
from offcourse.rules.model.errors import Refusal
from offcourse.rules.moving.movement import GiveOrder
from offcourse.rules.setup.roster import AddFleets
from tests.support import battle, enter, halcyon, new_game, play, reopened, ship, states


def wren(name, **cells):
    """Four rows of three. A check is two systems and the drive, and then the course die."""
    return ship(
        12, name, **{"systems": "Beam-2, Fire control", "thrust": 4, "velocity": 6, "course": 12} | cells
    )


HOLDS, KNOCKED = "1 1 1  1", "1 1 1  6 1"  # a direction die of 1 is two points to starboard


@pytest.fixture
def game(battle_path):
    return new_game(battle_path, wren("Ash"), wren("Birch"), wren("Cedar"))


def hulls(game):
    return [each.hull_left for each in game.battle.ships]


def card(game):
    return " ".join(
        [plain_text(game.report), *(line.text for line in game.report.lines if line.style == "warning")]
    )


def headlines(game):
    return [entry.report.headline.text for entry in game.history.log()]


class TestAHitOnTheWrongShip:
    @pytest.fixture(autouse=True)
    def played(self, game):
        enter(game, "1 3", "6 1 1  6 1")
        enter(game, "3 3", KNOCKED)
        enter(game, "2 1", "")

    def test_the_hit_moves_and_another_player_s_knock_stands(self, game):
        enter(game, "step 1 is 2 3", "1 6 1  1")
        ash, birch, cedar = game.battle.ships
        assert hulls(game) == [12, 8, 9]
        assert states(ash) == ["working"] * 3
        assert states(birch) == ["working", "lost", "working"]
        assert [each.helm.facing for each in (ash, birch, cedar)] == [12, 12, 2]

    def test_the_card_says_what_to_do_to_the_sheets_and_the_models(self, game):
        enter(game, "step 1 is 2 3", KNOCKED)
        assert "1 Ash: Turn the model to course 12. Hull 12, not 9. Now working: Beam-2" in card(game)
        assert "2 Birch: Turn the model to course 2. Hull 8, not 11." in card(game)
        assert "Cedar" not in card(game)

    def test_the_preview_says_so_first_and_changes_nothing(self, game):
        foreseen = preview(game.battle, game.prepared(parse_entry("step 1 is 2 3", game.battle)))
        assert "Hull 12, not 9." in foreseen.text
        assert "At least 4 new dice are to be rolled, for 2 Birch" in foreseen.text
        assert game.history.position == 3

    def test_one_undo_takes_it_back_and_turns_the_models_again(self, game):
        before, log = game.battle, headlines(game)
        enter(game, "step 1 is 2 3", HOLDS)
        game = reopened(game)
        game.undo()
        assert game.battle == before
        assert headlines(game) == log
        assert "1 Ash: Check that she faces 2. Hull 9, not 12." in card(game)

    def test_the_log_and_the_report_tell_the_corrected_story(self, game):
        enter(game, "step 1 is 2 3", HOLDS)
        assert headlines(game) == [
            "2 Birch takes 3 damage",
            "3 Cedar is knocked off course",
            "2 Birch takes 1 damage",
            "Step 1 is corrected",
        ]
        assert [entry.corrected_by for entry in game.history.log()] == [4, 0, 4, 0]
        assert "Ash" not in battle_report.report_html(game.history, "")

    @pytest.mark.parametrize("entry", ["step 4 drop", "step 1 is 1 3", "step 4 is step 1 is 1 3"])
    def test_the_correction_can_be_corrected_and_the_first_dice_come_back(self, game, entry):
        before = game.battle
        enter(game, "step 1 is 2 3", HOLDS)
        enter(game, entry, "")
        assert game.battle == before

    def test_dropping_the_drop_of_a_correction_brings_it_back_with_its_dice(self, game):
        enter(game, "step 1 is 2 3", KNOCKED)
        corrected = game.battle
        enter(game, "step 4 drop", "")
        assert "Step 1 becomes: “1 Ash is knocked off course”." in card(game)
        assert headlines(game)[3] == "Dropped: correction of step 1"
        enter(game, "step 5 drop", "")
        assert game.battle == corrected
        assert headlines(game)[3] == "Step 1 is corrected"

    def test_a_second_correction_keeps_the_first(self, game):
        enter(game, "step 1 is 2 3", HOLDS)
        enter(game, "step 3 is 1 1", "")
        assert hulls(game) == [11, 9, 9]

    def test_real_dice_are_asked_for_and_survive_a_restart(self, game):
        enter(game, "step 1 is 2 3")
        game.answer([6])
        assert hulls(game) == [9, 11, 9]
        game = reopened(game)
        assert game.needs.throw.roll.roller == "2 Birch"
        game.answer([1, 1, 1])
        assert states(game.battle.ships[1]) == ["lost", "working", "working"]
        assert game.history.position == 4

    def test_an_impossible_new_die_is_refused_and_is_not_blamed_on_a_step(self, game):
        with pytest.raises(Refusal, match=r"^A d6 cannot show 7"):
            enter(game, "step 1 is 2 3", "7 1 1 1")
        assert game.history.position == 3

    def test_changing_one_die(self, game):
        enter(game, "step 2 die 5 is 6", "")
        assert game.battle.ships[2].helm.facing == 10
        enter(game, "step 4 drop", "")
        assert game.battle.ships[2].helm.facing == 2

    @pytest.mark.parametrize(
        ("entry", "reason"),
        [
            ("step 9 drop", "no step 9"),
            ("step 0 drop", "from 1"),
            ("step 1 is", "Give the entry too"),
            ("step 1 is 7 3", "No ship has base number 7"),
            ("step 1 is undo", "cannot be a step"),
            ("step 2 is step 1 drop", "Only a correction"),
            ("step 2 is 1 fire 2 range 6 arc F", "At step 2: .*nothing to fire"),
            ("step 3 die 1 is 4", "0 dice, so no die 1"),
            ("step 1 die 1 is 7", "from 1 to 6"),
        ],
    )
    def test_refusals(self, game, entry, reason):
        with pytest.raises(Refusal, match=reason):
            enter(game, entry, "")
        assert game.history.position == 3


def test_dice_are_matched_by_system_and_only_the_missing_one_is_asked_for(game):
    enter(game, "1 lose beam", "")
    enter(game, "1 3", "6 1  1")
    enter(game, "step 1 drop")
    assert game.needs.throw.roll.labels == ("Beam-2 (FP F FS)",)
    game.answer([1])
    assert states(game.battle.ships[0]) == ["working", "lost", "working"]


@pytest.mark.parametrize(("first", "second", "truly"), [("1 1", "1 2", "1 3"), ("1 3", "1 1", "1 2")])
def test_a_check_that_only_moves_to_another_step_takes_its_dice_along(game, first, second, truly):
    enter(game, first, KNOCKED * (first == "1 3"))
    enter(game, second, KNOCKED * (first != "1 3"))
    enter(game, f"step 1 is {truly}", "")
    assert game.battle.ships[0].helm.facing == 2


def test_a_gun_keeps_its_dice_when_the_target_was_wrong(game):
    enter(game, "1 fire 2 range 6 arc F", "6 1  1")
    enter(game, "step 1 is 1 fire 3 range 6 arc F", "")
    assert hulls(game) == [12, 12, 10]


def test_a_step_that_has_become_impossible_is_named_and_left_out(game):
    for entry in ("2 1", "1 1 by 2", "3 1"):
        enter(game, entry, "")
    enter(game, "step 1 is 2 12", "")
    assert hulls(game) == [12, 0, 11]
    assert "Step 2 has become impossible" in card(game)
    assert "2 Birch: Take the model off the table." in card(game)
    enter(game, "step 1 drop", "")
    assert hulls(game) == [11, 12, 11]
    assert "2 Birch: Put the model back where it was, on course 12." in card(game)


def test_one_needless_repair_does_not_cost_another_ship_its_own(game):
    enter(game, "1 lose beam", "")
    enter(game, "2 lose beam", "")
    enter(game, "repair", "1 6")
    enter(game, "step 1 drop", "")
    assert states(game.battle.ships[1])[0] == "working"
    assert "needs no repair" in card(game)


def test_a_check_that_was_left_for_later_is_still_rolled_later(game):
    enter(game, "1 3")
    enter(game, "2 1")
    enter(game, "check", KNOCKED)
    enter(game, "step 1 is 1 4", "")
    assert hulls(game) == [8, 11, 12]
    assert headlines(game)[2] == "1 Ash is knocked off course"


def test_ticked_dice_keep_their_outcome_and_say_so(game):
    enter(game, "1 3")
    game.answer(["held", "failed", "held", "held"])
    enter(game, "step 1 is 1 6", "")
    assert states(game.battle.ships[0]) == ["working", "lost", "working"]
    assert "Step 1 had ticked dice" in card(game)


def test_a_die_that_could_not_fail_and_so_was_never_rolled_is_asked_for(battle_path):
    game = new_game(battle_path, ship(systems="PDS"), core="on")
    enter(game, "1 3")
    game.answer([1])
    game.answer([1])
    enter(game, "step 1 is 1 6")
    assert game.needs.throw.roll.labels == ("Bridge", "Life support", "Power core")


def test_ships_keep_their_steps_when_an_earlier_arrival_is_dropped(game):
    for name in ("Mistake", "Latecomer"):
        game.act(AddFleets((Fleet("Green", (wren(name),)),)), None)
    enter(game, "Latecomer 2", "")
    enter(game, "step 1 drop", "")
    assert [(each.name, each.hull_left) for each in game.battle.ships[3:]] == [("Latecomer", 10)]


def test_a_ship_called_step_can_still_be_hit(battle_path):
    assert play(battle(ship(name="Stepper")), "step 2").ship.hull_left == 10


class TestAnOrderFoundWrongAfterTheMove:
    def mend(self, game, entry):
        game.act(correction_for(parse_entry(entry, game.battle), game.history), None)

    @pytest.mark.parametrize("orders", [["1 order +4"], ["1,2 order +4"], []])
    def test_the_ship_moves_once_by_the_right_order(self, game, orders):
        for entry in (*orders, "move", "3 1"):
            enter(game, entry, "")
        others = game.battle.ships[1:]
        self.mend(game, "1 order +2")
        assert game.battle.ships[0].last_move == (0, 8)
        assert game.battle.ships[1:] == others
        assert f"1 Ash: Shift it 2 MU towards {6 if orders else 12} o'clock. Velocity 8" in card(game)

    def test_it_can_be_mended_twice(self, game):
        enter(game, "move", "")
        self.mend(game, "1 order +2")
        self.mend(game, "1 order +1")
        assert "Shift it 1 MU towards 6 o'clock. Velocity 7, not 8." in card(game)

    def test_an_order_before_the_move_is_only_an_order(self, game):
        enter(game, "2 move", "")
        assert correction_for(GiveOrder((1,), "P1"), game.history) is None


SHIPS = (
    halcyon(),
    wren("Ash", systems="Pulse torpedo, Graser-1, K-gun-2, Hangar, Fire control"),
    wren("Birch", armour="1+1r"),
)
ENTRIES = st.sampled_from(["move", "next turn", "next", "initiative", "check"]) | st.builds(
    "{} {}".format,
    st.integers(1, 3),
    st.sampled_from(
        [
            "2",
            "3",
            "5 by 2",
            "hull4",
            "salvo pds 1",
            "fire 1 range 5 arc F",
            "fire 3 range 5 arc F",
            "order P1",
            "order +7 ET",
            "launch",
            "set velocity 3",
        ]
    ),
)
BATTLES = {
    "edition": st.sampled_from(sorted(EDITIONS)),
    "entries": st.lists(ENTRIES, min_size=4, max_size=14),
    "generator": st.randoms(note_method_calls=False, use_true_random=True),
}


@contextmanager
def scratch_game(edition):
    with tempfile.TemporaryDirectory() as folder:
        game = new_game(Path(folder, "any.ocbattle"), *SHIPS, edition=edition, core="on")
        yield game
        game.history.store.close()


def play_all(game, entries, roller):
    """The entries that became steps."""
    steps = []
    for entry in entries:
        with suppress(Refusal):
            game.act(parse_entry(entry, game.battle), roller)
            steps.append(entry)
    return steps


def dice_by_step(game):
    return {number: each.dice for number, each in standing(game.history.deeds()).items()}


@given(**BATTLES)
def test_a_step_corrected_to_itself_changes_nothing(edition, entries, generator):
    """Some dice are real ones, and some checks are left waiting."""
    with scratch_game(edition) as game:
        steps = {}
        for entry in entries:
            position = game.history.position
            play_all(game, [entry], generator.choice([None, program_dice(generator.random())]))
            while game.needs and generator.random() < 0.93:
                game.answer([generator.randint(1, 6)])
            game.leave_roll()
            steps |= {game.history.position: entry} if game.history.position > position else {}
        before, log = game.battle, game.history.log()
        for number, entry in steps.items():
            enter(game, f"step {number} is {entry}", "")
            assert game.battle == before
            assert game.history.log()[: len(log)] == log


@given(**BATTLES, truly=st.none() | ENTRIES)
def test_a_corrected_battle_equals_one_played_rightly_with_the_same_dice(edition, entries, generator, truly):
    with scratch_game(edition) as game, scratch_game(edition) as right:
        steps = play_all(game, entries, program_dice(generator.random()))
        assume(steps)
        number, had = generator.randint(1, len(steps)), dice_by_step(game)
        correction = f"step {number} is {truly}" if truly else f"step {number} drop"
        assume(play_all(game, [correction], program_dice(generator.random())))
        steps[number - 1], has = truly, dice_by_step(game)
        for step, entry in enumerate(steps, 1):
            dice = ListedDice(" ".join(str(die.answer) for die in has[step]))
            play_all(right, [entry] if entry else [], dice)
            dice.finish()
            for tag in {die.tag for die in has[step]}:
                then, now = ([die.answer for die in each[step] if die.tag == tag] for each in (had, has))
                assert then[: len(now)] == now[: len(then)]
        assert game.battle == right.battle
