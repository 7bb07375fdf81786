"""What can be worked out from a history: legal plays, endgames, reports, and the rules that a game was played by."""
