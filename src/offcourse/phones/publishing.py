"""Views as they go out, each with a revision that counts only the changes that its own viewer can see."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from offcourse.phones.views import View


class Published(NamedTuple):
    views: Mapping[str, bytes]  # as JSON, by secret. One that has not changed is the same object as before
    join: str
    short: str


class Revisions:
    def __init__(self) -> None:
        self._sent: dict[str, tuple[View, int, bytes]] = {}

    def of(self, views: Mapping[str, View]) -> dict[str, bytes]:
        """By secret."""
        self._sent = {secret: self._revised(secret, view) for secret, view in views.items()}
        return {secret: json for secret, (_, _, json) in self._sent.items()}

    def _revised(self, secret: str, view: View) -> tuple[View, int, bytes]:
        last, revision, json = self._sent.get(secret, (None, 0, b""))
        if view == last:
            return view, revision, json
        return view, revision + 1, msgspec.json.encode(replace(view, revision=revision + 1))
