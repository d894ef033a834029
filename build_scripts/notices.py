"""Gathering the licence files of what a build carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from environments import ROOT
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_LICENCES = ROOT / "resources" / "licences"
_QT = "PySide6-Essentials"  # its wheels have no licence files, so ours are in resources


def write_notices(path: Path, binaries: Iterable[str]) -> Path:
    _check_the_kept_notices()
    found = {"Python": _python_licence()}
    for package in sorted(_needed_by_the_program() | {"pyinstaller"}):
        files = [
            file
            for file in metadata.files(package) or []
            if re.fullmatch(r"(LICEN[SC]E|COPYING|NOTICE).*", file.name)
        ]
        if not files:
            sys.exit(f"{package} has no licence file to carry.")
        found |= {f"{package}: {'/'.join(file.parts[1:])}": Path(file.locate()) for file in files}
    found |= _debian_notices(binaries)
    texts = (
        f"{name}\n\n{file.read_text(encoding='utf-8', errors='replace')}" for name, file in found.items()
    )
    path.write_text(f"\n\n{'=' * 60}\n".join(texts), encoding="utf-8")
    return path


def _needed_by_the_program() -> set[str]:
    """Its libraries on this system, and theirs, apart from Qt."""
    waiting = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    needed: set[str] = set()
    while waiting:
        wanted = Requirement(waiting.pop())
        applies = not wanted.marker or wanted.marker.evaluate({"extra": ""})
        if applies and (name := canonicalize_name(wanted.name)) not in {*needed, _QT.lower()}:
            needed.add(name)
            waiting += metadata.requires(wanted.name) or []
    return needed


def _check_the_kept_notices() -> None:
    """No wheel has the notices of what is compiled into it. Ours name the versions that they were taken for."""
    for name, packages in (("Qt third parties", [_QT]), ("Rust crates", ["python-calamine", "chardetng-py"])):
        text = (_LICENCES / f"{name}.txt").read_text(encoding="utf-8")
        for frozen in (f"{package} {metadata.version(package)}" for package in packages):
            if frozen not in text:
                sys.exit(f"{name}.txt is not for {frozen}. docs/building.md says how to bring it up to date.")


def _python_licence() -> Path:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return next(file for folder in folders for file in sorted(folder.glob("LICENSE*.txt")))


def _debian_notices(binaries: Iterable[str]) -> dict[str, Path]:
    """They go by a library's name, so they also serve for the copy of it that comes with a Python."""
    names = [f"*/{Path(binary).name}" for binary in binaries if "site-packages" not in binary]
    if not names or not shutil.which("dpkg-query"):
        return {}
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True).stdout
    files = {
        line.split(":")[0]: Path("/usr/share/doc", line.split(":")[0], "copyright")
        for line in owners.splitlines()
    }
    return {package: file for package, file in sorted(files.items()) if file.exists()}
