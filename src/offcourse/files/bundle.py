"""Finding the files that ship with the program, in a wheel, a frozen build or a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def _folder(name: str) -> Path:
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent.parent / name


def resource(*parts: str) -> Path:
    return _folder("resources").joinpath(*parts)


def manual_folder() -> Path:
    return _folder("docs")
