"""The phones at the table, across games and restarts."""
