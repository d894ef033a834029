"""A player's real dice. The phone gathers a whole handful, and sends it at once."""

from typing import Any

from offcourse.phones.requests import Dice
from offcourse.phones.seating import digest
from offcourse.play.forms import dice_words
from offcourse.play.game import Game
from offcourse.play.pending.handfuls import Asking, Handful, handful_for
from offcourse.play.requests import GiveDice
from offcourse.rules.engine.actors import Actor
from offcourse.rules.engine.dice import CANNOT_FAIL, Answer
from offcourse.rules.model.errors import Refusal

_HINTS = {
    Asking.FAILURES: "Tap each one that failed.",
    Asking.SCORES: "Tap only the dice that scored.",
    Asking.FACES: "Tap the faces in order.",
    Asking.DIRECTION: "She is knocked off course. Tap the number rolled.",
    Asking.CLOCK: "12 is where she faces now. Tap the number rolled.",
}


def handful_of(player: Actor, game: Game) -> Handful | None:
    """A check on a ship that has since been handed over is no longer theirs to see."""
    if not (roll := game.rolls.get(player)):
        return None
    checking = game.battle.find(roll.work.checking)
    return None if checking and not player.owns(checking) else handful_for(roll, game.battle)


def roll_view(player: Actor, game: Game) -> dict[str, Any] | None:
    if not (handful := handful_of(player, game)):
        return None
    roll, asking, given = handful.roll, handful.asking, len(handful.throw.answers)
    to_tick = range(given, roll.count if asking is Asking.FAILURES else 0)
    hint = _HINTS.get(asking) or dice_words.how_to_give(handful)
    return {
        "key": _key(player, game),
        "title": dice_words.title_for(handful),
        "hint": f"{roll.hint.capitalize()}. {hint}" if roll.hint and asking is Asking.FACES else hint,
        "dice": [
            {"die": die, "label": dice_words.die_label(roll, die) if roll.labels else "It failed"}
            for die in to_tick
            if roll.targets[die] < CANNOT_FAIL
        ],
        "faces": []
        if to_tick
        else list(range(roll.scores_on if asking is Asking.SCORES else 1, roll.sides + 1)),
        "labels": list(roll.labels[given:]) if asking is Asking.FACES else [],
        "most": roll.count - given,
        "all": asking not in (Asking.FAILURES, Asking.SCORES, Asking.HITS),
        "none": {Asking.FAILURES: "None failed", Asking.HITS: "No hit"}.get(asking, "None scored"),
        "begun": bool(game.rolls[player].work.answers),
    }


def check_is_on_show(dice: Dice, player: Actor, game: Game) -> Handful:
    handful = handful_of(player, game)
    if not handful or dice.roll != _key(player, game):
        raise Refusal(
            "Those dice are no longer wanted: the roll has changed, or the referee has taken it over."
        )
    return handful


def give(dice: Dice, handful: Handful) -> GiveDice:
    answers: list[Answer] = [*dice.faces]
    missing = handful.throw.missing
    if len(answers) > missing:
        raise Refusal("That is more dice than were rolled.")
    if handful.asking is Asking.FAILURES:
        answers = handful.only_these_failed(dice.failed, knock_die="held")
    elif handful.asking is Asking.HITS:
        answers = handful.only_these_hit(dice.faces)
    elif handful.asking is Asking.SCORES:
        answers += handful.no_more_scored()[len(answers) :]
    return GiveDice(tuple(answers))


def _key(player: Actor, game: Game) -> str:
    roll = game.rolls[player]
    return digest(f"{dice_words.question(roll.needs.throw.roll)} {roll.work.answers}")
