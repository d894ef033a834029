"""Leaving out the parts of Qt and Python that Off Course does not use. The self-test checks the rest."""

import re
import sys
from collections.abc import Callable, Iterable
from pathlib import PurePath

Entry = tuple[str, str, str]  # PyInstaller's name, source and kind

EXCLUDED_MODULES = [
    *(
        f"PySide6.Qt{name}"
        for name in ("Network", "OpenGL", "OpenGLWidgets", "DBus", "Qml", "Quick", "Test", "Xml")
    ),
    *("ssl", "_ssl", "_hashlib", "multiprocessing"),
    *(
        "tkinter",
        "unittest",
        "pydoc",
        "doctest",
        "pdb",
        "readline",
        "curses",
        "setuptools",
        "xmlrpc",
        "lzma",
        "bz2",
    ),
]

_PLUGINS = re.compile(
    r"(lib)?(qxcb|qwindows|qcocoa|qoffscreen|qsvg|qsvgicon|qico|cupsprintersupport|qxdgdesktopportal"
    r"|composeplatforminputcontextplugin|ibusplatforminputcontextplugin)\.(so|dll|dylib)"
)
_LIBRARY = re.compile(r"\.(dll|so(\.[0-9]+)*)$", re.IGNORECASE)
# Windows 10 has its own C runtime and random numbers, and graphics libraries must be the machine's own.
_PROVIDED = re.compile(
    r"api-ms-win-|ucrtbase|bcryptprimitives|opengl32sw|libGL|libEGL|libdrm|libgbm", re.IGNORECASE
)


def trimmed(entries: Iterable[Entry], needs: Callable[[str], set[str]]) -> list[Entry]:
    """Keep the wanted plugins and Python's extensions, and only the libraries that those need.

    `needs` gives the names of the libraries that a binary loads.
    """
    entries = [entry for entry in entries if _wanted(PurePath(entry[0]))]
    if sys.platform == "darwin":  # frameworks are folders of links, and are left whole
        return entries
    spare = {_name(entry): entry for entry in entries if _is_optional_library(entry)}
    waiting = [
        entry for entry in entries if entry[2] in ("BINARY", "EXTENSION") and _name(entry) not in spare
    ]
    while waiting:
        waiting += [spare.pop(name.lower()) for name in needs(waiting.pop()[1]) if name.lower() in spare]
    return [entry for entry in entries if _name(entry) not in spare]


def _name(entry: Entry) -> str:
    return PurePath(entry[0]).name.lower()


def _wanted(path: PurePath) -> bool:
    if "plugins" in path.parts:
        return bool(_PLUGINS.fullmatch(path.name))
    return "translations" not in path.parts and not _PROVIDED.match(path.name)


def _is_optional_library(entry: Entry) -> bool:
    name = _name(entry)
    essential = "plugins" in PurePath(entry[0]).parts or name.startswith(("libpython", "python3"))
    return entry[2] == "BINARY" and bool(_LIBRARY.search(name)) and not essential
