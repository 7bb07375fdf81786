"""Putting the record right, and taking up a table's own rule."""
