"""A game in progress: its log, dice, undo and autosave."""
