"""Runs one game or score pad: requests in, snapshots out."""
