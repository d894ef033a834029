"""Quick entries."""
