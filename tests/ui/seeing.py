"""Looking at a picture of the window as a person would, with none of the program's own painting code."""

import math
import re
from collections import Counter

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter


def picture_of(widget, rect=None):
    return (widget.grab(rect) if rect else widget.grab()).toImage()


def points_in(picture, colour):
    """Every pixel of about that colour, as its offset from the middle."""
    wanted = QColor(colour).getRgb()
    return [
        (x - picture.width() / 2, y - picture.height() / 2)
        for y in range(picture.height())
        for x in range(picture.width())
        if math.dist(picture.pixelColor(x, y).getRgb(), wanted) < 40
    ]


def o_clock(point):
    """The hour that an offset from the middle points to."""
    return round(math.degrees(math.atan2(point[0], -point[1])) / 30) % 12 or 12


def read(picture, vocabulary):
    """Each piece of text in the picture, line by line, as the phrase of the vocabulary that it looks most like."""
    samples = [(phrase, _shape(_lettered(phrase, bold))) for phrase in vocabulary for bold in (False, True)]
    pieces = [_shape(picture.copy(rect)) for rect in _pieces(picture)]
    return [min(samples, key=lambda sample: _difference(piece, sample[1]))[0] for piece in pieces]


def _ink(picture):
    """Rows of 1 where the picture stands out from its commonest shade, and 0 elsewhere."""
    grey = picture.convertToFormat(QImage.Format.Format_Grayscale8)
    data, step = bytes(grey.constBits()), grey.bytesPerLine()
    rows = [data[y * step : y * step + grey.width()] for y in range(grey.height())]
    ground = Counter(b"".join(rows)).most_common(1)[0][0]
    inked = bytes(abs(shade - ground) > 50 for shade in range(256))
    return [row.translate(inked) for row in rows]


def _pieces(picture):
    """Lines are parted by blank rows, and the pieces of a line by gaps wider than a space."""
    ink = _ink(picture)
    for line in re.finditer(b"\1+(\0\0?\1+)*", bytes(map(any, ink))):
        top, height = line.start(), len(line[0])
        columns = bytes(map(any, zip(*ink[top : line.end()], strict=True)))
        for piece in re.finditer(b"\1+(\0{1,%d}\1+)*" % (height * 0.6), columns):
            yield QRect(piece.start(), top, len(piece[0]), height).adjusted(-2, -2, 2, 2) & picture.rect()


def _lettered(phrase, bold):
    picture, font = QImage(40 * len(phrase) + 40, 80, QImage.Format.Format_RGB32), QFont("Inter")
    picture.fill(Qt.GlobalColor.white)
    font.setPixelSize(28)
    font.setBold(bold)
    with QPainter(picture) as painter:
        painter.setFont(font)
        painter.drawText(10, 50, phrase)
    return picture


def _shape(picture):
    """The proportions of the ink, and how much of it lies in each square of a coarse grid."""
    points = [(x, y) for y, row in enumerate(_ink(picture)) for x, inked in enumerate(row) if inked]
    (left, width), (top, height) = (
        (min(axis), max(axis) - min(axis) + 1) for axis in zip(*points, strict=True)
    )
    squares = Counter(((x - left) * 6 // width, (y - top) * 4 // height) for x, y in points)
    return width / height, {square: count / len(points) for square, count in squares.items()}


def _difference(one, other):
    misplaced = sum(abs(one[1].get(square, 0) - other[1].get(square, 0)) for square in {*one[1], *other[1]})
    return 2 * abs(math.log(one[0] / other[0])) + misplaced
