"""The web server: listening, limits on connections, and routes."""
