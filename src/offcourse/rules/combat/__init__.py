"""Attacking: guns, missiles, fighters, ammunition and odds."""
