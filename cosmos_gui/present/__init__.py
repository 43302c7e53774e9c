"""What a viewer is told and offered. No Qt."""
