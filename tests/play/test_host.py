"""The battle host: several actors at once, saving, backups and outside changes, with no window."""

from contextlib import closing

import pytest

from offcourse.files.battle import backups
from offcourse.files.battle.history import History
from offcourse.play import scripting
from offcourse.play.host import BackupFailed, BattleHost, Changed, Reloaded, SaveEnded
from offcourse.play.journal.own_steps import players_steps
from offcourse.play.requests.dice import GiveDice, LeaveRoll, RollTheRest, TakeBack
from offcourse.play.requests.kinds import QuickEntry
from offcourse.play.requests.turning_back import TakeBackStep, Undo
from offcourse.rules.engine.actors import REFEREE, Actor, Forbidden
from offcourse.rules.model.errors import Refusal
from tests.support import ROOT, battle, halcyon, ship

ANN, BO = Actor("Ann"), Actor("Bo")
ALL_HOLD = (1,) * 9  # Halcyon's eight systems, and her course


@pytest.fixture
def news():
    return []


@pytest.fixture
def host(battle_path, news):
    ships = halcyon(player="Ann"), ship(20, "Other", systems="Beam-2, Fire control", thrust=4, player="Bo")
    with closing(BattleHost(History.create(battle_path, battle(*ships)), news.append)) as host:
        yield host


def send(host, actor, request):
    """An entry, or any other request. Nobody has program dice."""
    host.submit(actor, QuickEntry(request) if isinstance(request, str) else request)


def dice_given(host):
    return {actor: roll.needs.throw.answers for actor, roll in host.game.rolls.items()}


def steps(host):
    return [entry.report.label for entry in host.game.history.log()]


def on_disk(host):
    host.save()
    return History.open(host.path)


class TestACheckInHand:
    @pytest.fixture(autouse=True)
    def checking(self, host):
        send(host, REFEREE, "1 14")
        send(host, REFEREE, GiveDice((5, 2)))

    @pytest.mark.parametrize(
        ("actor", "entry", "step"),
        [(REFEREE, "2 order P1", "order for 2"), (BO, "2 fired", "ceasefire for 2")],
    )
    def test_another_step_leaves_it_in_hand_and_it_ends_as_a_step_of_its_own(self, host, actor, entry, step):
        send(host, actor, entry)
        assert dice_given(host) == {REFEREE: (5, 2)}
        send(host, REFEREE, GiveDice(ALL_HOLD[2:]))
        assert steps(host) == ["hit on 1", step, "check on 1"]
        assert host.battle.ships[0].damage.lost == (0,)

    def test_undo_takes_a_player_s_step_first_and_then_the_check_joins_its_hit_again(self, host):
        send(host, BO, "2 fired")
        send(host, REFEREE, Undo())
        send(host, REFEREE, GiveDice(ALL_HOLD[2:]))
        assert steps(host) == ["hit on 1"]
        assert not host.battle.ships[1].turn.fired

    def test_undo_takes_the_order_even_after_more_dice(self, host):
        send(host, REFEREE, "2 order P1")
        send(host, REFEREE, GiveDice((3,)))
        send(host, REFEREE, Undo())
        assert steps(host) == ["hit on 1"]
        assert dice_given(host) == {REFEREE: (5, 2, 3)}

    def test_after_a_restart_it_does_not_swallow_a_player_s_step(self, host):
        send(host, BO, "2 fired")
        with closing(BattleHost(on_disk(host))) as again:
            again.settle_in()
            send(again, REFEREE, GiveDice(ALL_HOLD[2:]))
            assert steps(again) == ["hit on 1", "ceasefire for 2", "check on 1"]

    def test_the_ship_s_player_takes_it_over_with_its_dice(self, host):
        send(host, ANN, "1 check")
        assert dice_given(host) == {ANN: (5, 2)}

    def test_a_player_s_check_goes_when_its_hit_is_undone(self, host):
        send(host, ANN, "1 check")
        send(host, REFEREE, Undo())
        assert dice_given(host) == {}

    def test_nobody_else_can_give_its_dice_or_take_them_back(self, host):
        for request in (GiveDice((6,)), TakeBack(), RollTheRest()):
            with pytest.raises(Refusal):
                send(host, BO, request)
        send(host, BO, LeaveRoll())
        assert dice_given(host) == {REFEREE: (5, 2)}


