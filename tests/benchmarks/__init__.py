"""Speed and memory. See docs/performance.md."""
