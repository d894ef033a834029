"""The lesson's steps: what each asks for, and how it knows that this has been done."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from offcourse.play.game import Game


class LessonStep(NamedTuple):
    title: str
    text: str
    is_done: Callable[[Game], bool] = lambda game: False  # judged each time that the game has taken a step


def _last_step_has(game: Game, what: Literal["blows", "knocks", "dice"]) -> bool:
    return bool(game.report and getattr(game.report, what)) and not game.needs


def _has_corrected(game: Game) -> bool:
    deed = game.history.deed(game.history.position)
    return bool(deed and deed.amendment)


STEPS = (
    LessonStep(
        "A hit",
        "Click 3 Cinder in the table. Then click Damage, 7 and Apply. Her armour takes six points, and her hull one. "
        "By keyboard, the same hit is 3, space, 7, Enter.",
        lambda game: _last_step_has(game, "blows"),
    ),
    LessonStep(
        "A knock",
        "Click 2 Halcyon. On her sheet, click the last box of the row marked “check on 4+”, and then Apply. "
        "Three rows at once will nearly always knock her off course. If she holds, click Undo and hit her again.",
        lambda game: _last_step_has(game, "knocks"),
    ),
    LessonStep(
        "Real dice",
        "The card says how to turn the model. Now roll for yourself: click “Dice” at the foot of the window, and "
        "give 1 Osprey 11 damage. Click the systems that failed, and then give the knock die.",
        lambda game: _last_step_has(game, "dice") and game.can_take_back,
    ),
    LessonStep(
        "An order",
        "Click Give orders. Choose a turn and a change of velocity, watch the move being drawn, and click Next ship.",
        lambda game: any(ship.turn.order for ship in game.battle.ships),
    ),
    LessonStep(
        "A correction",
        "That first hit should have been 9. Click “Log and corrections” at the foot of the window, "
        "choose step 1, click Change, and add 2 to its damage. Everything since then is kept.",
        _has_corrected,
    ),
    LessonStep(
        "That is all there is to it",
        "Play on here if you like, or click Home to start a battle with your own ships. The link at the foot of the "
        "window hands the dice back to the program.",
    ),
)
