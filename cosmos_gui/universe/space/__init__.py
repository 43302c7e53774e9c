"""Where an object still fits on a sheet. Advice only."""
