"""Long-running checks, each run as `python -m tests.stress.NAME`."""
