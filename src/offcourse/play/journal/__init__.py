"""Keeping what was done at each step, and putting an earlier step right."""
