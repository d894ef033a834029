"""The one gate for every change."""

from offcourse.rules.damage.checks import RollCheck
from offcourse.rules.engine.action import Done, Needs, resolve
from tests.support import battle, owing, ship


def test_resolve_asks_for_dice_and_refuses_bad_ones():
    waiting = owing(battle(ship(systems="2x PDS")), 3)
    needs = resolve(waiting, RollCheck(1), [1])
    assert isinstance(needs, Needs)
    assert (needs.throw.missing, needs.throw.roll.targets) == (1, (6, 6))
    assert isinstance(resolve(waiting, RollCheck(1), ["held", "failed", 1]), Done)
    assert "cannot show 7" in resolve(waiting, RollCheck(1), [7]).reason
    assert "too many" in resolve(waiting, RollCheck(1), [1, 1, 1, 1]).reason
    assert "needs the faces" in resolve(waiting, RollCheck(1), [1, 1, 6, "failed"]).reason
