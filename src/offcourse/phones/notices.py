"""What has happened to a player's ships this turn, and what an undo has taken back."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from offcourse.files.battle.record import Line, LoggedStep, Report
from offcourse.play.game import Game
from offcourse.play.messages.correction_words import differences
from offcourse.play.messages.paragraphs import faces_told, paragraphs
from offcourse.play.messages.phrases import order_told
from offcourse.play.output.disclosure import Disclosure
from offcourse.play.pending.sealed_orders import SealedOrders
from offcourse.rules.engine.actors import Actor, player_of
from offcourse.rules.model.battle import Battle

_MOST = 6  # of the plain ones. Every knock of the turn is kept


class Notice(Struct, frozen=True):
    headline: str
    lines: list[tuple[str, str]]  # each with its style
    dice: list[str] = []
    large: bool = True  # it fills the phone until it has been seen
    knocked: int | None = None
    key: str = ""  # by which the phone remembers having seen it


class Notices:
    def __init__(self, game: Game) -> None:
        self._battle, self._position = game.battle, game.history.position
        self._steps: list[tuple[LoggedStep, set[int | None]]] = []  # each with the ships that it concerns
        self._corrections: set[int] = set()
        self._replaced = game.sealed.replaced
        self._asides: dict[Actor, tuple[int, Notice]] = {}  # what is no step, and the step that it came after
        self._told: defaultdict[Actor, Iterator[int]] = defaultdict(count)

    def follow(self, game: Game) -> None:
        history, earlier = game.history, self._battle
        undone, self._battle, self._position = (
            history.position < self._position,
            game.battle,
            history.position,
        )
        if undone or game.battle.turn != earlier.turn:
            self._asides.clear()
        if undone:
            self._tell_of_an_undo(earlier, game.sealed)
        self._tell_of_replaced_orders(game.sealed.replaced)
        began = history.turn_began()
        self._steps = [(step, _ships_in(step.report)) for step in history.log(began)]
        self._corrections = set(history.corrections(began))

    def tell(self, player: Actor, headline: str, lines: list[tuple[str, str]]) -> None:
        key = f"aside {self._battle.turn} {next(self._told[player])}"
        self._asides[player] = self._position, Notice(headline, lines, key=key)

    def of(self, player: Actor, disclosure: Disclosure) -> list[Notice]:
        """The oldest first."""
        theirs = [(step, ships) for step, ships in self._steps if not ships.isdisjoint(disclosure.own)]
        notices = [
            (
                step.number,
                replace(notice, key=f"{step.turn} {n} {notice.knocked} {sorted(disclosure.own & ships)}"),
            )
            for n, (step, ships) in enumerate(theirs)
            if n >= len(theirs) - _MOST or step.report.tone in ("knock", "loss")
            if (notice := notice_of(step, disclosure, step.number in self._corrections))
        ]
        notices += [self._asides[player]] if player in self._asides else []
        return [notice for _, notice in sorted(notices, key=lambda each: each[0])]

    def _tell_of_replaced_orders(self, replaced: set[int]) -> None:
        ships = [ship for ship in self._battle.ships if ship.id in replaced - self._replaced]
        self._replaced = replaced
        for player in {player_of(ship) for ship in ships}:
            lines = [
                ("instruction", f"{ship.title} {order_told(ship)}.") for ship in ships if player.owns(ship)
            ]
            self.tell(player, "The referee has replaced your order", lines)

    def _tell_of_an_undo(self, later: Battle, sealed: SealedOrders) -> None:
        now, shifts = self._battle, {}
        touched = [ship for ship in now.ships if (was := later.find(ship.id)) and was != ship]
        for ship in touched:
            was = later.find(ship.id)
            if was and was.last_move and was.turn.moved and not ship.turn.moved and later.turn == now.turn:
                shifts[ship.id] = (-was.last_move[0], -was.last_move[1])
        for player in {player_of(ship) for ship in touched}:
            lines = differences(later, sealed.as_known_to(player), shifts) if later.turn == now.turn else []
            own = {ship.id for ship in touched if player.owns(ship)}
            told: list[tuple[str, str]] = [
                (line.style, f"{line.who}: {line.text}") for line in lines if line.ship in own
            ]
            self.tell(
                player,
                "The last step is undone",
                told or [("result", f"It is turn {now.turn}. Check your ships.")],
            )


def _ships_in(report: Report) -> set[int | None]:
    return {
        report.headline.ship,
        *(line.ship for line in report.lines),
        *(blow.attacker_id for blow in report.blows),
    }


def notice_of(step: LoggedStep, disclosure: Disclosure, is_a_correction: bool = False) -> Notice | None:
    report, own = step.report, disclosure.own
    dealt = [blow for blow in report.blows if blow.attacker_id in own]
    concerned = own | {blow.target_id for blow in dealt}

    def visible(line: Line) -> bool:
        return line.ship in concerned and disclosure.may_read(line)

    knocked = next((ship for ship in report.knocked if ship in own), None)
    headline = report.headline
    if knocked is not None and headline.ship != knocked:
        who = next(line.who for line in report.lines if line.ship == knocked)
        headline = Line(f"{who} is knocked off course", ship=knocked)
    elif dealt and headline.ship not in own:
        headline = Line(f"{dealt[-1].target} takes {dealt[-1].damage or 'no'} damage")
    elif not (visible(headline) or (headline.ship is None and headline.audience == "all")):
        headline = Line("Your ships")
    lines = paragraphs(replace(report, headline=headline), visible)
    if not lines and not dealt and headline.ship not in own:
        return None
    rows = (row for row in report.dice if row.ship in concerned and disclosure.may_see(row, report))
    dice = [f"{row.label} {faces_told(row)}" for row in rows]
    lost = any(blow.kill and blow.target_id in own for blow in report.blows)
    large = (knocked is not None or lost or is_a_correction) and not step.corrected_by
    return Notice(headline.text, [*lines], dice, large, knocked)
