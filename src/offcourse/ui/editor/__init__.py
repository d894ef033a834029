"""The fleet editor."""
