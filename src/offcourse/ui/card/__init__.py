"""The result card, and the roll prompt that takes its place."""
