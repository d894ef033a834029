"""What a viewer is given: the public view, listings, the sheet's layout and the battle report."""
