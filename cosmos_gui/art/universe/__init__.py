"""Paints Dice with the Universe."""
