"""The words for hazards, rams and striking the colours."""

from offcourse.play.messages.happenings import Words
from offcourse.rules.engine.events import Happened
from offcourse.rules.model.words import counted


def words_for(event: Happened) -> Words | None:
    n, it = event.number, event.subject

    def seen(line: str, headline: str, label: str = "hazard") -> Words:
        return Words(line, headline, label, audience="all")

    return {
        "dodges": seen("She gets by unharmed.", "dodges the asteroid"),
        "crashes": Words(
            "She is destroyed: take the model off the table.", "hits the asteroid", "hazard", "loss", "all"
        ),
        "mine laid": Words(
            "Put a mine anywhere on her path. It is armed from the next turn.",
            "lays a mine",
            "mine",
            audience="all",
        ),
        "mine fires": seen(
            "The mine fires. Take it off the table as movement ends.", "sets off a mine", "mine"
        ),
        "mine stays": seen("The mine stays.", "misses the mine", "sweep"),
        "mine swept": seen("Take the mine off the table.", "clears the mine", "sweep"),
        "meteors": seen(
            f"Meteors: {counted(n, 'die', 'dice')}." if n else "She is too slow to be harmed.",
            "meets meteors",
        ),
        "in dust": seen(
            "This turn, fire at her or by her needs a 4+, and beams meet one more screen.", "is in dust"
        ),
        "lost in dust": seen(
            f"She cannot find {it} through the dust. She may try another target.", "finds no target", "fire"
        ),
        "flare blinds": Words(f"The flare knocks out {it}.", "is blinded by the flare", "hazard", "check"),
        "flare passes": Words("Nothing is lost.", "rides out the flare", "hazard"),
        "arrives on her point": seen(
            "Put her on her written point. That is her move.", "arrives by FTL", "arrival"
        ),
        "arrives off her point": seen(
            f"Put her {n} MU from her written point, towards {it} o'clock. That is her move. "
            "If anything is within 6 MU of her, that is a hazard for them both.",
            "arrives by FTL",
            "arrival",
        ),
        "arrives too close": seen(
            "Fighters and missiles within 6 MU of her are destroyed.", "arrives too close"
        ),
        "will not ram": seen("Her crew will not do it.", "does not ram", "ram"),
        "ram misses": seen(f"{it} gets out of her way.", "misses her ram", "ram"),
        "rams": seen(f"She rams {it}.", f"rams {it}", "ram"),
        "strikes": Words(
            "She surrenders: she drifts, and counts as lost.",
            "strikes her colours",
            "surrender",
            "loss",
            "all",
        ),
        "fights on": Words("She fights on.", audience="all"),
    }.get(event.what)
