"""The top of the window: the only package that knows all the others, and wires them."""
