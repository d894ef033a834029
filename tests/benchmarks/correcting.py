"""Correcting the first step of a long battle."""

import random
import time
from itertools import chain, islice
from statistics import median

from offcourse.play.host import BattleHost
from offcourse.play.notation.entry import parse_entry
from offcourse.play.requests.kinds import QuickEntry
from offcourse.play.requests.turning_back import Undo
from offcourse.play.rollers import program_dice
from offcourse.play.starting import start_battle
from offcourse.rules.engine.actors import REFEREE
from offcourse.rules.model.editions import Rules
from tests.benchmarks.actions import entries


def correcting_ms(path, fleet, steps):
    """From the entry until the correction is saved. The first step is a hit, and it moves to another ship."""
    host = BattleHost(start_battle(path, [fleet], Rules(movement="vector"))[0], autosave=False)
    dice, times = program_dice(1), []
    for _, entry in chain([("hit", "1 14")], islice(entries(host, random.Random(1)), steps - 1)):
        host.game.act(parse_entry(entry, host.battle), dice)
    host.save()
    for _ in range(3):
        began = time.perf_counter()
        host.submit(REFEREE, QuickEntry("step 1 is 4 14"), dice)
        assert host.save()
        times.append((time.perf_counter() - began) * 1000)
        host.submit(REFEREE, Undo())
    host.close()
    return median(times)
