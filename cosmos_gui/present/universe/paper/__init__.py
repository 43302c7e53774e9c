"""Seats that draw on a printed sheet: their cards, claims, corrections and end form."""
