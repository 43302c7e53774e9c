"""The screens of Dice with the Universe."""
