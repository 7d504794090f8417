"""Everything around the play loop: what to play, retries, the lock, results and their reports."""
