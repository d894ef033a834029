"""`offcourse serve`: phones without the window. The referee plays with `offcourse do`, and answers at the keyboard."""

import json
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue

from wakepy import keep

from offcourse.phones.phone_host import PhoneHost
from offcourse.phones.web.server import Server
from offcourse.play.forms.to_do import to_do_of
from offcourse.play.host import BattleHost, Conflict, News, Remarked
from offcourse.play.rollers import program_dice
from offcourse.play.scripting import open_battle
from offcourse.rules.model.errors import Refusal

_LOOK_EVERY = 0.2  # seconds, for what another program has saved

say = partial(print, file=sys.stderr, flush=True)


def serve(path: Path, ip: str, port: int) -> None:
    """Until it is interrupted."""
    jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":  # or reading the keyboard would stop a server that runs in the background
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    with closing(BattleHost(open_battle(path), _hear)) as host, suppress(KeyboardInterrupt):
        phones = PhoneHost(host, program_dice)
        server = Server(phones, ip, port, jobs.put)
        try:
            host.wait_for_the_disk()
            seating = phones.seating
            seats = {player: server.url(seating.seats[player].secret) for player in phones.players}
            print(
                json.dumps(
                    {"join": server.url(seating.join), "watch": server.url(seating.watch), "seats": seats}
                ),
                flush=True,
            )
            threading.Thread(target=_read_answers, args=(phones, jobs.put), daemon=True).start()
            with keep.running(
                on_fail=lambda _: say("This machine cannot be kept awake. See that it does not sleep.")
            ):
                _attend(phones, jobs)
        finally:
            server.stop()


def _attend(phones: PhoneHost, jobs: SimpleQueue[Callable[[], None]]) -> None:
    said = ""
    while True:
        with suppress(Empty):
            jobs.get(timeout=_LOOK_EVERY)()
        if jobs.empty():
            phones.catch_up()
        asks = [f"{question.text} Press Enter for yes, or type no." for question in phones.questions[:1]]
        trouble = phones.host.trouble and f"This battle is NOT saved: {phones.host.trouble}."
        if (text := trouble or "".join(asks) or _left_to_the_referee(phones)) and text != said:
            say(text)
        said = text


def _left_to_the_referee(phones: PhoneHost) -> str:
    game = phones.host.game
    rows = (row for row in to_do_of(game) if row.player not in game.to_do.seats_in_use)
    told = " ".join(f"{row.ship} {row.name}: {row.text}" for row in rows)
    return told and f"Still to do on the table. {told} The entry “done” clears the list."


def _read_answers(phones: PhoneHost, hand_over: Callable[[Callable[[], None]], None]) -> None:
    def answer(yes: bool) -> None:
        try:
            for question in phones.questions[:1]:
                question.answer(yes)
        except Refusal as refusal:
            say(refusal)

    with (
        suppress(OSError),
        open(0, "rb", buffering=0, closefd=False) as keyboard,
    ):  # sys.stdin's lock would hold up the exit
        for line in keyboard:
            hand_over(partial(answer, not line.strip().lower().startswith(b"n")))


def _hear(news: News) -> None:
    if isinstance(news, Remarked):
        say(news.text)
    elif isinstance(news, Conflict):
        say(
            f"Something else has taken the place of {news.other.name}. This battle carries on in a file beside it."
        )
