"""The commands that open a site without playing it."""
