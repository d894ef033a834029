"""Off Course: an unofficial turn tracker for Full Thrust."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from offcourse.api import BattleFile, open_battle, read_fleets, start_battle, write_fleet
    from offcourse.rules.model.errors import Refusal

__all__ = ["BattleFile", "Refusal", "open_battle", "read_fleets", "start_battle", "write_fleet"]
__version__ = "3.0.0"


def __getattr__(name: str) -> object:
    """The names load on first use, so that importing the rules alone needs nothing but Python."""
    if name not in __all__:
        raise AttributeError(f"module 'offcourse' has no attribute {name!r}")
    return getattr(import_module("offcourse.api"), name)
