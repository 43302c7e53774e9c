"""The studio, where a player paints their own sheet or sky."""
