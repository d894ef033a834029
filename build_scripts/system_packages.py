"""Seeing to the Debian packages that Qt and the builds need."""

import ctypes
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

# Each package, and the library that shows it is there.
QT_ALWAYS = {
    "libegl1": "libEGL.so.1",
    "libgl1": "libGL.so.1",
    "libdbus-1-3": "libdbus-1.so.3",
    "libfontconfig1": "libfontconfig.so.1",
    "libfreetype6": "libfreetype.so.6",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libx11-6": "libX11.so.6",
    "libxkbcommon0": "libxkbcommon.so.0",
}
QT_WINDOW = {
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-image0": "libxcb-image.so.0",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-render-util0": "libxcb-render-util.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-shm0": "libxcb-shm.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-util1": "libxcb-util.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libxcb-xkb1": "libxcb-xkb.so.1",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
}
VIRTUAL_DISPLAY = {"xvfb": "xvfb-run", "xauth": "xauth"}


def need_qt(window: bool) -> None:
    if sys.platform == "linux":
        libraries = QT_ALWAYS | (QT_WINDOW if window else {})
        missing = [package for package, library in libraries.items() if not _loads(library)]
        install(missing + ([] if Path("/usr/share/fonts").is_dir() else ["fonts-dejavu-core"]))


def need_programs(programs: Mapping[str, str]) -> None:
    """Packages, each with a program or a full path that shows it is there."""
    if sys.platform == "linux":
        install(
            [
                package
                for package, sign in programs.items()
                if not shutil.which(sign) and not (os.sep in sign and Path(sign).exists())
            ]
        )


def install(packages: Sequence[str]) -> None:
    """Install them if we may, and otherwise stop with the exact command."""
    if not packages:
        return
    names = " ".join(packages)
    if not shutil.which("apt-get"):
        sys.exit(
            f"Install your system's equivalents of these Debian packages, and run this again:\n  {names}"
        )
    as_root = _way_to_root()
    command = f"apt-get update && apt-get install -y --no-install-recommends {names}"
    print(f"Installing {names}", flush=True)
    if (
        as_root is None
        or subprocess.run(
            [*as_root, "sh", "-c", f"export DEBIAN_FRONTEND=noninteractive; {command}"]
        ).returncode
    ):
        sys.exit(f"Some system packages are missing. Run this, and then try again:\n  sudo sh -c '{command}'")


def _way_to_root() -> list[str] | None:
    if sys.platform == "win32" or os.geteuid() == 0:
        return []
    allowed = (
        shutil.which("sudo") and subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0
    )
    return ["sudo", "-n"] if allowed else None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
