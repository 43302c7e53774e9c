"""The app's sounds: how each is made, and how the laptop plays it."""
