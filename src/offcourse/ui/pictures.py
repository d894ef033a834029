"""Kept pictures. Copying one costs a tenth of drawing it, and most of what is painted has been painted before."""

from math import ceil
from typing import NamedTuple

from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QWidget

from offcourse.ui.painting import theme
from offcourse.ui.painting.theme import Colours


class Look(NamedTuple):
    """What a picture depends on, besides its subject."""

    colours: Colours
    em: int
    pixel_ratio: float

    def blank(self, width: float, height: float, ground: QColor | None = None) -> QImage:
        """A picture to paint on. Its ground is a panel's, unless another is given."""
        ratio = self.pixel_ratio
        picture = QImage(ceil(width * ratio), ceil(height * ratio), QImage.Format.Format_RGB32)
        picture.setDevicePixelRatio(ratio)
        picture.fill(ground or self.colours.panel)
        return picture


def look_of(widget: QWidget) -> Look:
    return Look(theme.colours_of(widget), theme.em(widget), widget.devicePixelRatioF())
