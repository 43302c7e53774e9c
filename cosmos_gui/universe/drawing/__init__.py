"""One player's turn, from the first stroke to the move."""
