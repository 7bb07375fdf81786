"""Playing a round from a program: positions, moves, and what one player sees."""
