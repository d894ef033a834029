"""The miniatures. They change only when somebody follows an instruction, which is read from its words."""

import re
from collections import defaultdict
from dataclasses import dataclass

from offcourse.play.pending.chore_words import instruction

_WAYS = {"3": 1, "9": -1, "12": 1j, "6": -1j}
_TAPE = 0.2  # MU, to which a shift is told and measured


@dataclass
class Miniature:
    on_table: bool = False
    facing: int = 0
    course: float = 0
    at: complex = 0


def _shift_in(words):
    return sum(
        float(far) * _WAYS[way] for far, way in re.findall(r"([\d.]+) MU towards (\d+) o'clock", words)
    )


def _near(one, other):
    return abs(one - other) < _TAPE


class Miniatures:
    def __init__(self, laptop):
        self._laptop, self._followed = laptop, set()
        self._all = defaultdict(Miniature)
        for ship in laptop.battle.ships:
            self._all[ship.id] = Miniature(True, ship.helm.facing, ship.helm.course)

    def chores(self):
        """With those that are on the referee's card, and where each starts. People know a place when they see it."""
        to_do, places, found = self._laptop.game.to_do, self._laptop.travels(), []
        for chore in sorted(
            [*to_do.listed, *to_do.on_the_card], key=lambda chore: -int(chore.key.partition(".")[2])
        ):
            places[chore.ship] = places.get(chore.ship, 0) - complex(*chore.shift)
            found.append((chore, instruction(chore, to_do.model_of(chore).vector), places[chore.ship]))
        return found[::-1]

    def follow(self, chore, text, start):
        """Nobody makes the same move twice."""
        model = self._all[chore.ship]
        if chore.key in self._followed:
            return
        self._followed.add(chore.key)
        if "off the table" in text:
            model.on_table = False
            return
        model.on_table |= "on the table" in text
        if facing := re.search(r"(?:to course|to face|faces) (\d+)", text):
            model.facing, model.course = int(facing[1]), chore.end.course
        if chore.move:
            model.at += complex(*chore.shift)
        for sentence in re.split(r"(?<=\.) ", text):
            shift = _shift_in(sentence)
            if sentence.startswith("If") and _near(model.at + shift, start):
                model.at = start
            elif sentence.startswith(("Shift her", "Then, in any case")) or (
                sentence.startswith("Unless you have moved her") and not _near(model.at, start + shift)
            ):
                assert _near(shift, complex(*chore.shift)), text
                model.at += complex(*chore.shift)

    def make_the_moves(self, chores):
        """The table does this before it fires or ends the turn, whether or not anybody has looked at a phone."""
        for n, (chore, text, start) in enumerate(chores):
            model = self._all[chore.ship]
            if chore.move:
                self.follow(chore, text, start)
            elif any(later.move and later.ship == chore.ship for later, *_ in chores[n:]):
                wrong_moves = (complex(*doubt.shift) for doubt in chore.doubts if doubt.was_a_move)
                if chore.key not in self._followed and any(
                    _near(model.at, start + each) for each in wrong_moves
                ):
                    model.at = start

    def check_against_the_battle(self):
        battle, travels = self._laptop.battle, self._laptop.travels()
        for ship_id in {*self._all, *(ship.id for ship in battle.ships)}:
            model, ship = self._all[ship_id], battle.find(ship_id)
            assert model.on_table == bool(ship and ship.on_table), f"ship {ship_id}: {model}"
            if model.on_table:
                assert (model.facing, model.course) == (ship.helm.facing, ship.helm.course), f"ship {ship_id}"
                assert _near(model.at, travels.get(ship_id, 0)), f"ship {ship_id} is out of place"
