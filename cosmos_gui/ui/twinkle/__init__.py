"""The screens of Twinkle."""
