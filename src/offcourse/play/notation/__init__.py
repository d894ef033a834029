"""Quick entry: turning typed words into commands."""
