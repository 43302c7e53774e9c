"""Seats that draw on a printed sheet."""
