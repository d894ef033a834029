"""Known fleets are read back from any mixture of layouts, and no word or number is passed over in silence."""

import random
import re

import pytest

from offcourse.files.fleets.importing import import_bytes
from offcourse.files.readers.plain_text.reader import read_text
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from tests.files.readers.club_writing import PROSE, figures_of, invent, listed, posted, tabulated
from tests.files.readers.test_plain_text import LAYOUTS

SEEDS = range(60)


def mail(seed):
    """Two sides' lists with their designs above or below, and the ships that they come to."""
    draw = random.Random(seed)
    ships = invent(draw, 4)
    sides = {"Blue": ships[:2], draw.choice(["Red", "NSL Task Force"]): ships[2:]}
    counts = {side: {ship: draw.randint(1, 4) for ship in its} for side, its in sides.items()}
    parts = ["\n\n".join(listed(side, its, draw) for side, its in counts.items()), posted(ships, draw)]
    draw.shuffle(parts)
    wanted = [
        (side, ship.figures) for side, its in counts.items() for ship, n in its.items() for _ in range(n)
    ]
    return "\n\n".join(parts), wanted


@pytest.mark.parametrize("write", [posted, tabulated])
def test_known_designs_are_read_back(write):
    for seed in SEEDS:
        ships = invent(draw := random.Random(seed), 3)
        (fleet,) = import_bytes((text := write(ships, draw)).encode()).fleets
        found = [(each.name, figures_of(each.design)) for each in fleet.ships]
        assert found == [(each.name, each.figures) for each in ships], text


def test_lists_take_their_designs_from_the_same_text():
    for text, wanted in map(mail, SEEDS):
        assert [(each.side, figures_of(each.design)) for each in read_text(text, Rules()).ships] == wanted, (
            text
        )


def test_prose_has_no_ships():
    more = [
        "Two cruisers fought a carrier, and the hull 18 version won.",
        "I think mass 60 is plenty for 200 points.",
        "Bring 2 dice",
        "The 3 frigates that Al brought were no use.",
        "Cheers,\nAl",
    ]
    for seed in SEEDS:
        draw = random.Random(seed)
        reading = read_text(text := draw.choice(["\n", "\n\n"]).join(draw.sample(PROSE + more, 5)), Rules())
        assert (reading.found, list(reading.matches)) == ([], []), text


def slips_in(text, draw):
    """The text with one word or number changed or put in, and the line on which that is."""
    for token in draw.sample(tokens := list(re.finditer(r"\d+|[A-Za-z]+", text)), min(len(tokens), 25)):
        other = str(int(token[0]) + 61) if token[0].isdecimal() else "zork"
        written = draw.choice([other, f"{token[0]} {draw.choice(['zork', '73'])} "])
        yield text[: token.start()] + written + text[token.end() :], text.count("\n", 0, token.start()) + 1


@pytest.mark.parametrize("seed", [*range(12), *LAYOUTS])
def test_every_word_and_number_either_changes_the_ships_or_is_shown_as_unused(seed):
    text = LAYOUTS[seed] if seed in LAYOUTS else mail(seed)[0]
    ships = read_text(text, Rules()).ships
    for slipped, line in slips_in(text, random.Random(seed)):
        try:
            reading = read_text(slipped, Rules())
        except Refusal:
            continue
        guesses = {each.wanted.line for each in reading.matches if each.is_a_guess or not each.is_settled}
        is_shown = line in guesses | {each.line for each in reading.remarks}
        assert reading.ships != ships or is_shown, slipped.split("\n")[line - 1]
