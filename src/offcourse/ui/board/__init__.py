"""The board of fighters and ordnance in flight."""
