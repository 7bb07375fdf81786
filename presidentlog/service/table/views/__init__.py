"""These only read."""
