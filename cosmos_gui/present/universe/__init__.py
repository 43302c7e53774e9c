"""Dice with the Universe, as each viewer is told it."""
