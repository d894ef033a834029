"""The program's icon as Windows and macOS want it, drawn from the one SVG."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer


def _png(svg: Path, size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(svg)).render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def write_ico(svg: Path, path: Path) -> Path:
    pictures = {size: _png(svg, size) for size in (16, 24, 32, 48, 64, 256)}
    index, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in pictures.items():
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    path.write_bytes(index + b"".join(pictures.values()))
    return path


def write_icns(svg: Path, path: Path) -> Path:
    pictures = {b"ic07": _png(svg, 128), b"ic08": _png(svg, 256), b"ic09": _png(svg, 512)}
    body = b"".join(
        kind + struct.pack(">I", len(picture) + 8) + picture for kind, picture in pictures.items()
    )
    path.write_bytes(b"icns" + struct.pack(">I", len(body) + 8) + body)
    return path
