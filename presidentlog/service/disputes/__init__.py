"""Contested plays, with their verdicts, votes and rulings."""
