"""Strokes to shapes. Knows shapely, and no game."""
