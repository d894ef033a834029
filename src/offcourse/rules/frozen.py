"""Copying the frozen dataclasses that hold the state."""

from typing import Any, TypeVar

T = TypeVar("T")

_set = object.__setattr__  # as their own `__init__` does


def changed(value: T, **changes: Any) -> T:
    """`dataclasses.replace` for a class with slots, in a third of the time. A move copies every ship."""
    copy = object.__new__(type(value))
    for name in value.__slots__:  # type: ignore[attr-defined]
        _set(copy, name, getattr(value, name))
    for name, new in changes.items():
        _set(copy, name, new)
    return copy
