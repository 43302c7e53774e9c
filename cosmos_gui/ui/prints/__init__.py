"""Pages to save and print."""
