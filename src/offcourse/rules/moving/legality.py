"""The verdict on an order, which both movement systems give."""

from typing import NamedTuple


class Verdict(NamedTuple):
    faults: tuple[str, ...] = ()  # each makes the order illegal
    cautions: tuple[str, ...] = ()  # worth a word, but the order stands
    strains: int = 0  # limits that emergency thrust is passing


def judge_budget(over_rating: str, over_turning: str, excess: int, thrust: int, emergency: bool) -> Verdict:
    """The limits that an order passes are faults, unless emergency thrust covers them."""
    passed = tuple(reason for reason in (over_rating, over_turning) if reason)
    if not emergency or not passed:
        return Verdict(passed)
    if excess > thrust // 2 or not thrust:
        return Verdict((f"even emergency thrust adds only {thrust // 2} to thrust {thrust}",))
    return Verdict(strains=len(passed))
