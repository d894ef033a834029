"""Reading the fields of another program's JSON, with refusals that name the field."""

import json
from typing import Any

from offcourse.files.readers.values import clean, clean_lines, whole_number
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal


def parse_json(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Refusal(
            f"It is cut short or mistyped at line {error.lineno}, column {error.colno} ({error.msg.lower()})."
        ) from None
    except (RecursionError, ValueError):
        raise Refusal("It is nested too deeply, or holds a number that is too long.") from None


class Fields:
    """A JSON object in which `null` and an empty string both mean that a field is absent."""

    def __init__(self, value: object, path: str = "") -> None:
        if not isinstance(value, dict):
            raise Refusal(f"{f'“{path}”' if path else 'It'} must be a set of named values in braces.")
        self._values: dict[str, Any] = value
        self._path = path

    def path(self, key: str) -> str:
        return f"{self._path}.{key}" if self._path else key

    def get(self, key: str) -> Any:
        value = self._values.get(key)
        return None if value == "" else value

    def text(self, key: str) -> str:
        value = self.get(key)
        if isinstance(value, list | dict):
            raise Refusal(f"“{self.path(key)}” must be text.")
        return "" if value is None else limits.short(clean(str(value)), f"“{self.path(key)}”")

    def number(self, key: str, most: int, least: int = 0, default: int = 0) -> int:
        value = self.get(key)
        return default if value is None else whole_number(value, f"“{self.path(key)}”", least, most)

    def flag(self, key: str) -> bool:
        return str(self.get(key)).lower() in ("true", "1")

    def items(self, key: str, most: int) -> list[Any]:
        value = self.get(key) or []
        if not isinstance(value, list):
            raise Refusal(f"“{self.path(key)}” must be a list.")
        if len(value) > most:
            raise Refusal(f"“{self.path(key)}” has more than the limit of {most:,} entries.")
        return value

    def paragraphs(self, key: str) -> str:
        return clean_lines(value) if isinstance(value := self.get(key), str) else ""

    def child(self, key: str) -> "Fields":
        return Fields(self.get(key) or {}, self.path(key))

    def counts(self, key: str, most: int) -> dict[str, int]:
        """A number under each name, without those that are 0."""
        child = self.child(key)
        return {name: number for name in child._values if (number := child.number(name, most))}

    def children(self, key: str, most: int) -> list["Fields"]:
        return [Fields(item, f"{self.path(key)}[{n}]") for n, item in enumerate(self.items(key, most))]
