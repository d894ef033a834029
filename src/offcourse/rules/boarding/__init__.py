"""Taking a ship with boarders: one contest in the older editions, and a fight turn by turn in Project Continuum."""
