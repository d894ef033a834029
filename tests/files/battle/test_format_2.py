"""Battles saved in format 2. They are never made again, so each class says what was played.

All use the Fleet Book. A beam die scores 1 on a 4 or 5, and 2 and a re-roll on a 6. Every ship began on course 12
at velocity 8.
"""

import json
import shutil
from contextlib import closing

import pytest

import offcourse
from offcourse.files.battle.history import History
from offcourse.play import scripting
from offcourse.play.host import BattleHost
from offcourse.play.journal.stored_commands import commands_in
from offcourse.play.requests.dice import GiveDice
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.setup.roster import ChangeRules
from offcourse.rules.turn.turns import GoToPhase
from tests.phones.hosting import Hosting
from tests.support import FIXTURES

STEPS = {"every-command": 87, "plus": 9, "corrected": 19, "phones": 4}  # those that stand
FIRST_HIT = {"every-command": "Bystander", "plus": "Anvil", "corrected": "Bystander", "phones": "Bystander"}


@pytest.fixture
def battle(name, tmp_path):
    return offcourse.open_battle(shutil.copy(FIXTURES / f"format-2-{name}.ocbattle", tmp_path))


def ships(battle):
    return {ship["name"]: ship for ship in battle.state()["ships"]}


def of_each(battle, key):
    """By name, for the ships that have any."""
    return {name: ship[key] for name, ship in ships(battle).items() if ship[key]}


def lost(ship):
    return [system["name"] for system in ship["systems"] if system["state"] == "lost"]


def steps(battle):
    shown = json.loads(scripting.show(battle.path, True, log=True).text)
    return {step["number"]: step for step in shown["steps"]}


def finish_the_roll(battle, actor, *dice):
    with closing(BattleHost(History.open(battle.path))) as host:
        host.settle_in()
        host.submit(actor, GiveDice(dice))


@pytest.mark.parametrize("name", STEPS)
class TestEachBattle:
    def test_it_has_all_its_steps(self, battle, name):
        assert list(steps(battle)) == list(range(1, STEPS[name] + 1))

    def test_reading_it_changes_no_byte(self, battle, name):
        steps(battle)
        assert battle.path.read_bytes() == (FIXTURES / battle.path.name).read_bytes()

    def test_it_undoes_to_the_start(self, battle, name):
        battle.enter(*["undo"] * STEPS[name])
        assert steps(battle) == {}
        assert of_each(battle, "hull_lost") == {}
        assert set(of_each(battle, "facing").values()) == {12}

    def test_it_redoes_to_the_end(self, battle, name):
        state, log = battle.state(), steps(battle)
        battle.enter(*["undo"] * STEPS[name])
        battle.enter(*["redo"] * STEPS[name])
        assert battle.state() == state
        assert steps(battle) == log

    def test_changing_step_1_needs_no_die_and_changes_only_that_hit(self, battle, name):
        """Step 1 was a hit of 1 in `plus`, and of 2 elsewhere. A hit of 3 still finishes no row."""
        expected = ships(battle)
        target = expected[FIRST_HIT[name]]
        target["hull_lost"] += 2 if name == "plus" else 1
        battle.enter(f"step 1 is {target['number']} 3", dice="")
        assert ships(battle) == expected

    def test_undoing_a_new_correction_brings_everything_back(self, battle, name):
        state, log = battle.state(), steps(battle)
        battle.enter("step 1 drop", dice="")
        battle.undo()
        assert battle.state() == state
        assert steps(battle) == log


@pytest.mark.parametrize("name", ["every-command", "corrected", "phones"])
def test_changing_a_hit_on_a_bystander_leaves_the_later_steps_as_they_were(battle, name):
    before = steps(battle)
    battle.enter("step 1 is Bystander 3", dice="")
    after = steps(battle)
    assert [number for number in before if after[number] != before[number]] == [1]


