"""Shots are named tuples, and plain tuples with the same numbers are equal."""

from typing import Any, TypeVar

T = TypeVar("T", bound=tuple[Any, ...])


def distinct(kind: type[T]) -> type[T]:
    """Shots of different kinds must never be equal."""

    def same(shot: T, other: object) -> bool:
        return isinstance(other, kind) and tuple(shot) == tuple(other)

    kind.__eq__ = same  # type: ignore[assignment, method-assign]
    kind.__ne__ = object.__ne__  # type: ignore[method-assign]
    return kind
