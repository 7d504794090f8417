"""The games' rules and the players. Pure: no browser, no network, no user files."""
