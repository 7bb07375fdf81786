"""Checks JSON that comes in, with marshmallow: an exported log, and the fields that requests share with it."""
