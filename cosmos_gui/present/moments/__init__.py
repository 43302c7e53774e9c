"""What passes over a screen and is gone: sounds, tumbling dice and sparks."""
