"""What the first paint needs, apart from Qt.

PySide reads the source of every module that is imported after it, so importing these first saves 12 ms.
"""

from offcourse.files import bundle  # noqa: F401
from offcourse.play import game, phrases, prompts, reading, rollers, status  # noqa: F401
from offcourse.rules import plotting  # noqa: F401
