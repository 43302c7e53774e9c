"""Paints Twinkle."""
