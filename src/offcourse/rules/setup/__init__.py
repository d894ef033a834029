"""Bringing ships into a battle, editing them, and setting values by hand."""
