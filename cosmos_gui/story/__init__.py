"""A game as a tale: its score sheet line by line, its moves in words, its chart and its review."""
