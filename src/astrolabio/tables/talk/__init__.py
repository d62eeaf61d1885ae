"""A table's thread, its private channels, and each seat's notes."""
