"""Picking forces, for a new battle or as reinforcements."""
