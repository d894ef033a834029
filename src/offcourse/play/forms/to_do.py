"""What is still to do on the table, as the window, a phone and the command line list it."""

from msgspec import Struct

from offcourse.play.game import Game
from offcourse.play.pending.job_words import instruction
from offcourse.play.pending.jobs import Job
from offcourse.rules.engine.actors import REFEREE, Actor


class JobRow(Struct, frozen=True):
    key: str
    ship: int  # her base number
    text: str
    facing: int | None  # that the model should then have. None for a ship that is no longer in the battle
    course: float | None
    id: int
    name: str
    colour: int  # of her side
    player: str
    why: str
    is_a_move: bool
    on_the_table: bool  # once it is done
    faced: int | None  # before it, if that differs


def to_do_of(game: Game, actor: Actor = REFEREE) -> list[JobRow]:
    """The oldest first. The referee has everybody's."""
    rows = (_row(job, game) for job in game.to_do.listed)
    return [row for row in rows if actor in (REFEREE, Actor(row.player))]


def _row(job: Job, game: Game) -> JobRow:
    model, ship = game.to_do.model_of(job), game.battle.find(job.ship)
    end = job.end or (ship and ship.helm)
    return JobRow(
        job.key,
        model.number,
        instruction(job, model.vector),
        end.facing if end else None,
        end.course if end else None,
        job.ship,
        model.name,
        game.battle.side_index(model.side),
        model.player,
        job.why,
        bool(job.move),
        job.end is not None,
        job.start.facing if job.start and job.end and job.start.facing != job.end.facing else None,
    )
