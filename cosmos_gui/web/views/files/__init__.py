"""What the page loads before it has a seat: its look, its words and the shapes of dice."""
