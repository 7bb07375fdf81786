"""Plays and results as people say and write them."""
