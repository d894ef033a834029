"""Flip one bit of a battle at a time, and check that it opens as the same battle or is refused as unreadable.

python -m tests.stress.flip [TIMES]
"""

import random
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from offcourse.files.battle.history import History
from offcourse.files.battle.schema import UnreadableBattle
from offcourse.files.battle.store import Store
from offcourse.files.fleets import library
from offcourse.play import scripting
from offcourse.play.starting import start_battle
from offcourse.rules.model.editions import Rules


def everything_in(path):
    with closing(Store.open(path)) as store:
        history = History(store)
        return history.battle, history.log(), history.deeds(), history.snapshot_at(0).battle, history.waiting


def flip_bits(path, folder, times):
    """Returns how many opened the same, and how many were refused. The header and the bytes in use are favoured."""
    image, whole, generator = path.read_bytes(), everything_in(path), random.Random(1)
    places = [*range(100)] * 5 + [place for place, byte in enumerate(image) if byte or not place % 50]
    flipped, same, damaged = folder / "flipped.ocbattle", 0, 0
    for _ in range(times):
        place, bit, data = generator.choice(places), generator.randrange(8), bytearray(image)
        data[place] ^= 1 << bit
        flipped.write_bytes(data)
        try:
            assert everything_in(flipped) == whole, f"bit {bit} of byte {place} made another battle"
            same += 1
        except UnreadableBattle:
            assert flipped.read_bytes() == data
            damaged += 1
    return same, damaged


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        battle = Path(name, "battle.ocbattle")
        start_battle(battle, library.lesson_fleets(), Rules())
        scripting.do(battle, ["1 3", "2 14", "move", "step 1 drop", "next turn"], None)
        print(
            "{} opened as the same battle, and {} were refused.".format(
                *flip_bits(battle, Path(name), int(sys.argv[1]) if sys.argv[1:] else 20_000)
            )
        )
