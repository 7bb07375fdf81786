"""Which stored game, if any, a file's game is."""
