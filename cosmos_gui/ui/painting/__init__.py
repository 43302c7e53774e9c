"""What every screen with a brush shares: the stroke under way, the paint box, and the feel of the pen."""
