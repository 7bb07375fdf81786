"""Stores the games of a file."""
