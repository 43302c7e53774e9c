"""Skies with no turns: editor sheets and score pads."""
