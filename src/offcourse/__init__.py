"""Off Course: an unofficial turn tracker for Full Thrust."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec

__version__ = "1.0.0"


class _ReleasedPaths:
    """Last in line, so that it is asked only for a module that no longer has a file."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if not name.startswith("offcourse.") or name.startswith("offcourse.compat"):
            return None
        spec: ModuleSpec | None = import_module("offcourse.compat").find_spec(name)
        return spec


sys.meta_path.append(_ReleasedPaths())
