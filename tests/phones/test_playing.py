"""What a seat can do, through the protocol."""

import json

import pytest

from offcourse.files.battle.history import History
from offcourse.play import scripting
from offcourse.play.host import BattleHost
from offcourse.play.requests.dice import GiveDice, TakeOver
from offcourse.play.requests.kinds import QuickEntry
from offcourse.play.rollers import ListedDice
from offcourse.rules.engine.actors import REFEREE, Actor
from offcourse.rules.model.errors import Refusal
from tests.phones.conftest import fleets
from tests.phones.hosting import Phone
from tests.support import ship


def orders(phone):
    return [ship["order"] for ship in phone.state["ships"]]


def test_a_seat_has_its_own_ships_as_show_gives_them(table):
    state, shown = table.phone("Ann").state, json.loads(scripting.show(table.path, True).text)["ships"]
    assert (state["turn"], state["phase"], state["player"]) == (1, "orders", "Ann")
    assert [{key: ship[key] for key in shown[0]} for ship in state["ships"]] == shown[:2]
    assert state["others"][0] == {"number": 3, "name": "Flint", "side": "Red", "condition": "intact"}
    watch = table.phone("watch")
    assert ("ships" in watch.state, len(watch.state["others"]), watch.enter("1 order P1")) == (False, 4, 403)


