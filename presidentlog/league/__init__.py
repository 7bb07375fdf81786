"""What is known across games: a summary of each, the league table, seasons, and the draw for a night."""
