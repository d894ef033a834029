"""What a ship has done and suffered in this turn."""

from dataclasses import dataclass

from offcourse.rules.model.helm import Helm
from offcourse.rules.model.power import Power


@dataclass(frozen=True, slots=True)
class ThisTurn:
    """What the next turn clears."""

    order: str = ""
    order_stands: bool = False  # overruled, or carried by emergency thrust
    moved: bool = False
    moved_by: str = ""  # the order that was carried out
    moved_from: Helm | None = None
    thrust_used: bool = False
    moved_unordered: bool = False  # she only drifted, for want of an order
    had_an_order: bool = False  # last turn
    ranges: tuple[tuple[int, float], ...] = ()  # the last that was given for a volley, by the other ship
    fired: bool = False
    used: tuple[int, ...] = ()  # weapons that have fired
    targets: tuple[int, ...] = ()
    launched: bool = False
    repaired: bool = False
    knocks: int = 0
    before_knock: Helm | None = None
    destroyed_in: str = ""  # the phase
    splitting: bool = False  # she has fired, but has kept guns for another target
    shrouded: bool = False
    reflecting: bool = False  # her reflex field is on
    resting: tuple[int, ...] = ()  # slow weapons that fired last turn
    needled: tuple[int, ...] = ()  # systems lost in this phase, which last until it ends
    rows_lost: int = 0  # to ships' fire, which makes EMP worse
    emp_hits: int = 0
    emp_spent: int = 0
    second_stage: tuple[int, ...] = ()  # launchers whose missiles from last turn are still flying
    landed: tuple[int, ...] = ()  # a launcher's place, once for each of its markers that has been resolved
    intercepted: tuple[int, ...] = ()  # a launcher's place, once for each hit by fighters on its marker
    fought: tuple[int, ...] = ()  # groups that have rolled their dice
    tired: tuple[int, ...] = ()  # groups that have paid this turn's endurance for combat
    evading: tuple[int, ...] = ()
    moved_again: tuple[int, ...] = ()  # groups
    deck_uses: int = 0  # launches and recoveries that needed a tube
    covering: tuple[int, ...] = ()  # ships that her ADFC has lent dice to
    half_used: tuple[int, ...] = ()  # ADS that have one of their two dice left
    unrested: tuple[int, ...] = ()  # torpedo tubes that fired last turn, and so cannot be overloaded
    retuned: tuple[int, ...] = ()  # fusion arrays whose mode has been changed
    recovered: tuple[int, ...] = ()  # groups
    gone_active: bool = False  # she has given up some stealth, to fire at long range
    jamming: bool = False  # her area ECM is on
    in_dust: bool = False
    lost_in_dust: tuple[int, ...] = ()  # ships that she has failed to find
    rammed: bool = False  # she has tried to
    boarded: bool = False  # she has made a boarding contest
    transports: tuple[int, ...] = ()  # a ship, once for each transporter hit on her that is still to be used
    raids: int = 0
    on_marines: int | None = None  # how many of her boarders their player has set on her marines
    fought_boarders: bool = False
    parties_busy: int = 0  # with something other than repairs
    power: Power | None = None  # as shared out in this turn, or else as it stands from the last
    has_shared: bool = False
    attack_spent: int = 0
    repair_spent: int = 0
    new_leeches: int = 0  # which do not burn until the next turn
    leeches_fought: int = 0
    # A launcher's place or a group, once for each thing that is past point defence and has yet to strike.
    markers_through: tuple[int, ...] = ()
    groups_through: tuple[int, ...] = ()


# The notes that name systems by their places.
PLACE_NOTES = (
    "used",
    "resting",
    "needled",
    "second_stage",
    "landed",
    "intercepted",
    "half_used",
    "unrested",
    "retuned",
    "markers_through",
)
