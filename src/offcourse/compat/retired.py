"""The simplest working form of each retired name that needs no Qt."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

T = TypeVar("T")


def frozen(cls: type[T]) -> type[T]:
    return dataclass(frozen=True, slots=True)(cls)


def changed(value: Any, **changes: Any) -> Any:
    try:
        return replace(value, **changes)
    except TypeError as unknown_field:
        raise AttributeError(unknown_field) from None
