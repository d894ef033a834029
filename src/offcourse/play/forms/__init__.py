"""What an actor may choose, what it would come to, and the command that does it. Every front end draws these."""
