"""What every write goes through: the loop that adds to a game, retries, quotas, and a game's one home."""
