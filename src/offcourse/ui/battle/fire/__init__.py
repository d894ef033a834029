"""Firing a ship's guns."""
