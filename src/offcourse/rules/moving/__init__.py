"""Orders, and cinematic and vector movement."""
