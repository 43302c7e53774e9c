"""Dice with the Universe."""
