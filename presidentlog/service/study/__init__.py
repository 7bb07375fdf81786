"""Notes, replays, variations and endgames."""
