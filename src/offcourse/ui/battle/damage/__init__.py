"""Entering damage, and rolling the checks that it causes."""