@pytest.mark.parametrize("name", ["every-command"])
class TestEveryCommand:
    """Every command of format 2, and every purpose of a die, with core systems and fighter morale."""

    def test_the_damage(self, battle):
        """Anvil: fighters 3, torpedo fighters 9, graser fighters 2, Gunner 17, Oddity 12, and 2 by hand.

        Buckler: salvos 3 and 5, a missile 6, rockets 2, a bolt 7, a blast 3, her own beam reflected 1, and 2 by hand.
        Powder: a row of 20, her antimatter missile 1, and a jump 1. Quiver: a row of 5, and 1 by hand.
        Oddity was in the bolt's blast. The rest had whole rows crossed off, or were hit or set by hand.
        """
        assert of_each(battle, "hull_lost") == {
            "Bystander": 2,
            "Gunner": 3,
            "Oddity": 2,
            "Hive": 5,
            "Quiver": 6,
            "Anvil": 45,
            "Buckler": 29,
            "Rush": 3,
            "Drifter": 6,
            "Tinker": 20,
            "Powder": 22,
        }

    def test_the_last_two_steps_can_be_redone(self, battle):
        """They are `2 order +1` and `end battle`."""
        battle.redo()
        assert of_each(battle, "order") == {"Gunner": "+1"}
        battle.redo()
        assert battle.state()["ended"]

    def test_the_check_that_was_left_can_be_rolled(self, battle):
        """Hive has five hangars, a fire control, a drive and three core systems. Then comes the course die."""
        battle.enter("4 check", dice="1 1 1 1 1 6 1  1 1 1  1")
        assert lost(ships(battle)["Hive"]) == ["Fire control"]

    def test_dropping_step_1_keeps_the_rules_the_turn_and_the_rest_of_the_score(self, battle):
        """No ship has points, so Bystander had given up a quarter of her hull boxes, half to each enemy."""
        expected, half = battle.state(), sum(ships(battle)["Bystander"]["hull_rows"]) // 8
        for totals in (expected["score"], expected["series"]):
            totals |= {"Red": totals["Red"] - half, "Gold": totals["Gold"] - half}
        battle.enter("step 1 drop", dice="")
        assert battle.state() | {"ships": None} == expected | {"ships": None}

    @pytest.mark.parametrize(
        ("correction", "change"),
        [
            pytest.param("step 26 die 4 is 6", +3, id="the torpedo's damage was 3"),
            pytest.param("step 26 die 6 is 6", -2, id="the K-gun's 1 had doubled its 2"),
            pytest.param("step 26 die 7 is 1", -5, id="the graser had hit for 5"),
            pytest.param("step 26 die 10 is 1", -1, id="the beam's re-roll was a 5"),
            pytest.param("step 24 die 1 is 1", -2, id="a graser fighter had hit for 2"),
        ],
    )
    def test_one_die_can_be_changed(self, battle, correction, change):
        """Guns and fighters did 43. Step 45, `6,7 set hull -2`, would set Anvil's hull again, so it goes."""
        battle.enter("step 45 drop", correction, dice="")
        assert ships(battle)["Anvil"]["hull_lost"] == 43 + change

    def test_a_dogfight_keeps_each_side_s_re_roll(self, battle):
        """Each group rolled one 6. Quiver's re-roll, the seventh die, was a 4, and Hive's a 1.

        With a 1 for both, Hive's group keeps a fourth fighter. That needs one more die in their second dogfight.
        """
        battle.enter("step 18 die 7 is 1", dice="1")
        assert ships(battle)["Hive"]["fighters"][0]["strength"] == 4


@pytest.mark.parametrize("name", ["plus"])
class TestPlus:
    """Volleys at Anvil from 6 MU, after a hit of 1. Most firers have a Beam-2, a gatling and a gravitic gun.

    Beside `plus`, format 2 rolled a Beam-2 always, and a gatling only if it was named.
    """

    VOLLEYS = (
        pytest.param(2, 5, id="plus 3, and the beam's 4 5"),
        pytest.param(3, 7, id="with all plus sap4, and the beam's 6 1 and 4"),
        pytest.param(4, 5, id="with gatling, gravitic plus 2, and the gatling's 4 4 5 1 1 1"),
        pytest.param(5, 5, id="plus 5, from a ship with only a gatling"),
        pytest.param(6, 9, id="the beam's 4 4, corrected by step 7 to plus 7"),
        pytest.param(8, 7, id="plus 6, and the beam's real dice: a 5 and a miss"),
        pytest.param(9, 4, id="with beam-2, gatling plus 1, and 4 1 and 4 4 1 1 1 1"),
    )
    TOTAL = 43

    def test_the_damage(self, battle):
        assert of_each(battle, "hull_lost") == {"Anvil": self.TOTAL}

    @pytest.mark.parametrize(("step", "damage"), VOLLEYS)
    def test_each_volley_played_again_does_what_it_did(self, battle, step, damage):
        battle.enter("step 1 drop", f"step {step} drop", dice="")
        assert ships(battle)["Anvil"]["hull_lost"] == self.TOTAL - 1 - damage

    def test_dropping_the_correction_takes_away_only_its_plus(self, battle):
        battle.enter("step 7 drop", dice="")
        assert ships(battle)["Anvil"]["hull_lost"] == self.TOTAL - 7

    def test_a_named_gatling_s_die_can_be_changed(self, battle):
        battle.enter("step 4 die 6 is 4", dice="")
        assert ships(battle)["Anvil"]["hull_lost"] == self.TOTAL + 1


