"""People's text, in and out."""
