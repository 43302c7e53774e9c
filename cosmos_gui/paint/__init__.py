"""Paint, without Qt: its points, brushes and changes, and what holds it in place in each game."""
