"""The `.plog` notation: one action a line."""
