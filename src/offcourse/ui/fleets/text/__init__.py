"""Previewing ships that are written as plain text."""
