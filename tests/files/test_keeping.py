"""Renaming and copying battles."""

from contextlib import closing

import pytest

from offcourse.files import keeping
from offcourse.files.battle import backups
from offcourse.files.battle.history import History
from offcourse.phones import PhoneHost, requests
from offcourse.play.game import Game
from offcourse.play.host import BattleHost
from offcourse.play.requests.kinds import QuickEntry
from offcourse.play.rollers import program_dice
from offcourse.rules.engine.actors import REFEREE
from tests.support import battle, ship


def backed_up(path, name):
    with closing(History.create(path, battle(ship(name=name))).store) as store:
        backups.back_up(path, 1, store.image())
    return path


def ships_in_the_backups(path):
    return [keeping.checked(each.path).ships[0].name for each in backups.backups_of(path)]


@pytest.mark.parametrize("title", ["Monday", "FRIDAY"])
def test_a_renamed_battle_has_its_own_backups_and_no_other_game_s(tmp_path, title):
    backed_up(tmp_path / "Monday.ocbattle", "Old").unlink()
    renamed = keeping.rename_battle(backed_up(tmp_path / "Friday.ocbattle", "New"), title)
    assert ships_in_the_backups(renamed) == ["New"]


@pytest.mark.parametrize("entries", [(), ("reveal", "undo")], ids=["sealed", "sealed again by an undo"])
def test_a_copy_to_send_has_no_sealed_order_and_no_seat(battle_path, tmp_path, entries):
    with closing(BattleHost(History.create(battle_path, battle(ship(player="Ann", thrust=8))))) as host:
        host.submit(REFEREE, QuickEntry("1 1"))
        phones = PhoneHost(host, program_dice)
        phones.publish()
        seat = phones.seating.seats["Ann"].secret
        phones.answer(seat, requests.Entry("1", "1 order +3 P2"))
        for entry in entries:
            host.submit(REFEREE, QuickEntry(entry))
    keeping.copy(battle_path, sent := tmp_path / "sent.ocbattle", to_send=True)
    secrets = [b"+3 P2", seat.encode(), phones.seating.join.encode()]
    assert [each for each in secrets if each in battle_path.read_bytes()] == secrets
    assert [each for each in secrets if each in sent.read_bytes()] == []
    assert Game(History.open(sent)).battle.ships[0].damage.hull == 1
