"""Brings new events to those who follow them."""
