"""The players' side of a battle. It answers their phones and keeps their views up to date, with no network."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from offcourse.phones import requests
from offcourse.phones.approvals import Question
from offcourse.phones.news import News
from offcourse.phones.publishing import Published, Revisions
from offcourse.phones.seating import Seating
from offcourse.phones.seats import Seats
from offcourse.phones.submissions import Submissions
from offcourse.phones.views import Views, readiness
from offcourse.play.forms.fire import FireChoices, fire_form
from offcourse.play.forms.repairs import RepairChoices, repairs_form
from offcourse.play.forms.topics.catalogue import TopicChoices, topic_form
from offcourse.play.host import BattleHost
from offcourse.play.output.crib import crib_for
from offcourse.play.output.disclosure import Disclosure
from offcourse.play.requests.to_do import ChoresDone
from offcourse.rules.engine.actors import REFEREE, Actor, Forbidden, player_of
from offcourse.rules.engine.dice import Roller


class PhoneHost:
    """Use it on its host's thread. Call `touch` at each change of the battle, and `publish` soon after."""

    def __init__(self, host: BattleHost, roller: Callable[[], Roller]) -> None:
        self.host = host
        self.seating = Seating.of(host.game.history) or Seating()
        self.live: frozenset[str] = frozenset()  # the secrets that a phone is listening on
        self.deadline = 0  # of the order clock
        self.listeners: list[Callable[[Published], object]] = []
        self.seats, self._revisions = Seats(host, self.seating, self._keep), Revisions()
        self._submissions = Submissions(host, self.seating, roller)
        self._game = host.game  # that was last published
        self._stale = True

    @property
    def players(self) -> list[str]:
        return self.seats.players

    @property
    def ready(self) -> dict[str, bool]:
        return readiness(self.host.game)

    @property
    def rolling(self) -> list[Actor]:
        return [actor for actor in self.host.game.rolls if actor != REFEREE]

    @property
    def asked_for_checks(self) -> list[str]:
        owing = {player_of(ship).player for ship in self.host.battle.owing_checks_now}
        return [player for player in self.players if player in owing and self.is_live(player)]

    @property
    def questions(self) -> list[Question]:
        """The oldest first, and phones that want to join before the rest."""
        asked = self.seats.questions + self._submissions.questions
        return [each._replace(answer=partial(self._pass_on, each)) for each in asked]

    def is_live(self, player: str) -> bool:
        return player in self.seating.seats and self.seating.seats[player].secret in self.live

    def touch(self) -> None:
        self._stale = True

    def catch_up(self) -> None:
        """With what another program has saved."""
        self.host.pick_up()
        self.publish()

    def look(self, secret: str) -> None:
        """Somebody is fetching that view, which puts its seat in use."""
        if (player := self.seats.player_at(secret)) is not None:
            self.seats.use(player)
        self.catch_up()

    def publish(self) -> None:
        if not self._stale and self._game is self.host.game:
            return
        self.seats.set_out()
        self._game, seating, self._stale = self.host.game, self.seating, False
        views = Views(self._game, seating, self.deadline)
        seated = {seat.secret: views.seated(player) for player, seat in seating.seats.items()}
        sent = self._revisions.of({seating.join: views.joining(), seating.watch: views.watching(), **seated})
        for listener in self.listeners:
            listener(Published(sent, seating.join, seating.short))

    def hold_entries(self, hold: bool) -> None:
        self.seating.holds_entries = hold
        self._keep()

    def answer(self, secret: str, request: requests.Request) -> Struct:
        """Raises `Forbidden` or `Refusal`. By the time that it returns, what it did is on the disk."""
        try:
            with self.host.alone():
                self.catch_up()
                if isinstance(request, requests.DoorRequest):
                    if secret == self.seating.join:
                        return self.seats.answer_a_caller(request)
                elif (player := self.seats.player_at(secret)) is not None:
                    return self._answer_a_player(player, request)
                elif secret == self.seating.watch and isinstance(request, requests.NewsWanted):
                    return requests.AllTheNews(self._all_the_news.for_anybody(Disclosure(self.host.battle)))
            raise Forbidden("That cannot be done from this page.")
        finally:
            self.publish()
            self.host.wait_for_the_disk()

    @property
    def _all_the_news(self) -> News:
        return News(self.host.game.history.log())

    def _answer_a_player(self, player: str, request: requests.SeatRequest) -> Struct:
        if isinstance(request, requests.Entry | requests.Tap):
            self.touch()
            return self._submissions.take(player, request)
        if isinstance(request, requests.ChoreDone):
            self.touch()
            self.host.submit(Actor(player), ChoresDone((request.key,)))
            return requests.Receipt("Done.")
        viewpoint = self.host.game.viewpoint_of(Actor(player))
        match request:
            case FireChoices():
                return fire_form(viewpoint, request)
            case RepairChoices():
                return repairs_form(viewpoint, request)
            case TopicChoices():
                return topic_form(viewpoint, request)
            case requests.NewsWanted():
                disclosure = Disclosure(self.host.battle, Actor(player))
                return requests.AllTheNews(self._all_the_news.for_a_player(disclosure))
            case requests.HelpWanted():
                return requests.Help(list(crib_for(viewpoint.battle).items()))
        self.seats.free(player)
        return requests.Admission(self.seating.join)

    def _pass_on(self, question: Question, yes: bool) -> None:
        with self.host.alone():
            self.catch_up()
            self.touch()
            question.answer(yes)

    def _keep(self) -> None:
        self.touch()
        self.host.keep_notes(lambda: self.seating.keep(self.host.game.history))
