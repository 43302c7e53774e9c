"""How a sketch is read. `lines.read` is the way in."""
