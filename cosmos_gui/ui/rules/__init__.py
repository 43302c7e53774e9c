"""The house rules screen."""
