"""What symbols and boxes are said to do."""

import pytest

from offcourse.play.output.crib import crib_for
from offcourse.play.output.glossary import meaning_of, what_it_does
from offcourse.play.output.sheet_layout import SheetLayout
from offcourse.rules.model.design import CUSTOM, System
from offcourse.rules.model.editions import BOOKS, Rules
from offcourse.rules.model.equipment import KINDS
from offcourse.rules.model.ship import CORE
from tests.support import battle, ship

UNKNOWN = what_it_does(System(CUSTOM, label="Tea urn"), Rules())


def told(kind, place, **rules):
    played = battle(ship(12, armour=2), **rules)
    layout = SheetLayout(played.ships[0], played.rules, 300, 15)
    return meaning_of(next(mark for mark in layout.marks if mark[:2] == (kind, place)), layout).text


@pytest.mark.parametrize("edition", BOOKS)
def test_every_system_is_explained(edition):
    systems = [*(System(key, int(bool(kind.rating))) for key, kind in KINDS.items()), *CORE.values()]
    rules = battle(ship(), edition=edition).rules
    assert [each.name for each in systems if what_it_does(each, rules) == UNKNOWN] == []


def test_a_system_that_is_not_known_is_said_to_do_nothing():
    assert "applies no effect" in UNKNOWN


@pytest.mark.parametrize(
    ("box", "words"), [(2, "lost on 6"), (3, "lost on 5+"), (8, "lost on 4+"), (9, "destroyed")]
)
def test_a_hull_box_says_what_its_row_brings(box, words):
    assert words in told("hull", box)


def test_the_words_follow_this_battle_s_rules():
    assert "knocked" not in told("hull", 0, knocked="off")
    assert "half of each hit" in told("armour", 0, armour="half")


def test_the_printed_reference_has_the_same_words():
    played = battle(ship(systems="ADFC"))
    assert what_it_does(System("adfc"), played.rules) in crib_for(played)["Other systems"][0]
