"""Loads PySide without its import hook. Import this before the rest of the window.

The hook serves `from __feature__ import`, which we never use, by reading the source of every module that is named in
an import. That holds up the launch, and every dialog's first opening.
"""

import builtins

_plain_import = builtins.__import__

import PySide6  # noqa: E402, F401

builtins.__import__ = _plain_import
