"""Turns and phases, and undo."""
