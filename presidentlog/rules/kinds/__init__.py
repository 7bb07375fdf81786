"""Each kind of combination, as one object that can read, list, compare and describe itself."""
