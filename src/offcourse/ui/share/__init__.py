"""Showing the battle to the players: phones, the players' screen and printing."""
