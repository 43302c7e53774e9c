"""What both games share: dice, the game protocol, and reading files."""
