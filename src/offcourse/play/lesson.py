"""The lesson's steps: what each asks for, and how it knows that this has been done."""

from collections.abc import Callable
from typing import NamedTuple

from offcourse.play.forms.order_writers import order_writers
from offcourse.play.game import Game


class LessonStep(NamedTuple):
    title: str
    text: str
    is_done: Callable[[Game], bool] = lambda game: False  # judged each time that the game has gone on


def progress_of(game: Game) -> tuple[int, int]:
    """It grows as the game goes on. Sealing an order is no step."""
    return game.history.position, len(game.sealed.waiting)


def _has_fired(game: Game) -> bool:
    return any(ship.turn.fired for ship in game.battle.ships) and not game.needs


def _has_corrected(game: Game) -> bool:
    deed = game.history.deed(game.history.position)
    return bool(deed and deed.amendment)


STEPS = (
    LessonStep(
        "Secret orders",
        "The lit button is what usually comes next. Click Seal orders. As each player in turn, choose a turn and a "
        "change of velocity, and seal them. Then click Next.",
        lambda game: all(each.is_ready for each in order_writers(game)),
    ),
    LessonStep(
        "The move",
        "Follow the lit button to roll initiative, and then to move the ships. Each row says how to move one model.",
        lambda game: any(ship.turn.moved for ship in game.battle.ships),
    ),
    LessonStep(
        "Fire",
        "Follow the lit button to Fire. It starts from a ship whose go it is. Click 12 for the range, and then Fire.",
        _has_fired,
    ),
    LessonStep(
        "A knock, with real dice",
        "Click “Dice” at the foot of the window, and then 2 Halcyon. Click the last box of her top hull row, and "
        "Apply. Say that no system failed, and that the knock die is a 6. Then click any number for the direction.",
        lambda game: bool(game.report and game.report.knocks) and not game.needs,
    ),
    LessonStep(
        "A correction",
        "The card says how to turn the model. But that hit should have been one more. Click “Log and corrections”, "
        "then Change, +\u00a01 and Correct it. The dice are kept.",
        _has_corrected,
    ),
    LessonStep(
        "The next turn",
        "In a real game the other ships would fire now. Click Next until turn 2 begins.",
        lambda game: game.battle.turn > 1,
    ),
    LessonStep(
        "That is all there is to it",
        "Play on here if you like, or click Home to start a battle with your own ships. The link at the foot of the "
        "window hands the dice back to the program.",
    ),
)
