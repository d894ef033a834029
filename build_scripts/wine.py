"""A Windows Python under Wine, for building and testing the Windows executable on Linux."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import system_packages
from environments import PINS, ROOT, fingerprint, is_current, run, test_tools

HOME = ROOT / "build" / "wine"
PYTHON = HOME / "python"
_LINKER = "x86_64-w64-mingw32-ld"
_FOR_WINDOWS = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:")
_PACKAGES = {
    **system_packages.VIRTUAL_DISPLAY,
    "wine": "wine",
    "wine64": "/usr/lib/wine/wine64",
    "binutils-mingw-w64-x86-64": _LINKER,
    "fonts-liberation": "/usr/share/doc/fonts-liberation",
}


class Wine:
    def __init__(self, display: str) -> None:
        self.environment = {
            key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "QT_"))
        } | {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(HOME / "prefix"),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            # The debugger would hang for ever on a crash.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        }

    def run(self, *command: str | Path, cwd: Path = ROOT, **more: str) -> None:
        """Wine's Python cannot write to a redirected file, so its output comes through a pipe."""
        with subprocess.Popen(
            ["timeout", "1800", "wine", *command],
            cwd=cwd,
            env=self.environment | more,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            for line in process.stdout or ():
                print(line.decode(errors="replace").rstrip(), flush=True)
        if process.returncode:
            sys.exit(f"Failed under Wine with status {process.returncode}: {' '.join(map(str, command))}")

    def python(self, *arguments: str | Path, **more: str) -> None:
        path = f"{windows_path(PYTHON)};{windows_path(PYTHON / 'Library' / 'bin')}"
        self.run(PYTHON / "python.exe", *arguments, cwd=ROOT, WINEPATH=path, **more)

    def run_tests(self, pip: Path, *arguments: str) -> None:
        only_for_windows = ("colorama", "cffi")  # which pip, being on Linux, would leave out
        tools = test_tools(pip, HOME / "test-tools", *_FOR_WINDOWS, *only_for_windows)
        self.python(
            "-m",
            "pytest",
            "-p",
            "no:cacheprovider",
            *arguments,
            PYTHONPATH=f"{windows_path(ROOT / 'src')};{windows_path(tools)}",
        )


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def wine(pip: Path) -> Iterator[Wine]:
    """`pip` is a Linux Python that has pip."""
    system_packages.need_programs(_PACKAGES)
    _install_python(pip)
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        assert xvfb.stdout
        emulated = Wine(f":{xvfb.stdout.readline().strip()}")
        try:
            if not (HOME / "prefix" / "ready").exists():
                emulated.run("wineboot", "-i")
                emulated.run("winecfg", "-v", "win10")
                (HOME / "prefix" / "ready").touch()
            _supply_random_numbers()
            yield emulated
        finally:
            subprocess.run(["wineserver", "-k"], env=emulated.environment, check=False)  # this prefix's alone
            xvfb.terminate()


def _supply_random_numbers() -> None:
    """Libraries written in Rust need a DLL that Windows 10 has and Wine 8 lacks. Builds never carry ours."""
    library = HOME / "prefix" / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        exports = HOME / "bcryptprimitives.def"
        exports.write_text("LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        run(_LINKER, "--shared", "-e", "0", exports, "-o", library)


def _install_python(pip: Path) -> None:
    stamp = PYTHON / "installed.txt"
    if is_current(stamp, fingerprint(PINS)):
        return
    if not shutil.which("micromamba"):
        sys.exit(
            "The Windows Python comes from conda-forge. Install micromamba, put it on PATH, and run this again."
        )
    shutil.rmtree(PYTHON, ignore_errors=True)
    # Python 3.12 kills PyInstaller under Wine 8.
    run(
        "micromamba",
        "create",
        "--quiet",
        "--yes",
        "--prefix",
        PYTHON,
        "--platform",
        "win-64",
        "--override-channels",
        "--channel",
        "conda-forge",
        "python=3.11",
    )
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # a lower-case twin that would hide Lib
    into = ("--upgrade", "--target", str(PYTHON / "Lib" / "site-packages"))
    run(
        pip,
        "-m",
        "pip",
        "install",
        "--quiet",
        *_FOR_WINDOWS,
        *into,
        "--no-deps",
        "--require-hashes",
        "--requirement",
        PINS,
    )
    stamp.write_text(fingerprint(PINS))