@pytest.mark.parametrize(
    ("status", "entries"),
    [
        (403, ["3 order P1", "1,3 order P1", "Flint fire 1 6 F", "3 repair", "3 lose nothing", "3 launch"]),
        (403, ["1 7", "1 set hull 9", "move", "1 move", "next", "undo", "step 1 drop", "reveal", "check"]),
        (403, ["1 fire 3 6 F plus 9", "1 restore pds", "1 salvo", "1 remove"]),
        (422, ["", "hello", "1 order Q7", "1 order P3", "1 order P3!", "1 order +9", "1 repair", "1 check"]),
        (422, ["1 fire 2 6 F", "1 fire 3 6 A", "1 fire 3 99 F", "1 use pds, twice"]),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(table, status, entries):
    ann = table.phone("Ann")
    before = ann.state, table.path.read_bytes()
    answers = {entry: ann.post("entry", entry=entry) for entry in entries}
    assert {entry: (code, bool(said["message"])) for entry, (code, said) in answers.items()} == dict.fromkeys(
        entries, (status, True)
    )
    assert (ann.state, table.path.read_bytes()) == before


def test_a_sealed_order_shows_nowhere_until_the_move_and_an_undo_seals_it_again(table):
    ann, shown = table.phone("Ann"), scripting.show(table.path, True, log=True)
    assert [ann.enter("1,2 order S1"), ann.enter("1 o +2, P2")] == [200, 200]
    assert (orders(ann), ann.state["ready"]) == (["+2 P2", "S1"], [1, 3])
    assert scripting.show(table.path, True, log=True) == shown
    table.referee("move")
    assert [(table.ship(n).helm.facing, table.ship(n).helm.velocity) for n in (1, 2, 3)] == [
        (10, 10),
        (1, 8),
        (12, 8),
    ]
    assert {job["ship"]: job["facing"] for job in ann.state["to_do"]} == {1: 10, 2: 1}
    assert ann.enter("1 order P1") == 422
    table.referee("undo")
    assert (orders(ann), table.ship(1).turn.order) == (["+2 P2", "S1"], "")
    assert ann.state["to_do"][0]["text"].startswith(
        "Check that she faces 12. If you have moved her for step 1"
    )


def test_the_referee_s_order_replaces_a_sealed_one_and_a_revealed_one_stands(table):
    ann = table.phone("Ann")
    ann.enter("1,2 order S1")
    table.referee("1 order P1", "reveal")
    assert [table.ship(n).turn.order for n in (1, 2)] == ["P1", "S1"]
    assert ann.enter("2 order P2") == 422
    table.referee("undo", "undo")
    assert orders(ann) == ["S1", "S1"]


def test_a_sealed_order_can_be_corrected_after_the_move_and_does_not_outlast_its_turn(table):
    table.phone("Ann").enter("1,2 order S1")
    table.referee("1 move", "next turn", "move")
    assert [table.ship(n).helm.facing for n in (1, 2)] == [1, 12]
    table.referee("step 1 drop")
    assert table.ship(1).helm.facing == 12


def test_emergency_thrust_is_rolled_when_the_order_is_opened(table):
    assert table.phone("Ann").enter("1 order +5 ET") == 200
    table.referee("move", dice="1")
    assert table.ship(1).helm.velocity == 13


def test_the_same_id_does_nothing_more(table):
    ann = table.phone("Ann")
    table.will_roll("4 4 1")
    first, again = (ann.post("entry", id="x", entry="1 fire 3 6 F") for _ in range(2))
    assert first == again == (200, {"message": "3 Flint takes 2 damage."})
    assert table.ship(3).damage.hull == 2


def test_an_event_comes_only_for_what_the_viewer_can_see(table):
    events = table.phone("Ann").events()
    first = next(events)
    table.referee("3 set velocity 2", "3 order P1")
    table.referee("1 set velocity 3")
    seen = [first, next(events), next(events)]  # the first of these is that Bo is ready
    assert [each["ships"][0]["velocity"] for each in seen] == [8, 8, 3]
    table.referee("3 set velocity 9", "3 order S1")
    table.referee("next")
    assert (next(events)["revision"], table.on_the_host(table.phones.is_live, "Ann")) == (
        first["revision"] + 3,
        True,
    )


def test_two_players_and_the_referee_roll_at_once_and_a_check_goes_to_its_owner(table):
    ann, bo, cy = map(table.phone, ("Ann", "Bo", "Cy"))
    table.referee("2 3", dice=None)
    assert [ann.enter("1 f 3 6 F", own_dice=True), cy.enter("4 f 1 20 F", own_dice=True)] == [200, 200]
    assert (len(ann.state["roll"]["dice"]), ann.state["roll"]["faces"]) == (3, [4, 5, 6])
    assert len(cy.state["roll"]["dice"]) == 1
    assert [cy.give(faces=[5]), ann.give(faces=[4, 4, 5])] == [200, 200]
    assert (ann.state["roll"], bo.state["ships"][0]["checks_waiting"]) == (None, [6])
    bo.enter("3 check", own_dice=True)
    assert [bo.give(failed=[0, 6]), bo.give(faces=[2])] == [200, 200]
    assert (table.ship(3).damage.lost, table.ship(3).helm.facing, table.ship(1).damage.hull) == ((0,), 1, 1)
    assert [job["text"] for job in bo.state["to_do"]] == ["Turn her to course 1."]
    assert table.host.game.rolls[REFEREE].work.checking == 2


def test_the_referee_takes_over_a_roll_and_the_phone_s_dice_are_then_refused(table):
    ann = table.phone("Ann")
    ann.enter("1 f 3 20 F", own_dice=True)
    give = ann.state["roll"]["give"]
    table.referee(TakeOver(Actor("Ann")), GiveDice((4,)), dice=None)
    assert (ann.send(give, faces=[6]), table.ship(3).damage.hull) == (422, 1)


def test_a_player_who_rolls_their_own_checks_is_left_them_even_by_a_correction(table):
    bo = table.phone("Bo")
    bo.post("own-checks", wanted=True)
    table.referee("4 1", "3 3")
    table.will_roll("6 1 1 1 1 1  1")
    assert bo.enter("3 check") == 200
    table.referee("step 1 is 4 2")
    assert (table.ship(3).damage.lost, table.ship(4).damage.hull) == ((0,), 2)


def test_entries_can_wait_for_the_referee(table):
    ann = table.phone("Ann")
    table.on_the_host(table.phones.hold_entries, True)
    for entry in ("1 f 3 20 F", "2 f 3 20 F", "1 f 4 20 F"):
        ann.enter(entry)
    assert (len(ann.state["queued"]), table.ship(3).damage.hull) == (3, 0)
    table.will_roll("4")
    table.say(True)
    table.say(False)
    assert "turned it down" in str(ann.state["remarks"][-1])
    with pytest.raises(Refusal, match="has fired"):
        table.say(True)
    assert (ann.state["queued"], table.ship(3).damage.hull, table.ship(2).turn.fired) == ([], 1, False)


def test_a_held_entry_that_another_program_has_spoiled_is_dropped_and_told(table):
    ann = table.phone("Ann")
    table.on_the_host(table.phones.hold_entries, True)
    ann.enter("1 f 3 20 F")
    table.referee()
    elsewhere = BattleHost(History.open(table.path))
    elsewhere.submit(REFEREE, QuickEntry("1 f 4 20 F"), ListedDice("1"))
    elsewhere.close()
    with pytest.raises(Refusal, match="has fired"):
        table.say(True)
    table.referee()
    assert (ann.state["queued"], "has fired" in str(ann.state["remarks"])) == ([], True)


def test_split_fire_and_repair_parties(serve):
    table = serve()
    ann = table.phone("Ann")
    fire = ann.form("fire", ship=1, target=3, range=6, arc="F", toggled=[0])["command"]
    table.will_roll("4  6")
    assert (ann.send(fire), table.ship(1).turn.used) == (200, (1,))
    table.referee("1 lose pds", "1 lose beam-2")
    assert ann.enter("1 repair system 4 with 1") == 200
    assert table.ship(1).damage.lost == (0,)


def test_targets_and_point_defence_go_onto_the_board(table):
    ann, bo = table.phone("Ann"), table.phone("Bo")
    ann.enter("1 launch")
    aim = ann.state["flight"]["flying"][0]["aim"]
    assert [bo.send(aim, target=4), ann.send(aim, target=2), ann.send(aim, target=3)] == [403, 422, 200]
    (attack,) = bo.state["flight"]["incoming"]
    assert attack["defend"]["dice"] == [1, 1, 0]
    assert [each["free"] for each in attack["dice"]] == [1, 1, 0]
    asked = [(ann, [0, 0, 0]), (bo, [2, 0, 0]), (bo, [1, 1, 0])]
    assert [phone.send(attack["defend"], dice=dice) for phone, dice in asked] == [403, 422, 200]
    table.referee(table.on_the_host(lambda: table.host.game.board.command()), dice="5 5  4 1 1 1")
    assert (table.ship(1).flights[0].strength, table.ship(3).damage.hull) == (4, 1)


def test_joining_needs_the_referee_and_a_new_phone_shuts_out_the_old(table):
    door = table.phone("join")

    def join(yes):
        ticket = door.post("join", player="Bo")[1]["ticket"]
        assert door.post("wait", ticket=ticket) == (200, {"seat": None})
        table.say(yes)
        status, answer = door.post("wait", ticket=ticket)
        return Phone(table.server.url(answer["seat"])) if status == 200 else None

    assert (door.enter("3 order P1"), door.post("wait", ticket="0" * 32)[0], join(False)) == (403, 422, None)
    first = join(True)
    assert first.state["player"] == "Bo"
    second = join(True)
    assert (first.get("state")[0], second.get("state")[0]) == (404, 200)
    table.on_the_host(table.phones.seats.free, "Bo")
    assert second.get("state")[0] == 404


def test_seats_follow_a_hand_over_and_are_new_in_another_battle(serve):
    table, other = serve(), serve()
    table.referee("2 set player Bo", "4 set player Di")
    numbers = {
        each: [ship["number"] for ship in table.phone(each).state["ships"]]
        for each in ("Ann", "Bo", "Cy", "Di")
    }
    assert numbers == {"Ann": [1], "Bo": [2, 3], "Cy": [], "Di": [4]}
    assert Phone(other.server.url(table.phones.seating.seats["Ann"].secret)).get("state")[0] == 404


def test_guns_that_did_not_reach_can_fire_at_another_target(serve):
    wren = ship(12, "Wren", side="Blue", player="Ann", systems="Beam-2, Beam-1, 2 Fire control")
    table = serve(wren, *fleets()[1:])
    ann = table.phone("Ann")
    table.will_roll("1 1")
    assert ann.enter("1 fire 3 range 18 arc F with Beam-2") == 200
    assert ann.state["ships"][0]["phone"]["may_fire"]
    assert ann.enter("1 fire 4 range 6 arc F with Beam-1") == 200
    assert not ann.state["ships"][0]["phone"]["may_fire"]


def test_a_carrier_hears_that_thrust_and_launches_exclude_each_other(table):
    ann = table.phone("Ann")

    def pad_with(order):
        ann.send({"command": "draft order", "ship": 1, "text": order})
        return ann.state["ships"][0]["phone"]["pad"]["form"]

    assert "cannot launch" in pad_with("P1")["preview"]["warnings"][0]
    assert [ann.enter(entry) for entry in ("1 order P1", "1 launch", "1 order -", "1 launch")] == [
        200,
        422,
        200,
        200,
    ]
    assert "uses no thrust" in pad_with("P1")["fault"]
    assert (ann.enter("1,2 order P1"), orders(ann)) == (422, ["-", ""])


def test_a_move_stays_on_the_sheet_and_the_heading_leaves_orders(table):
    ann = table.phone("Ann")
    table.referee("move")
    assert (ann.state["heading"], ann.state["ships"][0]["phone"]["moved"]) == (
        "Turn 1 · Ships moved",
        "move 8",
    )


def test_a_player_is_told_when_a_sealed_order_is_replaced_and_when_it_stands_again(table):
    ann = table.phone("Ann")
    ann.enter("1 order P2")
    table.referee("1 order -")
    assert ann.state["remarks"][-1]["lines"] == ["1 Wren has the order to go straight on."]
    table.referee("undo")
    assert ann.state["remarks"][-1]["lines"] == ["1 Wren has the order P2."]


def test_a_launch_is_judged_by_the_order_that_will_be_obeyed(table):
    table.referee("1 order S1")
    assert [table.phone("Ann").enter(entry) for entry in ("1 launch", "1 order -", "1 launch")] == [
        422,
        200,
        200,
    ]


@pytest.mark.parametrize("begun_first", [True, False])
def test_rolling_all_checks_passes_over_one_that_a_player_has_begun(table, begun_first):
    bo, cy = table.phone("Bo"), table.phone("Cy")
    for phone in (bo, cy):
        phone.post("own-checks", wanted=True)
    table.referee("3 3", "4 3")
    steps = [lambda: cy.enter("4 check", own_dice=True), lambda: table.referee("check", dice=None)]
    for step in steps if begun_first else reversed(steps):
        step()
    table.referee(GiveDice((1,) * 7), dice=None)
    assert [len(table.ship(n).damage.checks) for n in (3, 4)] == [0, 1]
    assert list(table.host.game.rolls) == [Actor("Cy")]
    with pytest.raises(Refusal, match="being rolled by its player"):
        table.referee("check")


def test_the_fire_pad_warns_of_fire_out_of_turn(table):
    def cautions():
        return table.phone("Ann").form("fire", ship=1, target=3, range=6, arc="F")["preview"]["warnings"]

    assert "has not moved" in cautions()[0]
    table.referee("move", "initiative Red", "phase fire")
    assert cautions() == ["It is another side's go to fire."]
    table.referee("3 fired")
    assert cautions() == []


class TestASeatsChores:
    def knock(self, table):
        """To course 2, by another program."""
        scripting.do(table.path, ["1 3"], "1 1 1 1 1 1  6 1")

    def test_they_wait_from_when_its_state_is_first_fetched(self, table):
        ann = table.phone("Ann")
        assert ann.state["to_do"] == []
        self.knock(table)
        (chore,) = ann.state["to_do"]
        assert {key: chore[key] for key in ("ship", "facing", "course")} == {
            "ship": 1,
            "facing": 2,
            "course": 60,
        }

    def test_the_card_is_enough_until_then(self, table):
        self.knock(table)
        assert table.phone("Ann").state["to_do"] == []

    def test_the_card_is_enough_again_once_it_is_freed(self, table):
        assert table.phone("Ann").state["to_do"] == []
        table.on_the_host(table.phones.seats.free, "Ann")
        table.referee()
        self.knock(table)
        assert table.phone("Ann").state["to_do"] == []

    def test_done_takes_one_off_the_referee_s_list_too(self, table):
        ann = table.phone("Ann")
        assert ann.state["to_do"] == []
        self.knock(table)
        (chore,) = json.loads(scripting.show(table.path, True).text)["to_do"]
        assert [table.phone(who).post("done", key=chore["key"])[0] for who in ("Bo", "Ann")] == [403, 200]
        assert json.loads(scripting.show(table.path, True).text)["to_do"] == []
