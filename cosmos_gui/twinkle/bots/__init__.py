"""Twinkle's bots, and the odds that they play by."""
