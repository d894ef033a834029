"""Reading the fields of another program's JSON, with refusals that name the field."""

from typing import Any

from offcourse.files.readers.values import clean, whole_number
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal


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

    def children(self, key: str, most: int) -> list["Fields"]:
        return [Fields(item, f"{self.path(key)}[{n}]") for n, item in enumerate(self.items(key, most))]
