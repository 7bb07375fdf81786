"""The event log: events, their hash chain, corrections, and the game that they build up."""
