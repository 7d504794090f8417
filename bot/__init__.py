"""Everything that touches the world: the browser, the user's files and the command line."""
