"""Fighters, gunboats and ordnance, and the point defence that meets them."""
