"""Virtual environments that are made on first use, and remade when their requirements change."""

import hashlib
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import system_packages

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "build_scripts" / "requirements.txt"


def run(
    *command: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None, timeout: float | None = None
) -> None:
    """Stop the script if the command fails."""
    if status := subprocess.run(command, cwd=cwd, env=env, timeout=timeout).returncode:
        sys.exit(f"Failed with status {status}: {' '.join(map(str, command))}")


def fingerprint(source: Path, *more: str) -> str:
    return hashlib.sha256(source.read_bytes() + " ".join(more).encode()).hexdigest()


def is_current(stamp: Path, wanted: str) -> bool:
    return stamp.exists() and stamp.read_text() == wanted


def environment(folder: Path, source: Path, *pip_arguments: str) -> Path:
    """The Python of an environment in which `pip install` has been run since `source` last changed."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp, wanted = folder / "installed.txt", fingerprint(source, *pip_arguments)
    if not is_current(stamp, wanted):
        if not importlib.util.find_spec("ensurepip"):
            system_packages.install([f"python3.{sys.version_info.minor}-venv"])
        print(f"Setting up {folder.relative_to(ROOT)}. This is slow only the first time.", flush=True)
        run(sys.executable, "-m", "venv", folder)
        run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pip_arguments)
        stamp.write_text(wanted)
    return python


def test_tools(pip: Path, folder: Path, *pip_arguments: str) -> Path:
    """They go in a folder of their own, where PyInstaller cannot pick them up."""
    import tomllib  # late, so that an old Python gets as far as being told that it is too old

    project = ROOT / "pyproject.toml"
    stamp, wanted = folder / "installed.txt", fingerprint(project, *pip_arguments)
    if not is_current(stamp, wanted):
        tools = tomllib.loads(project.read_text())["project"]["optional-dependencies"]["test"]
        run(pip, "-m", "pip", "install", "--quiet", "--upgrade", "--target", folder, *pip_arguments, *tools)
        stamp.write_text(wanted)
    return folder
