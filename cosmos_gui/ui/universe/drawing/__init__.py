"""The sheet under the pen, and its tools."""
