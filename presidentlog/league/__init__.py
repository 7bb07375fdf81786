"""What is known across games: a summary of each game, and each player's career across games."""
