"""The print-and-play kits, laid out from the rules in force for whatever paper they go on."""
