"""The three styles of poster."""