class TestTwoPlayersRolling:
    @pytest.fixture(autouse=True)
    def firing(self, host):
        send(host, ANN, "1 fire 2 range 6 arc F")  # five dice
        send(host, BO, "2 fire 1 range 6 arc F")  # two
        send(host, ANN, GiveDice((4,)))
        send(host, BO, GiveDice((5,)))

    def test_each_finishes_with_their_own_dice(self, host):
        send(host, BO, GiveDice((5,)))
        send(host, ANN, GiveDice((1, 1, 1, 1)))
        assert host.battle.ships[0].armour_left == (1,)
        assert host.battle.ships[1].damage.hull == 1

    def test_both_rolls_survive_a_restart(self, host):
        with closing(BattleHost(on_disk(host))) as again:
            assert dice_given(again) == {ANN: (4,), BO: (5,)}

    def test_the_dice_of_a_gun_that_is_lost_go_and_its_player_is_told(self, host):
        send(host, REFEREE, "1 lose beam-2")
        assert dice_given(host) == {ANN: (), BO: (5,)}
        assert "These dice no longer count: 4." in host.game.remarks.to("Ann")[-1].lines

    def test_a_new_name_changes_no_dice(self, host):
        send(host, REFEREE, "1 set name Kingfisher")
        assert dice_given(host) == {ANN: (4,), BO: (5,)}

    def test_a_last_die_cannot_be_taken_back_from_under_a_later_step(self, host):
        send(host, BO, GiveDice((5,)))
        send(host, REFEREE, "2 order P1")
        with pytest.raises(Refusal, match="Play has moved on"):
            send(host, BO, TakeBackStep(players_steps(host.game.history)[0].key))
        assert steps(host) == ["attack on 1", "order for 2"]


@pytest.mark.parametrize("entry", ["undo", "redo", "2 order P1", "1 set hull 3", "next turn"])
def test_what_a_player_may_not_do_changes_nothing(host, entry):
    send(host, REFEREE, "2 1")
    with pytest.raises(Forbidden):
        send(host, ANN, entry)
    assert steps(host) == ["hit on 2"]


def test_a_player_s_order_is_sealed_and_is_no_step(host):
    send(host, BO, "2 order P1")
    assert steps(host) == []
    assert host.game.sealed.waiting[2].text == "P1"


def test_what_is_noted_with_a_request_is_saved_with_it(host):
    host.submit(REFEREE, QuickEntry("2 1"), then=lambda: host.game.history.keep_note("receipt", "done"))
    host.wait_for_the_disk()
    assert History.open(host.path).note("receipt", str) == "done"


def test_each_action_is_saved_and_told(host, news):
    send(host, REFEREE, "2 1")
    host.close()
    assert History.open(host.path).battle.ships[1].damage.hull == 1
    assert Changed(new_report=True, new_turn=False) in news
    assert SaveEnded in map(type, news)


def test_without_autosave_nothing_reaches_the_disk_until_it_is_asked_for(host):
    with closing(BattleHost(History.open(host.path), autosave=False)) as batch:
        send(batch, REFEREE, "next turn")
    assert History.open(host.path).position == 0
    assert backups.backups_of(host.path) == []


def test_each_turn_has_one_backup(host):
    host.settle_in()
    for entry in ("2 1", "next turn", "2 1", "next turn"):
        send(host, REFEREE, entry)
    host.close()
    assert [backup.turn for backup in backups.backups_of(host.path)] == [3, 2, 1]


def test_a_backup_that_fails_is_told(host, news):
    (host.path.parent / "Backups").touch()
    send(host, REFEREE, "next turn")
    host.close()
    assert [each.turn for each in news if isinstance(each, BackupFailed)] == [2]


def test_a_change_made_elsewhere_is_loaded_in_place_of_the_next_request(host, news):
    scripting.do(host.path, ["2 3"], None)
    with pytest.raises(Refusal, match="Another program has changed"):
        send(host, REFEREE, "2 1")
    assert host.battle.ships[1].damage.hull == 3
    assert Reloaded in map(type, news)


def test_only_the_host_reaches_a_history_s_store():
    sources = (ROOT / "src").rglob("*.py")
    assert [path.name for path in sources if "history.store" in path.read_text("utf-8")] == ["host.py"]
