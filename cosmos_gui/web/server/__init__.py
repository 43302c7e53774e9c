"""The HTTP server that phones talk to. It knows no game."""
