"""What a player of Twinkle, or of its score pad, is told and offered."""
