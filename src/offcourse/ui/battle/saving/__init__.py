"""Whether the battle is saved, and saving it again or elsewhere."""
