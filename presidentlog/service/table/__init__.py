"""Recording at the table, and the state that a phone shows."""
