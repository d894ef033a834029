"""The ship table."""
