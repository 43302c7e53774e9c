"""What the screens of every game share: the open game, the ways to start one, and common parts."""
