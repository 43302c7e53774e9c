"""What keyboards, wheels, mice, pens and fingers mean, before any screen hears of them."""
