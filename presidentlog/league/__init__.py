"""Projections of the log: a summary of each game, and each player's career across games."""
