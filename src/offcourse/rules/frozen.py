"""The frozen dataclasses that hold the state: quick to define, and quick to copy."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")

_set = object.__setattr__  # as their own `__init__` does


@dataclass_transform(frozen_default=True)
def frozen(cls: type[T]) -> type[T]:
    """`dataclass(frozen=True, slots=True)`, without compiling three of its methods afresh at every launch."""
    made: Any = dataclass(frozen=True, slots=True, eq=False, repr=False)(cls)
    names, values = made.__slots__, attrgetter(*made.__slots__)

    def equal(self: T, other: object) -> Any:
        return values(self) == values(other) if type(other) is made else NotImplemented

    def written(self: T) -> str:
        return f"{made.__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    made.__eq__, made.__hash__, made.__repr__ = equal, lambda self: hash(values(self)), written
    return made  # type: ignore[no-any-return]


def changed(value: T, **changes: Any) -> T:
    """`dataclasses.replace` for one of these, in half the time. A move copies every ship."""
    copy = object.__new__(type(value))
    for name in value.__slots__:  # type: ignore[attr-defined]
        _set(copy, name, getattr(value, name))
    for name, new in changes.items():
        _set(copy, name, new)
    return copy
