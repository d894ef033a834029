"""Reading and writing whole files, with failures put in plain words."""

import contextlib
import errno
import os
import re
import sys
import time
from itertools import count
from pathlib import Path

from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import whole_words

LONGEST_STEM = 50
MOST_BYTES = 10_000_000
MOST_OWN_BYTES = 50_000_000  # for our own fleet files, which spell everything out
_PATIENCE = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # the seconds between tries at a file that is being held


def cause(error: OSError) -> str:
    return {
        errno.ENOENT: "the file or its folder is not there",
        errno.EACCES: "it is read-only, or another program has it open",
        errno.EROFS: "the disk is read-only",
        errno.ENOSPC: "the disk is full",
        errno.EISDIR: "it is a folder",
    }.get(error.errno or 0) or (error.strerror or str(error)).lower()


def is_file(path: Path) -> bool:
    """False too for one in a folder that may not be entered, or with a name that no file could have."""
    try:
        return path.is_file()
    except (OSError, ValueError):
        return False


def files_in(folder: Path, suffix: str = "") -> list[Path]:
    """Hidden ones are left out, and a folder that cannot be read has none."""
    try:
        paths = list(folder.iterdir())
    except OSError:
        return []
    return [
        path for path in paths if path.name.lower().endswith(suffix) and path.name[0] != "." and is_file(path)
    ]


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise Refusal(f"{path.name or path} cannot be read: {cause(error)}.") from None


def read_whole(path: Path, most: int = MOST_BYTES) -> bytes:
    data = read_start(path, most + 1)
    if len(data) > most:
        raise Refusal(f"{path.name} is larger than the limit of {most // 1_000_000} MB for a fleet file.")
    return data


def write_whole(path: Path, data: bytes, overwrite: bool = True) -> None:
    """After any failure or crash, `path` is either as it was or wholly new."""
    draft = _hidden_file_in(path.parent)
    try:
        if not overwrite and path.exists():
            raise Refusal(f"{path.name} already exists, and Off Course never overwrites it.")
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        move(draft, path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise Refusal(f"{path.name} cannot be saved: {cause(error)}.") from None
    _sync_folder(path.parent)


def move(path: Path, target: Path) -> Path:
    """On Windows, a virus scanner holds a file that has just been written, and it cannot be moved meanwhile."""
    for pause in _PATIENCE:
        with contextlib.suppress(PermissionError):
            return path.replace(target)
        time.sleep(pause)
    return path.replace(target)


def can_be_written(folder: Path) -> bool:
    """It is made if need be. The probe is hidden, so it does no harm if a virus scanner keeps it from going."""
    probe = _hidden_file_in(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe.touch()
    except OSError:
        return False
    with contextlib.suppress(OSError):
        probe.unlink()
    return True


def _hidden_file_in(folder: Path) -> Path:
    return folder / f".offcourse-{os.urandom(6).hex()}.tmp"


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there, fsync stops at the drive's own cache
        import fcntl

        with contextlib.suppress(OSError):  # not every file system can
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    """Make the new name survive a power cut. Windows cannot open a folder, and does not need to."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"The folder {folder} cannot be made: {cause(error)}.") from None
    return folder


def file_stem(name: str) -> str:
    """Somebody's text as a file name that every system accepts."""
    stem = (
        whole_words(" ".join(re.sub(r'[<>:"/\\|?*\x00-\x1f]', " ", name).split()), LONGEST_STEM).strip(". ")
        or "Untitled"
    )
    return f"_{stem}" if re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)", stem) else stem


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    stem = file_stem(name)
    paths = (folder / f"{stem}{f' ({n})' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
