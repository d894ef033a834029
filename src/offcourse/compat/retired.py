"""The simplest working form of each retired name that needs no Qt."""

import re
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from offcourse.files.readers import workbook, xlsx_details

T = TypeVar("T")


def frozen(cls: type[T]) -> type[T]:
    return dataclass(frozen=True, slots=True)(cls)


def changed(value: Any, **changes: Any) -> Any:
    try:
        return replace(value, **changes)
    except TypeError as unknown_field:
        raise AttributeError(unknown_field) from None


def restore_details(rows: list[list[str]], xml: bytes) -> None:
    if xml:
        xlsx_details.mark_failed_formulas(rows, xml)
        for merge in xlsx_details.elements(xml, "mergeCell"):
            corners = re.findall("([A-Z]+)([0-9]+)", merge.get("ref", ""))
            places = [
                (int(row) - 1, xlsx_details.column_number(letters.encode()) - 1) for letters, row in corners
            ]
            workbook.fill_merged(rows, [(places[0], places[-1])])
