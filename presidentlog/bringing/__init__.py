"""From a file as people keep it to games, by way of a proposal that a person can see and change."""
