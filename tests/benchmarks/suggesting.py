"""Aiming the last of 40 attacks: the defence is shared out again, and the referee's form is made."""

import time
from statistics import median

from offcourse.play.forms.flight import flight_form
from offcourse.play.pending.board import Aims, Board
from offcourse.play.requests.board import AimFlyer
from offcourse.rules.engine.actors import REFEREE
from tests.support import battle, play, ship

DEFENCES = "4x PDS, 3x Beam-1, 2x Pulser-L, Pulser-C, 2x Scattergun, Beam-3, ADFC, Fire control"


def suggesting_ms():
    raiders = [ship(side="Red", systems="6x Hangar, 4x Salvo rack, Fire control") for _ in range(4)]
    state = battle(*raiders, *(ship(60, side="Blue", systems=DEFENCES) for _ in range(8)))
    entries = (f"{n} {entry}" for n in range(1, 5) for entry in ("launch", *["use salvo"] * 4))
    board, times = Board(play(state, *entries).battle, Aims(0, [])), []
    for n, flyer in enumerate(board.aims):
        board.aim(flyer, 5 + n % 6)
        board.cover(flyer, {0: 11, 1: 12}.get(n % 6))
    for target in (5, 6, 7, 8, 9):
        began = time.perf_counter()
        AimFlyer(flyer, target).apply(board, REFEREE)
        assert flight_form(board, REFEREE).command.count == 40
        times.append((time.perf_counter() - began) * 1000)
    return median(times)
