"""Dice as solids, and how they are thrown. The window paints them, and the page plays the same numbers."""
