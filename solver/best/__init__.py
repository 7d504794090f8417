"""The strongest play for Wordle and Quordle."""
