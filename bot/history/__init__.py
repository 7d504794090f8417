"""Every finished game: the store, imports and exports, stats and reviews."""
