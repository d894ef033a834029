"""What is still to do on the table, as the window, a phone and the command line list it."""

from msgspec import Struct

from offcourse.play.game import Game
from offcourse.play.pending.chore_words import instruction, sentences
from offcourse.play.pending.chores import Chore
from offcourse.rules.engine.actors import REFEREE, Actor


class ChoreRow(Struct, frozen=True):
    key: str
    ship: int  # her base number
    text: str
    facing: int | None  # that the model should then have. None for a ship that is no longer in the battle
    course: float | None
    id: int
    name: str
    colour: int  # of her side
    player: str
    sentences: list[str]  # of `text`
    why: str
    is_a_move: bool
    on_the_table: bool  # once it is done
    faced: int | None  # before it, if that differs


def to_do_of(game: Game, actor: Actor = REFEREE) -> list[ChoreRow]:
    """The oldest first. The referee has everybody's."""
    rows = (_row(chore, game) for chore in game.to_do.listed)
    return [row for row in rows if actor in (REFEREE, Actor(row.player))]


def _row(chore: Chore, game: Game) -> ChoreRow:
    model, ship = game.to_do.model_of(chore), game.battle.find(chore.ship)
    end = chore.end or (ship and ship.helm)
    return ChoreRow(
        chore.key,
        model.number,
        instruction(chore, model.vector),
        end.facing if end else None,
        end.course if end else None,
        chore.ship,
        model.name,
        game.battle.side_index(model.side),
        model.player,
        sentences(chore, model.vector),
        chore.why,
        bool(chore.move),
        chore.end is not None,
        chore.start.facing if chore.start and chore.end and chore.start.facing != chore.end.facing else None,
    )
