"""Battle files, fleet files and importers. No Qt."""
