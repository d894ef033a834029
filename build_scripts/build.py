"""Build Off Course for this system, or for Windows under Wine, into dist/. Each build runs its own self-test."""

import argparse
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import system_packages
import wine
from environments import PINS, ROOT, environment, run, test_tools

DIST, BUILD = ROOT / "dist", ROOT / "build"
SCRIPTS = ROOT / "build_scripts"
HERE = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
MOST_MIB = {"OffCourse.exe": 35, "OffCourse-linux.tar.gz": 55}
PYTHONS = ((3, 11), (3, 12), (3, 13))
# Without these, a macOS bundle whose signature is broken gets only a warning, and no Mac would open it.
STRICT_SIGNING = {"PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1", "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1"}
# A build has one copy of each library. Where Python brings its own, such as expat, it may not run on the system's.
PYTHON_S_LIBRARIES_FIRST = {"LD_LIBRARY_PATH": str(Path(sys.base_prefix, "lib"))}

# Runs a built program with these arguments, in this folder.
Launcher = Callable[[Path, list[str], Path], None]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--target", choices=sorted({HERE, "windows"} if HERE == "linux" else {HERE}), default=HERE
    )
    parser.add_argument(
        "--tests", action="store_true", help="first run the tests on the libraries to be frozen"
    )
    options = parser.parse_args()
    if sys.version_info[:2] not in PYTHONS:
        sys.exit(
            "Building needs Python 3.11, 3.12 or 3.13, since the PySide that it freezes runs on no other."
        )
    python = environment(BUILD / "venv", PINS, "--require-hashes", "--requirement", str(PINS))
    DIST.mkdir(exist_ok=True)
    if options.target != HERE:
        with wine.wine(python) as emulated:
            if options.tests:
                emulated.run_tests(python)
            emulated.python(*pyinstaller("windows", wine.windows_path))
            finish_windows(lambda program, arguments, folder: emulated.run(program, *arguments, cwd=folder))
    else:
        system_packages.need_qt(window=True)
        system_packages.need_programs({"binutils": "objdump", **system_packages.VIRTUAL_DISPLAY})
        if options.tests:
            path = os.pathsep.join(map(str, (ROOT / "src", test_tools(python, BUILD / "test-tools"))))
            run(python, "-m", "pytest", env=os.environ | {"PYTHONPATH": path})
        run(python, *pyinstaller(HERE, str), env=os.environ | STRICT_SIGNING | PYTHON_S_LIBRARIES_FIRST)
        {"linux": finish_linux, "macos": finish_macos, "windows": finish_windows}[HERE](launch)
    write_checksums()


def pyinstaller(target: str, path: Callable[[Path], str]) -> list[str]:
    folders = ["--workpath", path(BUILD / target / "work"), "--distpath", path(BUILD / target / "out")]
    return [
        "-m",
        "PyInstaller",
        "--noconfirm",
        "--clean",
        "--log-level",
        "WARN",
        *folders,
        path(SCRIPTS / "offcourse.spec"),
    ]


def launch(program: Path, arguments: list[str], folder: Path) -> None:
    """With no PATH and none of Python's variables, so that the build cannot lean on this machine's Python."""
    clean = {
        key: value
        for key, value in os.environ.items()
        if not key.upper().startswith(("PYTHON", "QT_", "LD_", "PATH"))
    }
    if HERE == "linux":
        display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x768x24", "env", "PATH="]
        run(*display, program, *arguments, cwd=folder, env=clean | {"PATH": os.defpath}, timeout=300)
    else:
        run(program, *arguments, cwd=folder, env=clean | {"PATH": ""}, timeout=300)


def self_test(download: Path, program: str, launcher: Launcher) -> None:
    """Test what is shipped, unpacked somewhere else under an awkward name."""
    with tempfile.TemporaryDirectory(prefix="Off Course é ", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        if download.suffix == ".exe":
            shutil.copy(download, folder)
        elif HERE == "macos":
            run("ditto", "-x", "-k", download, folder)
        else:
            shutil.unpack_archive(download, folder)
        print(f"Self-testing {download.name}", flush=True)
        launcher(folder / program, ["--self-test", "--screenshot", "window.png"], folder)
        shutil.move(
            folder / "window.png", BUILD / f"{download.name}.png"
        )  # and fail if the test never got that far


def finish_windows(launcher: Launcher) -> None:
    out = BUILD / "windows" / "out"
    shutil.copy(out / "OffCourse.exe", DIST)
    archive = shutil.make_archive(str(DIST / "OffCourse-windows"), "zip", out, "OffCourse")
    self_test(DIST / "OffCourse.exe", "OffCourse.exe", launcher)
    self_test(Path(archive), "OffCourse/OffCourse.exe", launcher)


def finish_linux(launcher: Launcher) -> None:
    folder = DIST / "OffCourse"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.move(BUILD / "linux" / "out" / "OffCourse", folder)
    # Python's own binaries carry debugging symbols. Those from wheels do not, and some break if stripped.
    pythons = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/**/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *pythons], check=False)
    for extra in (
        SCRIPTS / "offcourse.desktop",
        SCRIPTS / "add-to-menu.sh",
        ROOT / "resources" / "icons" / "offcourse.svg",
    ):
        shutil.copy(extra, folder)
    archive = shutil.make_archive(str(DIST / "OffCourse-linux"), "gztar", DIST, "OffCourse")
    self_test(Path(archive), "OffCourse/OffCourse", launcher)
    print(f"It needs glibc {platform.libc_ver()[1]}, this machine's, or later.")


def finish_macos(launcher: Launcher) -> None:
    archive = DIST / (
        "OffCourse-macos-intel.zip" if platform.machine() == "x86_64" else "OffCourse-macos.zip"
    )
    run("ditto", "-c", "-k", "--keepParent", BUILD / "macos" / "out" / "Off Course.app", archive)
    self_test(archive, "Off Course.app/Contents/MacOS/OffCourse", launcher)


def write_checksums() -> None:
    lines = []
    for path in sorted(path for path in DIST.glob("OffCourse*") if path.is_file()):
        size = path.stat().st_size / 2**20
        print(f"{path.relative_to(ROOT)}: {size:.1f} MiB")
        if size > MOST_MIB.get(path.name, size):
            sys.exit(f"{path.name} is over its limit of {MOST_MIB[path.name]} MiB.")
        lines.append(f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n")
    (DIST / "SHA256SUMS").write_text("".join(lines), newline="\n")


if __name__ == "__main__":
    main()
