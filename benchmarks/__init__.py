"""Speed beside peers, and trials of what survives. `python3 run.py bench` runs them all, on loopback only."""
