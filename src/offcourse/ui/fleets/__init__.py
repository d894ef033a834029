"""Fleets: importing, editing, picking and exporting them."""