@pytest.mark.parametrize("name", ["corrected"])
class TestCorrected:
    """Flint (3) and Shale (5) have rows of 3, a PDS and a drive. Wren is 2, and Slate is 4.

     1  1 2                     8  step 4 die 2 is 5          15  3 1, with 1 1, 6, 1: a knock
     2  4 3                     9  step 7 add 2 lose beam-2   16  move
     3  4 1                    10  step 5 is step 2 is 4 4    17  step 11 is 3 3
     4  2 fire 4 6 F, with 4 1 11  3 2                        18  5 1
     5  step 2 is 4 5          12  2 order S1                 19  2 set player Ann
     6  step 3 drop            13  move
     7  2 set velocity 6       14  next turn

    Then `step 18 is 5 3` was begun with real dice, and Shale's PDS was ticked as failed.
    """

    def test_the_damage(self, battle):
        assert of_each(battle, "hull_lost") == {"Bystander": 2, "Flint": 4, "Slate": 6, "Shale": 1}

    def test_the_log_says_which_step_corrected_which(self, battle):
        log = steps(battle)
        assert {number: log[number]["corrected_by"] for number in (1, 2, 3, 7, 11, 15)} == {
            1: None,
            2: 10,
            3: 6,
            7: 9,
            11: 17,
            15: 17,
        }

    @pytest.mark.parametrize(
        ("step", "slate"),
        [
            pytest.param(6, 7, id="the dropped hit of 1 is back"),
            pytest.param(8, 5, id="the changed die misses again"),
            pytest.param(10, 7, id="the first correction's 5 stands in place of 4"),
        ],
    )
    def test_dropping_a_correction_brings_back_the_earlier_damage(self, battle, step, slate):
        battle.enter(f"step {step} drop", dice="")
        assert ships(battle)["Slate"]["hull_lost"] == slate

    def test_dropping_a_correction_takes_out_what_it_added(self, battle):
        assert lost(ships(battle)["Wren"]) == ["Beam-2"]
        battle.enter("step 9 drop", dice="")
        assert lost(ships(battle)["Wren"]) == []

    def test_dropping_a_correction_moves_the_knock_back_with_its_dice(self, battle):
        def knocks():
            return [number for number in (11, 15) if "knocked" in steps(battle)[number]["text"]]

        assert knocks() == [11]
        battle.enter("step 17 drop", dice="")
        assert knocks() == [15]
        assert ships(battle)["Flint"]["facing"] == 2

    def test_a_corrected_step_can_be_corrected_again(self, battle):
        battle.enter("step 2 is 4 1", dice="")
        assert ships(battle)["Slate"]["hull_lost"] == 3

    def test_the_half_rolled_correction_is_taken_up(self, battle):
        """The drive holds, the course die fails, and a 6 turns her two points to port."""
        finish_the_roll(battle, REFEREE, "held", 6, 6)
        shale = ships(battle)["Shale"]
        assert {"hull": shale["hull_lost"], "lost": lost(shale), "facing": shale["facing"]} == {
            "hull": 3,
            "lost": ["PDS"],
            "facing": 10,
        }


