"""Released names that have moved or retired.

Python asks for this package only when it cannot find a module of ours, so it costs nothing until then.
"""

import sys
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

from offcourse.compat.moves import MOVED, SCATTERED


def find_spec(name: str) -> ModuleSpec | None:
    path = name.removeprefix("offcourse.")
    return ModuleSpec(name, _OldPath()) if path in MOVED or path in SCATTERED else None


class _OldPath(Loader):
    def exec_module(self, module: ModuleType) -> None:
        path = module.__name__.removeprefix("offcourse.")
        if path in MOVED:  # the very same module, so that a change made by one path is seen by the other
            sys.modules[module.__name__] = import_module(f"offcourse.{MOVED[path]}")
            return
        for source in SCATTERED[path]:
            home, *picked = source.split()
            found = vars(import_module(f"offcourse.{home}"))
            for name in picked or [name for name in found if not name.startswith("_")]:
                old, _, new = name.partition("=")
                setattr(module, old, found[new or old])
