"""Kill a playing process at random moments, and check that its battle reopens as just before or just after an action.

python -m tests.stress.kill [TIMES]
"""

import random
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from contextlib import suppress
from pathlib import Path

from offcourse.files.battle import backups, schema
from offcourse.files.battle.history import History
from offcourse.files.battle.store import backup_folder
from offcourse.play.game import Game
from offcourse.play.notation.entry import parse_entry
from offcourse.play.rollers import program_dice
from offcourse.play.starting import start_battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from tests.support import convention_fleets

ROOT = Path(__file__).parents[2]
FORMAT_1 = ROOT / "tests" / "fixtures" / "format-1.ocbattle"


def digest(game):
    return zlib.crc32(
        ascii(
            (game.battle, game.needs and game.needs.throw, game.history.position, game.history.length)
        ).encode()
    )


def opened(path):
    game = Game(History.open(path))
    game.resume()
    return game


def act_once(game, generator):
    number = generator.choice(game.battle.ships).number
    if game.needs:
        game.answer([generator.randint(1, 6)])
    elif generator.random() < 0.1:
        generator.choice([game.undo, game.redo])()
    elif generator.random() < 0.15:
        step = game.history.position - generator.randrange(6)
        text = generator.choice(
            [f"step {step} drop", f"step {step} is {number} 5", f"step {step} die 1 is 6"]
        )
        game.act(parse_entry(text, game.battle), generator.choice([None, program_dice(number)]))
    else:
        text = generator.choice(
            [*[f"{number} {generator.randint(1, 9)}"] * 5, f"{number} set hull 3", "move", "next turn"]
        )
        game.act(parse_entry(text, game.battle), generator.choice([None, program_dice(number)]))


def play_for_ever(path, seed):
    """Says what the battle will be before each save, and then that it has been saved."""
    game, generator = opened(path), random.Random(seed)
    while True:
        turn = game.battle.turn
        with suppress(Refusal):
            act_once(game, generator)
        print("next", digest(game), flush=True)
        assert game.history.store.save()
        print("saved", digest(game), flush=True)
        if game.battle.turn > turn:
            backups.back_up(path, game.battle.turn, game.history.store.image())


def kill_once(path, seed):
    """Returns whether it came in mid-save, left a half-rolled check, began in format 1, and left corrections."""
    command = [
        sys.executable,
        "-c",
        f"from tests.stress.kill import *; play_for_ever(Path({str(path)!a}), {seed})",
    ]
    before, migrating = digest(opened(path)), schema.format_of(path) == 1
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as player:
        said = player.stdout.readline()
        time.sleep(random.Random(seed).uniform(0, 0.01 if migrating else 0.15))
        assert player.poll() is None, "the player stopped by itself"
        player.kill()
        lines = [line.split() for line in (said + player.stdout.read()).decode().split("\n")[:-1]]
    saved = [before] + [int(value) for word, value in lines if word == "saved"]
    torn = Path(f"{path}-journal").exists()
    game = opened(path)
    assert digest(game) in (saved[-1], int(lines[-1][1])), f"seed {seed} lost or invented an action"
    assert len(game.history.log()) == game.history.position
    for backup in backups.backups_of(path)[:1]:
        assert History.open(backup.path).battle.turn == backup.turn
    if migrating and schema.format_of(path) == 2:
        assert any(copy.read_bytes() == FORMAT_1.read_bytes() for copy in backup_folder(path).glob("Before*"))
    return torn, bool(game.needs and game.needs.throw.answers), migrating, bool(game.history.corrections())


def kill_often(folder, times):
    results = []
    for seed in range(times):
        path = folder / f"battle {seed // 10}.ocbattle"
        if seed % 5 == 4:
            path = Path(shutil.copy(FORMAT_1, folder / f"old {seed}.ocbattle"))
        elif not path.exists():
            start_battle(path, convention_fleets(), Rules(movement="vector", core="on"))
        results.append(kill_once(path, seed))
    return len(results), *map(sum, zip(*results, strict=True))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        totals = kill_often(Path(name), int(sys.argv[1]) if sys.argv[1:] else 1000)
    print(
        "{} kills, all whole. {} came in the middle of a save, {} left a half-rolled check, "
        "{} came as format 1 was migrated, and {} were of battles with corrections.".format(*totals)
    )