@pytest.mark.parametrize("name", ["phones"])
class TestPhones:
    """Ann has Wren (1) and Lark (2), Bo has Flint (3) and Anvil (7), Cy has Slate (4), and Di has Kite and Bystander.

    The steps are a hit on Bystander, Wren's launch, her volley of 2 at Anvil, and a hit that ends Slate's first row.
    """

    @pytest.fixture
    def hosting(self, battle):
        with closing(Hosting(battle.path)) as hosting:
            yield hosting

    @pytest.fixture(params=["as saved", "after a correction"])
    def maybe_corrected(self, request, battle):
        if request.param == "after a correction":
            battle.enter("step 1 drop", dice="")

    @pytest.mark.parametrize(
        ("viewer", "secret"),
        [
            ("Ann", "2499c1e58eed82063f0ba7519dfd18bc"),
            ("Bo", "57e67b7461c4db02052852d533b85c5b"),
            ("join", "334871d16937481a3f593aaa7a6f4da9"),
            ("watch", "de2a9e49f238b059963c994d4cc47f93"),
        ],
    )
    def test_the_addresses_are_the_same(self, hosting, viewer, secret):
        assert hosting.phone(viewer).url.endswith(f"/{secret}/")

    def test_ann_s_seat_is_taken(self, hosting):
        assert [seat["player"] for seat in hosting.phone("join").state["seats"] if seat["taken"]] == ["Ann"]

    def test_cy_is_still_left_to_roll_slate_s_checks(self, battle, hosting):
        hosting.referee("4 3", dice="")
        assert ships(battle)["Slate"]["checks_waiting"] == [6, 5]

    def test_a_sealed_order_shows_only_to_its_player(self, battle, maybe_corrected, hosting):
        own = {ship["name"]: ship["order"] for ship in hosting.phone("Ann").state["ships"] if ship["order"]}
        assert own == {"Lark": "+2 P1"}
        assert of_each(battle, "order") == {}

    def test_the_move_opens_the_sealed_orders(self, battle, maybe_corrected):
        """Lark's is +2 P1, and Flint's is S2."""
        battle.enter("move", dice="")
        turned = {name: facing for name, facing in of_each(battle, "facing").items() if facing != 12}
        assert turned == {"Lark": 11, "Flint": 2}

    def test_the_board_keeps_its_target_and_the_chosen_defence(self, battle, maybe_corrected, hosting):
        """Wren's six fighters attack Flint, who chose one of her two PDS. Its 4 kills one, and two of the rest hit."""
        hosting.referee(hosting.on_the_host(lambda: hosting.host.game.board.command()), dice="4  4 4 1 1 1")
        assert ships(battle)["Flint"]["hull_lost"] == 2

    def test_a_remembered_id_gets_its_answer_and_does_nothing(self, battle, hosting):
        answer = hosting.phone("Ann").post("entry", id="sent-twice", entry="1 fire 7 6 F")
        assert answer == (200, {"message": "7 Anvil takes 2 damage."})
        assert len(steps(battle)) == STEPS["phones"]

    def test_the_held_entry_can_be_let_through(self, battle, maybe_corrected, hosting):
        """It is Ann's `2 fire 3 20 F`, for which a Beam-2 has one die."""
        hosting.will_roll("4")
        hosting.say(True)
        hosting.referee()
        assert ships(battle)["Flint"]["hull_lost"] == 1

    def test_new_entries_are_still_held(self, battle, hosting):
        assert hosting.phone("Di").enter("5 fire 7 20 F with beam-2") == 200
        assert len(steps(battle)) == STEPS["phones"]

    def test_the_dice_set_aside_for_a_check_are_used(self, battle, maybe_corrected):
        """They are a 6 for Slate's beam and a 1 for her fire control. The drive's die and the course die remain."""
        battle.enter("4 check", dice="1 1")
        assert lost(ships(battle)["Slate"]) == ["Beam-2"]

    def test_a_player_s_half_given_volley_is_taken_up(self, battle):
        """Flint's beam at Lark has shown 6 and 4, and the re-roll remains."""
        finish_the_roll(battle, Actor("Bo"), 4)
        assert ships(battle)["Lark"]["hull_lost"] == 4

    def test_the_referee_s_half_given_plus_still_leaves_the_gatling_unrolled(self, battle):
        """It is Kite's `5 fire 7 6 F plus 3`, and her Beam-2's first die was a 5. Anvil had lost 2."""
        finish_the_roll(battle, REFEREE, 4)
        assert ships(battle)["Anvil"]["hull_lost"] == 2 + 2 + 3


@pytest.mark.parametrize("name", ["every-command"])
def test_its_steps_are_played_again_as_they_were_meant(battle):
    deeds = History.open(battle.path).deeds()
    assert {step: commands_in(deeds[step].commands) for step in (6, 82)} == {
        6: (GoToPhase("initiative"),),
        82: (ChangeRules((("knocked", "continuum"),)),),
    }


@pytest.mark.parametrize("name", ["four-sides"])
class TestFourSides:
    """Prize, of 20 hull and 100 points, took 4 from Red, 1 from Gold and then Red's last 15.

    Steps 4 and 5 corrected the first two hits to 3 and 2. Green never fired. The window was closed in the middle of
    `1 group 1,2 attack 3 pds 2`, with a 4 given for the first PDS and two 4s for the first group.
    """

    def test_each_side_scores_by_the_hull_that_it_took(self, battle):
        assert battle.state()["score"] == {"Red": 90, "Blue": 0, "Gold": 10, "Green": 0}

    def test_the_shares_follow_undo(self, battle):
        battle.enter(*["undo"] * 3)
        assert battle.state()["score"] == {"Red": 95, "Blue": 0, "Gold": 5, "Green": 0}

    def test_the_shares_follow_a_new_correction(self, battle):
        battle.enter("step 3 is 2 15 by 5", dice="")
        assert battle.state()["score"] == {"Red": 15, "Blue": 0, "Gold": 10, "Green": 75}

    def test_the_attacks_that_were_half_rolled_keep_their_order_of_dice(self, battle):
        finish_the_roll(battle, REFEREE, 1, 1, 1)
        finish_the_roll(battle, REFEREE, 1, 4, 4, 4, 4, 4, 4)
        assert [group["strength"] for group in ships(battle)["Hawk"]["fighters"]] == [5, 6]
        assert ships(battle)["Wall"]["hull_lost"] == 8
