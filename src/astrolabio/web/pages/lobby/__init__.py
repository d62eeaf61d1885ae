"""The front page, opening a table, and taking seats."""
