"""Reading and writing files, and YAML laid over a rule set."""
