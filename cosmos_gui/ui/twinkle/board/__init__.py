"""The node graph of the editor and the score pad."""
