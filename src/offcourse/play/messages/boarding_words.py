"""The words for boarding."""

from offcourse.play.messages.happenings import Words
from offcourse.rules.engine.events import Happened
from offcourse.rules.model.words import counted


def words_for(event: Happened) -> Words | None:
    n, it = event.number, event.subject
    units, land = counted(n, "unit"), counted(n, "boarding unit lands", "boarding units land")
    return {
        "boards": Words(f"Her boarders take {it}.", f"boards {it}", "boarding", audience="all"),
        "is beaten off": Words(
            f"{it} beats off her boarders.", f"fails to take {it}", "boarding", audience="all"
        ),
        "transporters hit": Words(
            f"Her transporters can carry {units} to {it}. Send them, or raid, before the turn ends.",
            audience="all",
        ),
        "sends": Words(
            f"She sends {units if n else 'nobody'} to {it}.", f"boards {it}", "boarding", audience="all"
        ),
        "boarders land": Words(
            f"{land}, to fight in the Boarding phase.", "is boarded", "boarding", audience="all"
        ),
        "land for the table": Words(
            f"{land}. Nobody stays aboard by these rules, so what they do is for the table to judge.",
            audience="all",
        ),
        "nobody lands": Words("Nobody gets aboard.", audience="all"),
        "fights boarders": Words(
            f"She kills {counted(n, 'boarder')}, and loses {it}.",
            "fights her boarders",
            "fight",
            audience="all",
        ),
        "boarders killed": Words(f"The damage kills {counted(n, 'boarding unit')}.", audience="all"),
        "raided": Words(f"Commandos destroy {it}, beyond repair.", "is raided", "raid", "check"),
        "raid fails to leave": Words("The marines never leave.", "fails to raid", "raid", audience="all"),
        "raiders return": Words("The marines get home.", "raids", "raid", audience="all"),
        "raiders die": Words("The marines are lost.", "raids", "raid", audience="all"),
    }.get(event.what)
