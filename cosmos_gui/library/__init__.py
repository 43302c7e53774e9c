"""The saved games as a collection. The files are the only truth."""
