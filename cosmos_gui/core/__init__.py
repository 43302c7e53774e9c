"""What both games share: the game protocol, dice and words."""
