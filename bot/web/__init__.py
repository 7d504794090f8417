"""The pages that `playdle serve` shows."""
