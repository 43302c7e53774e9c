"""The bots of Dice with the Universe."""
