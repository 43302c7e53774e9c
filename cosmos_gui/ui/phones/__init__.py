"""Play on phones, as the laptop shows it."""
