"""A FleetManager backup: a zip with a JSON file for each design and fleet."""

import re

from offcourse.files.readers.archives import opened
from offcourse.files.readers.decoding import decode
from offcourse.files.readers.fleetmanager.reader import BACKUP
from offcourse.files.readers.json_fields import parse_json
from offcourse.files.readers.values import Warn, naming

_MEMBER = re.compile(r"(?:[^/]+/)?(designs|fleets)/[^./][^/]*\.json")


def read_backup(data: bytes, warn: Warn) -> dict[str, object] | None:
    """As one document, or None if the zip is something else."""
    parts: dict[str, list[object]] = {}
    with opened(data) as archive:
        members = [(match[1], match[0]) for match in map(_MEMBER.fullmatch, archive.namelist()) if match]
        contents = [archive.read(member) for _, member in members]
    for (folder, member), content in zip(members, contents, strict=True):
        with naming("Its file", member):
            parts.setdefault(folder, []).append(parse_json(decode(content, warn)))
    return {"kind": BACKUP, **parts} if parts else None
