"""Fighters and missiles: launching them, and the board of those in flight."""
