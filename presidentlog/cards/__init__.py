"""Cards: how they are written, read and counted."""
