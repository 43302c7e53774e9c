"""The library of saved games, and the start screen that shows the latest of them."""
