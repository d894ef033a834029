"""A file that is open to be edited. Every change is saved at once, and never over somebody else's."""

import os
from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar, Generic, Self, TypeVar

from offcourse.files import disk
from offcourse.rules.model.errors import Refusal

T = TypeVar("T")


class Document(ABC, Generic[T]):
    SUFFIX: ClassVar[str]

    def __init__(self, path: Path, spare_folder: Path) -> None:
        """`spare_folder` takes the content if its own file cannot."""
        self.path, self._spare_folder = path.absolute(), spare_folder
        self.trouble = ""  # why the newest change is on no disk
        self._seen = self._on_disk()
        self.content = self.read(path)
        self._first: T | None = None  # what it held when `create` made it

    @staticmethod
    @abstractmethod
    def read(path: Path) -> T: ...

    @staticmethod
    @abstractmethod
    def write(path: Path, content: T) -> None: ...

    @classmethod
    def create(cls, folder: Path, title: str, content: T) -> Self:
        """A new file, beside any that has the same name."""
        path = disk.unused_path(disk.make_folder(folder), title, cls.SUFFIX)
        cls.write(path, content)
        made = cls(path, folder)
        made._first = made.content
        return made

    def opened_again(self, path: Path | None = None) -> Self:
        return type(self)(path or self.path, self._spare_folder)

    @property
    def changed_elsewhere(self) -> bool:
        return self._on_disk() not in (self._seen, None)

    def save(self, content: T) -> str:
        """Returns what the user should be told, if anything."""
        self.content, self.trouble, name = content, "", self.path.name
        if self.changed_elsewhere:
            return self._move_aside(f"Another program has changed {name}, so that file is left as it is.")
        had_gone = not disk.is_file(self.path)
        try:
            if not had_gone and not os.access(self.path, os.W_OK):
                raise Refusal(f"{name} cannot be saved: it is read-only.")
            self._save_as(self.path)
        except Refusal as refusal:
            return self._move_aside(str(refusal))
        return f"{name} had gone, and has been written again." if had_gone else ""

    def _move_aside(self, reason: str) -> str:
        try:
            folder = disk.make_folder(self._spare_folder)
            self._save_as(disk.unused_path(folder, f"{self.path.stem[:40]} (kept)", self.SUFFIX))
        except Refusal:
            self.trouble = reason
            return f"{reason} Your changes are NOT saved: use Save a copy."
        return f"{reason} Your changes are saved as {self.path.name}, which is on the home page."

    def _save_as(self, path: Path) -> None:
        self.write(path, self.content)
        self.path = path
        self._seen = self._on_disk()

    def _on_disk(self) -> bytes | None:
        try:
            return disk.read_whole(self.path, disk.MOST_OWN_BYTES)
        except Refusal:
            return None
