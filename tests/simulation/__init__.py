"""A whole table, played from one seed: the real host, seats and files, with people who err, sleep and lose replies."""
