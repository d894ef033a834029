"""Off Course: an unofficial turn tracker for Full Thrust."""

__version__ = "1.0.0"
