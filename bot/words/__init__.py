"""What the solver is told before a game: word lists, earlier answers and users' files."""
