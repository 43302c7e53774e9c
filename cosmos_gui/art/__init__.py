"""Paints sheets, skies and dice, for screen and poster alike."""
