"""Paints what players have painted."""
