"""Dice with the Universe on the rules screen."""
