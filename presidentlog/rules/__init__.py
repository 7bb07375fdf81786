"""Rulebooks, options, and what may go on what. Nothing here knows about players or turns."""
