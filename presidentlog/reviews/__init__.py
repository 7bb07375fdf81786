"""Looking back at a finished round: the chances, the luck and the choices, and the story of a night."""
