"""From the tokens of one line to what it orders."""
