"""Lists the positions of a game that is written in Python."""
