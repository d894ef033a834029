"""The compass."""
