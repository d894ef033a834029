"""Off Course: an unofficial turn tracker for Full Thrust."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from offcourse.api import BattleFile, open_battle, read_fleets, start_battle, write_fleet
    from offcourse.rules.model.errors import Refusal

__all__ = ["BattleFile", "Refusal", "open_battle", "read_fleets", "start_battle", "write_fleet"]
__version__ = "2.0.0"


def __getattr__(name: str) -> object:
    """The names load on first use, so that importing the rules alone needs nothing but Python."""
    if name not in __all__:
        raise AttributeError(f"module 'offcourse' has no attribute {name!r}")
    return getattr(import_module("offcourse.api"), name)


class _ReleasedPaths:
    """Last in line, so that it is asked only for a module that no longer has a file."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if not name.startswith("offcourse.") or name.startswith("offcourse.compat"):
            return None
        spec: ModuleSpec | None = import_module("offcourse.compat").find_spec(name)
        return spec


sys.meta_path.append(_ReleasedPaths())
