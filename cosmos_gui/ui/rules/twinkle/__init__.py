"""Twinkle on the rules screen."""
