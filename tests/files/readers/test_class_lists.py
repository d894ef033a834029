"""Forces that are given by class name."""

import pytest

from offcourse.files.fleets.importing import Context, import_bytes
from offcourse.files.readers.classes import Classes
from offcourse.files.readers.plain_text.reader import read_text
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from tests.support import ship


def fleet(name, **classes):
    return Fleet(
        name,
        tuple(
            ship(hull, name=each, points=hull * 10, **{"class": kind})
            for each, (kind, hull) in classes.items()
        ),
    )


NORTH = fleet(
    "Northern Union (NU)",
    Condor=("Battleship", 35),
    Kestrel=("Destroyer", 10),
    Heron=("Frigate", 7),
    Tern=("Cruiser", 18),
)
SOUTH = fleet("Southern Reach", Adder=("Destroyer", 11), Tern=("Cruiser", 20))
OURS = fleet("Ours", Kestrel=("Destroyer", 9), Swift=("Corvette", 4))


def read(text, chosen=None):
    return read_text(text, Rules(), Classes(lambda: [NORTH, SOUTH], lambda: [OURS]), chosen)


def hulls(text):
    return [(each.side, each.design.hull) for each in read(text).ships]


def test_counts_plurals_and_type_codes_are_understood():
    reading = read("Blue: 1 Condor BB, 2x Kestrel, three Heron frigates")
    assert [each.name for each in reading.ships] == [
        "Condor",
        "Kestrel 1",
        "Kestrel 2",
        "Heron 1",
        "Heron 2",
        "Heron 3",
    ]
    assert ({each.side for each in reading.ships}, reading.warnings) == ({"Blue"}, [])


@pytest.mark.parametrize(
    "entry",
    [
        "2 Kestrels",
        "two kestrel class destroyers",
        "Kestrel DD x2",
        "Kestrel (x2)",
        "- 2 × Kestrel-class DDs (100 pts each)",
        "2 Kestrel destroyers @ 100 = 200",
        "2 off Kestrel",
    ],
)
def test_each_way_of_counting_gives_two(entry):
    reading = read(entry)
    assert ([each.design.hull for each in reading.ships], reading.warnings) == ([10, 10], [])


def test_a_heading_is_a_side_unless_it_only_groups_ships():
    text = "Hi all!\n\n== Convoy (500 pts) ==\nCapital ships:\n1 Condor\nEscorts:\n1 Heron\n\nRed:\n1 Adder"
    assert hulls(text) == [("Convoy", 35), ("Convoy", 7), ("Red", 11)]


def test_ships_take_the_names_that_the_list_gives_them():
    text = 'Fearless (Condor class)\n1 Heron "Swallow"\n2 Kestrel (Able, Baker)'
    assert [each.name for each in read(text).ships] == ["Fearless", "Swallow", "Able", "Baker"]


def test_the_text_s_own_design_comes_first_then_the_user_s_and_then_ours():
    assert hulls("2 Kestrel DD\n\nKestrel class destroyer\nMass 40, hull 12, thrust 6") == [("", 12)] * 2
    assert hulls("1 Kestrel, 1 Swift") == [("", 10), ("", 4)]


@pytest.mark.parametrize(
    ("entry", "warning"),
    [
        ("2 Kestrals", "is taken as Kestrel (Destroyer), from Northern Union"),
        ("1 Condor frigate", "is taken as Condor (Battleship)"),
        ("1 Swift", "is taken as Swift (Corvette), from Ours"),
        ("1 battleship", "is taken as Condor"),
        ("1 Condor (400 pts)", "The list gives 400 points for Condor, and her design gives 350"),
    ],
)
def test_no_guess_is_silent(entry, warning):
    reading = read(entry)
    assert reading.found
    assert warning in " ".join(reading.warnings)


@pytest.mark.parametrize(
    ("entry", "candidates"), [("1 Tern", 2), ("2 destroyers", 2), ("1 Condar frigate", 1), ("2 Dodo DD", 0)]
)
def test_a_class_that_is_ambiguous_or_missing_is_for_the_user_to_choose(entry, candidates):
    text = f"1 Heron\n{entry}"
    (match,) = read(text).unsettled
    assert (len(match.candidates), hulls(text)) == (candidates, [("", 7)])
    assert f"Line 2: “{entry}”" in " ".join(read(text).warnings)
    heron = read(text).matches[0].design
    assert len(read(text, {match.key: heron}).ships) == 1 + int(entry[0])
    assert not read(text, {match.key: None}).unsettled


def test_a_side_that_is_named_after_a_fleet_takes_that_fleet_s_design():
    assert hulls("NU: 1 Tern\nSouthern: 1 Tern") == [("NU", 18), ("Southern", 20)]


def test_a_list_with_no_known_class_points_to_the_book_ships():
    with pytest.raises(Refusal, match=r"“2 Dodo DD” has no design.*The book ships"):
        import_bytes(b"2 Dodo DD\n1 Moa BB", context=Context(Rules()))


def test_the_limit_on_ships_stands():
    with pytest.raises(Refusal, match="limit of 2,000 ships"):
        read("1500 x Kestrel\n600 x Heron")


def test_a_battlescribe_file_is_told_what_it_is():
    roster = b'<?xml version="1.0"?>\n<roster name="A" battleScribeVersion="2.03"><forces/></roster>'
    with pytest.raises(Refusal, match=r"BattleScribe.*ftShipBuilder"):
        import_bytes(roster)


@pytest.mark.parametrize(("entry", "count"), [("a pair of Herons", 2), ("half a dozen Herons", 6)])
def test_a_count_may_be_an_idiom(entry, count):
    assert len(read(f"1 Condor\n{entry}").ships) == 1 + count


@pytest.mark.parametrize(
    "entry", ["no Heron", "zwei Heron", "Heron #2", "2 squadrons of 3 Heron", "2 x 3 Heron"]
)
@pytest.mark.parametrize("layout", ["{}\n1 Condor\n1 Adder", "1 Condor\n{}\n1 Adder"])
def test_words_beside_a_class_that_may_change_its_count_are_never_passed_over(entry, layout):
    reading = read(layout.format(entry))
    assert [each.wanted.entry.text for each in reading.unsettled] == [entry]
    assert [(each.side, each.name) for each in reading.ships] == [("", "Condor"), ("", "Adder")]


@pytest.mark.parametrize("start", ["3 Heron", "Heron class"])
def test_names_may_follow_their_class(start):
    assert [(each.name, each.design.hull) for each in read(f"{start}: Able, Adder, Owl").ships] == [
        ("Able", 7),
        ("Adder", 7),
        ("Owl", 7),
    ]


def test_a_reply_s_list_stands_in_place_of_the_one_that_it_quotes():
    assert hulls("1 Heron\n1 Adder\n\n> 2 Heron\n> 2 Condor") == [("", 7), ("", 11)]
    assert hulls("> 1 Heron\n> 1 Adder") == [("", 7), ("", 11)]


def test_a_spreadsheet_of_classes_is_a_list():
    table = b"Class,Ship,Qty,Pts each,Damage\nHeron,,2,70,\nCondor,Dawn,1,350,8\nAdder,,0,110,\nTotal,,3,490,"
    (found,), warnings = import_bytes(table, context=Context(Rules(), lambda: [NORTH, SOUTH]))
    assert [each.name for each in found.ships] == ["Heron 1", "Heron 2", "Dawn"]
    assert "Lines 2 and 3 are not used, or not in full" in " ".join(warnings)
