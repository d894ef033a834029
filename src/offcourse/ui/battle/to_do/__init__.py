"""What is still to do on the table."""
