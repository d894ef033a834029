"""Giving orders and moving ships."""
