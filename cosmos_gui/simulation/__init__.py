"""Bots against bots, and the figures that come of it."""
