"""A house weapon's dice as they are written beside its name: `rolls shot 6mu 2/3/4 sap d6+2 screens-advanced`."""

import re

import msgspec

from offcourse.files import validation
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.weapon_profile import HOUSE_MECHANISMS, Weapon
from offcourse.rules.model.words import listed, quoted

BEGINS = re.compile(r"\brolls \w+ [0-9].*")
_WHOLE = re.compile(
    rf"rolls (?P<mechanism>{'|'.join(HOUSE_MECHANISMS)}) (?P<band>[0-9]{{1,4}}) ?mu"
    r" (?P<ladder>[0-9]{1,4}(?:/[0-9]{1,4})*)"
    r"(?: (?P<damage>normal|pen|sap|ap|hull))?(?: d(?P<die>[36])(?:\+(?P<bonus>[0-9]{1,4}))?)?"
    r"(?: screens-(?P<screens>all|advanced|none))?(?P<rerolls> re-?rolls)?"
)


def read_weapon(text: str) -> Weapon:
    if not (written := _WHOLE.fullmatch(text.strip())):
        raise Refusal(
            f"{quoted(text)} is not a house weapon's dice. Write, for example, “rolls beam 12mu 3/2/1 normal rerolls”. "
            f"It may roll as {listed(HOUSE_MECHANISMS, 'or')}."
        )
    fields = {name: value for name, value in written.groupdict().items() if value}
    whole = {**fields, "ladder": written["ladder"].split("/"), "rerolls": "rerolls" in fields}
    weapon = msgspec.convert(whole, Weapon, strict=False)
    validation.check_weapon(weapon)
    return weapon


def weapon_text(weapon: Weapon) -> str:
    die = f"d{weapon.die}" + f"+{weapon.bonus}" * bool(weapon.bonus)
    ladder = "/".join(map(str, weapon.ladder))
    text = f"rolls {weapon.mechanism} {weapon.band}mu {ladder} {weapon.damage} {die} screens-{weapon.screens}"
    return text + " rerolls" * weapon.rerolls
