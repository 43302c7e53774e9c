"""The top of the window: the only room that knows all the others, and wires them."""
