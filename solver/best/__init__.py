"""The strongest play for games of Wordle boards."""
