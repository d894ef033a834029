"""The ship sheet."""
