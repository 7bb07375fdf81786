"""From a file to the store: `offers` reads it, `matching` finds its games there, and `changes` makes the events."""
