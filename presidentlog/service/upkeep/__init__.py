"""Backups, checks, erasing, and games that arrive from a phone."""
