"""Asking the table for real dice."""
