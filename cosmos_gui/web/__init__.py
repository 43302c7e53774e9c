"""Phones as seats: a client of the host that serves a page."""
