"""A picture that draws itself and comes alive, as a GIF or a WebP."""
