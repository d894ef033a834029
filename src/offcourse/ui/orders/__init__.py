"""Giving orders with the mouse."""
