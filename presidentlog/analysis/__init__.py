"""What can be worked out from a course: legal plays, frames, endgames, and the rules that a game was played by."""
