"""A quicker way to make a NamedTuple, for the few that are made for every action of every game."""

# `from_fields(Step, (action, ...))` is `Step(action, ...)` in half the time. It needs every field, in order, and mypy
# does not check them.
from_fields = tuple.__new__
