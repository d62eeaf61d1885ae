"""From the words of one line to what it orders."""
