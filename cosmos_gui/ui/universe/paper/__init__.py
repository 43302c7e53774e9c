"""Players with a pencil: the cards that they tap, their corrections, the end form and their photos."""
