"""All that the players' screen is given. What is not here cannot leak onto it."""

from typing import NamedTuple

from msgspec.structs import replace

from offcourse.files.battle.record import DiceRow, Report
from offcourse.play.messages import phrases
from offcourse.play.messages.paragraphs import dice_labels, paragraphs
from offcourse.play.messages.rows import Row, is_about_several, rows_of
from offcourse.play.messages.summaries import turn_told
from offcourse.play.messages.verdicts import reasons_told, verdict
from offcourse.play.output.briefing import briefing_for
from offcourse.play.output.disclosure import Disclosure
from offcourse.rules.model.battle import Battle, Shown
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn import phases, stages
from offcourse.rules.turn.score import Condition, condition

# The score takes most of these as destroyed, but their models stay on the table.
_NAMED_FATES = ("escaped", "captured", "surrendered", "abandoned", "hulk")


class PublicShip(NamedTuple):
    title: str
    words: str = ""
    hull_rows: tuple[int, ...] = ()
    hull_lost: int = 0
    consumed: int = 0
    gone: bool = False
    helm: tuple[str, str] = ("", "")  # while orders are being written, in full and in brief
    player: str = ""

    @property
    def condition(self) -> Condition | None:
        """When that is all that is shown."""
        return self.words if isinstance(self.words, Condition) else None

    @property
    def few_words(self) -> str:
        """For a narrow column."""
        hull = sum(self.hull_rows)
        return f"{hull - self.hull_lost}/{hull}" if hull else self.words


class PublicSide(NamedTuple):
    name: str
    colour: int
    ships: list[PublicShip]


class PublicKnock(NamedTuple):
    """Only what the model on the table shows anyway."""

    before: Helm
    after: Helm
    colour: int


class PublicView(NamedTuple):
    turn: str
    sides: list[PublicSide]
    headline: str
    lines: list[str]
    knock: PublicKnock | None
    dice: tuple[DiceRow, ...] = ()
    rows: tuple[Row, ...] = ()  # of a result that is about several ships
    stop: str = ""  # when play must end
    keeps_the_fleets: bool = False  # on show, however long the words are


def public_view(whole: Battle, report: Report | None) -> PublicView:
    disclosure = Disclosure(whole)
    battle, visible = disclosure.battle, disclosure.may_read
    report = report and disclosure.without_the_unseen(report)
    sides = [
        PublicSide(
            side.name,
            battle.side_index(side.name),
            [_as_listed(battle, ship, disclosure.shown(ship)) for ship in ships],
        )
        for side in battle.sides_in_play
        if (ships := sorted(battle.ships_of(side.name), key=lambda ship: ship.number))
    ]
    turn = turn_heading(whole)
    if battle.ended and (reasons := reasons_told(battle)):
        return PublicView(turn, sides, "How it was decided", reasons, None, keeps_the_fleets=True)
    if report and is_about_several(report) and (rows := rows_of(report, visible)).ships + rows.groups:
        is_public = visible(report.headline) or rows.title != report.headline.text
        shown = tuple(row._replace(working=()) for row in (*rows.ships, *rows.groups))
        return PublicView(turn, sides, rows.title if is_public else "Results", rows.notes, None, rows=shown)
    if not report or not visible(report.headline):
        blows = report.blows if report else ()
        owing = [f"{ship.title} owes a threshold check." for ship in battle.owing_checks if blows]
        if blows:
            return PublicView(
                turn, sides, f"{blows[-1].target} takes {blows[-1].damage or 'no'} damage", owing, None
            )
        is_writing = battle.phase == "orders" and not any(ship.turn.moved for ship in battle.ships)
        quiet = PublicView(turn, sides, "", [], None)
        return with_the_briefing(quiet, battle, keeps_the_fleets=True) if is_writing else quiet
    ship, knock = battle.find(report.headline.ship), None
    if report.tone == "knock" and ship and (before := ship.turn.before_knock):
        headings = (Helm(0, helm.course, helm.facing) for helm in (before, ship.helm))
        knock = PublicKnock(next(headings), next(headings), battle.side_index(ship.side))
    lines = [text for style, text in paragraphs(report, visible) if style != "detail"]
    labelled = (
        replace(row, label=label) for row, label in zip(report.dice, dice_labels(report), strict=True)
    )
    dice = tuple(row for row in labelled if disclosure.may_see(row, report))
    return PublicView(turn, sides, report.headline.text, lines, knock, dice)


def with_the_briefing(public: PublicView, battle: Battle, keeps_the_fleets: bool = False) -> PublicView:
    """In place of any result, if the room has one."""
    lines = [line for lines in briefing_for(None, battle).values() for line in lines]
    return (
        PublicView(public.turn, public.sides, "Briefing", lines, None, keeps_the_fleets=keeps_the_fleets)
        if lines
        else public
    )


def turn_heading(battle: Battle) -> str:
    if battle.ended:
        return f"The battle is over: {verdict(battle)}"
    if battle.phase == "orders" and any(ship.turn.moved for ship in battle.ships):  # played without phases
        return f"{turn_told(battle)} · Ships moved"
    to_fire = phases.side_to_fire(battle) if battle.phase == "fire" else None
    stage = f"{to_fire} to fire" if to_fire else stages.title_of(battle.phase, battle.rules)
    return f"{turn_told(battle)} · {stage}"


def _as_listed(battle: Battle, ship: Ship, shown: Shown) -> PublicShip:
    """Anybody can read a course and a velocity off the table, and everybody needs them for their orders."""
    public = public_ship(battle, ship, shown)._replace(player=ship.player)
    if ship.on_table and ship.fate == "captured":
        public = public._replace(title=f"{public.title} (prize)")
    if ship.hidden and battle.ended:
        public = public._replace(title=ship.true_title + " (dummy)" * ship.dummy)
    if battle.phase != "orders" or ship.turn.moved or not ship.on_table or battle.ended:
        return public
    vector = ship.vector(battle.rules)
    figures = {"course ": phrases.course_in_brief(ship.helm, vector), "velocity ": ship.helm.velocity}
    figures |= {"facing ": ship.helm.facing} if vector and not ship.hidden else {}
    in_full = ", ".join(f"{name}{value}" for name, value in figures.items())
    in_brief = " ".join(f"{name[0].upper()}{value}" for name, value in figures.items())
    return public._replace(helm=(in_full, in_brief), words=public.few_words)


def public_ship(battle: Battle, ship: Ship, shown: Shown) -> PublicShip:
    if shown == "names":
        return PublicShip(ship.title)
    if ship.in_reserve:
        return PublicShip(ship.title, "in reserve")
    if shown == "condition" or not ship.on_table:
        is_named = ship.fate in _NAMED_FATES and not ship.destroyed
        return PublicShip(
            ship.title, ship.fate if is_named else condition(ship, battle.rules), gone=not ship.on_table
        )
    course = phrases.course_in_brief(ship.helm, ship.vector(battle.rules))
    words = f"{ship.hull_left}/{ship.design.hull} · T{ship.thrust} · V{ship.helm.velocity} · C{course}"
    marks = [sign for sign, applies in (("↺", ship.turn.knocks), ("✓", ship.turn.fired)) if applies]
    return PublicShip(
        " ".join([ship.title, *marks]),
        words,
        ship.design.hull_rows(battle.rules),
        ship.damage.hull,
        ship.damage.consumed,
    )
