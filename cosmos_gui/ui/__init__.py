"""The window, its pages and their shared widgets."""
