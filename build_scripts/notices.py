"""Gathering the licence files of what a build carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

_PACKAGES = ("msgspec", "python-calamine", "chardetng-py", "pyinstaller")


def write_notices(path: Path, binaries: Iterable[str]) -> Path:
    found = {"Python": _python_licence()}
    for package in _PACKAGES:
        files = [
            file
            for file in metadata.files(package) or []
            if re.fullmatch(r"(LICEN[SC]E|COPYING).*", file.name)
        ]
        if not files:
            sys.exit(f"{package} has no licence file to carry.")
        found |= {f"{package}: {file.name}": Path(file.locate()) for file in files}
    found |= _debian_notices(binaries)
    texts = (
        f"{name}\n\n{file.read_text(encoding='utf-8', errors='replace')}" for name, file in found.items()
    )
    path.write_text(f"\n\n{'=' * 60}\n".join(texts), encoding="utf-8")
    return path


def _python_licence() -> Path:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return next(file for folder in folders for file in sorted(folder.glob("LICENSE*.txt")))


def _debian_notices(binaries: Iterable[str]) -> dict[str, Path]:
    names = [f"*/{Path(binary).name}" for binary in binaries if binary.startswith(("/lib", "/usr/lib"))]
    if not names or not shutil.which("dpkg-query"):
        return {}
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True).stdout
    files = {
        line.split(":")[0]: Path("/usr/share/doc", line.split(":")[0], "copyright")
        for line in owners.splitlines()
    }
    return {package: file for package, file in sorted(files.items()) if file.exists()}
