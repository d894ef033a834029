"""Writes resources/phone/types.d.ts from the structs that the laptop and the page send each other.

python3 build_scripts/dev.py types
"""

import dataclasses
import json
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec

from offcourse.phones import requests, views
from offcourse.play.forms.fire import FireForm
from offcourse.play.forms.repairs import RepairsForm
from offcourse.play.forms.topics.catalogue import TopicForm

FILE = Path(__file__).resolve().parent.parent / "resources" / "phone" / "types.d.ts"
_SENT = (views.Joining, views.Watching, views.Seated, FireForm, RepairsForm, TopicForm)
_ANSWERS = (requests.Receipt, requests.AllTheNews, requests.Help, requests.Ticket, requests.Admission)
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_HEADING = "// Generated from the laptop's structs by build_scripts/page_types.py. Do not edit it."


class _Types:
    """TypeScript for Python's types. Each class that it meets is declared once, under its own name."""

    def __init__(self) -> None:
        self.declared = {"Command": "interface Command {\n    command: string;\n  }"}
        self._classes: dict[str, type] = {}

    def of(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(self.of(part) for part in parts if part is not msgspec.UnsetType))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is list or (origin is tuple and parts[-1] is ...):
            return f"Array<{self.of(parts[0])}>"
        if origin is dict:
            return f"Record<{', '.join(map(self.of, parts))}>"
        if origin is tuple:
            return f"[{', '.join(map(self.of, parts))}]"
        if hint is msgspec.Raw or isinstance(hint, TypeVar) or getattr(hint, "_is_protocol", False):
            return "Command"
        return _PLAIN.get(hint) or self._named(origin or hint)

    def _named(self, kind: type) -> str:
        name = kind.__name__
        if name not in self._classes:
            self._classes[name] = kind
            self.declared[name] = self._declaration(kind)
        if self._classes[name] is not kind:
            raise TypeError(f"Two types that the page uses are called {name}.")
        return name

    def _declaration(self, kind: type) -> str:
        if issubclass(kind, Enum):
            return f"type {kind.__name__} = {' | '.join(json.dumps(each.value) for each in kind)};"
        hints = get_type_hints(kind)
        if issubclass(kind, tuple):
            return f"type {kind.__name__} = [{', '.join(f'{name}: {self.of(hint)}' for name, hint in hints.items())}];"
        lines = (f"    {key}: {self.of(hints[name])};\n" for name, key in _keys_of(kind).items())
        return f"interface {kind.__name__} {{\n{''.join(lines)}  }}"


def _keys_of(kind: Any) -> dict[str, str]:
    """Each field's key in JSON, with `?` if it may be left out."""
    if not issubclass(kind, msgspec.Struct):
        return {field.name: field.name for field in dataclasses.fields(kind)}
    omits = kind.__struct_config__.omit_defaults
    return {
        field.name: field.encode_name
        + "?" * (msgspec.UnsetType in get_args(field.type) or (omits and not field.required))
        for field in msgspec.structs.fields(kind)
    }


def generated() -> str:
    types = _Types()
    for kind in (*_SENT, *_ANSWERS, *requests.ROUTES.values()):
        types.of(kind)
    declarations = "".join(f"  {types.declared[name]}\n" for name in sorted(types.declared))
    return f"{_HEADING}\n\ndeclare namespace Laptop {{\n{declarations}}}\n"


if __name__ == "__main__":
    FILE.write_text(generated(), "utf-8", newline="\n")
