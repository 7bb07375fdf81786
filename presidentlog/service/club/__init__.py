"""What spans many games: members, names, seasons, nights and their draws, and the standings."""
