"""The manual in Help: its contents, its search and its pages."""
