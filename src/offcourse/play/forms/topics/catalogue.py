"""Every topic, the ships that it applies to, and its form."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import Struct

from offcourse.play.forms.preview import Preview
from offcourse.play.forms.topics import boarding, hazards, savasku
from offcourse.play.forms.topics.questions import Plan, Question, Questions
from offcourse.play.judging import check_fair
from offcourse.play.output.disclosure import Viewpoint
from offcourse.rules.damage.boarders import is_contested
from offcourse.rules.engine.action import Command, Done, dry_run
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.savasku.growing import can_grow_drones, worth_regrowing
from offcourse.rules.savasku.leeches import can_fight_a_leech

TopicKey = Literal[
    "hazard", "ram", "mine", "board", "transport", "raid", "direct", "fight", "leech", "regrow", "drones"
]


class Topic(NamedTuple):
    title: str
    go: str  # its button
    ask: Callable[[Questions], Plan]
    applies: Callable[[Ship, Battle], bool]
    due_in: tuple[str, ...] = ()  # the phases in which it is waited for


def _has_transports(ship: Ship) -> bool:
    return bool(ship.turn.transports) and not ship.destroyed


TOPICS: dict[TopicKey, Topic] = {
    "transport": Topic(
        "Send boarders", "Send", boarding.transport, lambda ship, _: _has_transports(ship), ("boarding",)
    ),
    "fight": Topic(
        "Fight boarders",
        "Fight",
        boarding.fight,
        lambda ship, battle: is_contested(ship, battle) and not ship.turn.fought_boarders,
        ("boarding",),
    ),
    "leech": Topic(
        "Kill a leech",
        "Roll",
        savasku.leech,
        lambda ship, battle: can_fight_a_leech(ship, battle.rules),
        ("repairs",),
    ),
    "regrow": Topic(
        "Regrow", "Roll", savasku.regrow, lambda ship, _: bool(worth_regrowing(ship)), ("repairs",)
    ),
    "drones": Topic(
        "Grow drones", "Grow", savasku.drones, lambda ship, _: can_grow_drones(ship), ("repairs",)
    ),
    "raid": Topic(
        "A commando raid",
        "Raid",
        boarding.raid,
        lambda ship, _: _has_transports(ship) and bool(ship.working("marines")),
    ),
    "direct": Topic(
        "Direct her boarders",
        "Direct",
        boarding.direct,
        lambda ship, battle: battle.rules.book.boarders_stay and bool(boarding.boarded_by(ship, battle)),
    ),
    "board": Topic(
        "Board", "Board", boarding.board, lambda ship, _: ship.under_control and bool(ship.design.stars)
    ),
    "mine": Topic(
        "Lay a mine",
        "Lay it",
        hazards.mine,
        lambda ship, _: ship.fighting and bool(hazards.free_minelayers(ship)),
    ),
    "ram": Topic("Ram", "Ram", hazards.ram, lambda ship, _: ship.under_control and not ship.dummy),
    "hazard": Topic("A hazard", "Roll", hazards.hazard, lambda ship, _: ship.in_play),
}


class OnOffer(Struct, frozen=True):
    ship: int
    topic: TopicKey
    title: str
    is_due: bool


class TopicChoices(Struct, frozen=True):
    ship: int
    topic: TopicKey
    answers: dict[str, tuple[int, ...]] = {}


class TopicForm(Struct, frozen=True):
    questions: list[Question]
    preview: Preview
    command: Command | None = None
    without_dice: str = ""  # its button, if nothing is rolled


def topics_for(ship: Ship, battle: Battle) -> list[OnOffer]:
    return [
        OnOffer(ship.id, key, topic.title, battle.phase in topic.due_in)
        for key, topic in TOPICS.items()
        if not battle.ended and topic.applies(ship, battle)
    ]


def first_due(battle: Battle) -> OnOffer | None:
    """By base number."""
    due = {key: topic for key, topic in TOPICS.items() if battle.phase in topic.due_in}
    ships = sorted(battle.ships, key=lambda ship: ship.number)
    offers = (
        OnOffer(ship.id, key, topic.title, True)
        for key, topic in due.items()
        for ship in ships
        if topic.applies(ship, battle)
    )
    return next(offers, None)


def topic_form(viewpoint: Viewpoint, choices: TopicChoices) -> TopicForm:
    questions = Questions(viewpoint, viewpoint.own_ship(choices.ship), choices.answers)
    try:
        command, told = TOPICS[choices.topic].ask(questions)
        check_fair(command, viewpoint)
        outcome = dry_run(viewpoint.battle, command)
    except Refusal as refusal:
        return TopicForm(questions.asked, Preview.of(refusal))
    go = TOPICS[choices.topic].go if isinstance(outcome, Done) and not outcome.follow_ups else ""
    return TopicForm(questions.asked, Preview(told, tuple(map(str, outcome.warnings))), command, go)
