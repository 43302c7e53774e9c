"""The rules of play: moves in, states and scores out."""
